import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer, type TestServer } from '../support/server.js';
import { importUpdates, startImport, startLongSimulation, upload } from '../support/imports.js';

const HEADER = 'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1';
const book = (date, ask: number | string = 10.05) => `${HEADER}\n${date} 10:00:00,${ask},1,10,2\n`;
const PREVIEW = `query ($input: ImportInput!) {
  previewImport(input: $input) { faults stocks { symbol stored zone zoneSource tick tickSource books { time } } }
}`;

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const leftOnDisk = () => readdirSync(join(server.home, 'uploads'));
const symbols = async () => (await server.graphql('{ stocks { symbol } }')).stocks.map(({ symbol }) => symbol);
const preview = async (input) => (await server.graphql(PREVIEW, { input })).previewImport;

async function outcomeOf(id) {
  const fields = 'status stocks { symbol zone zoneSource tick tickSource }';
  return (await Array.fromAsync(importUpdates(server, id, fields))).at(-1);
}
const importWith = async (input) => outcomeOf(await startImport(server, input));

test('uploads are previewed with several options, and then import as the preview said', async () => {
  const uploads = [
    await upload(server, 'FINE.csv', book('2024-01-02', 10.02)),
    await upload(server, '5.HK.csv', book('2024-01-02', 10.04)),
  ];
  expect((await preview({ uploads, zone: 'Asia/Tokyo', tick: '0.01' })).stocks[0]).toMatchObject({
    tickSource: 'given',
    books: [{ time: '2024-01-02T01:00:00Z' }],
  });
  const { stocks } = await preview({ uploads });
  expect(stocks).toMatchObject([
    { symbol: 'FINE', stored: false, tick: 0.02, tickSource: 'inferred', zoneSource: 'default' },
    { symbol: '00005.HK', tick: 0.01, tickSource: 'table', zoneSource: 'code' },
  ]);
  expect(await symbols()).toEqual([]);
  expect((await importWith({ uploads, date: '2024-01-02', keepUploads: true })).status).toBe('failed');
  expect(stocks.toReversed()).toMatchObject((await importWith({ uploads, keepUploads: true })).stocks);

  const later = { uploads: [await upload(server, 'FINE.csv', book('2024-01-03'))] };
  const added = (await preview(later)).stocks;
  expect(added).toMatchObject([{ stored: true, tick: 0.01, zoneSource: 'stored' }]);
  expect(added).toMatchObject((await importWith(later)).stocks);
  await expect.poll(leftOnDisk, { timeout: 30_000 }).toEqual([]);
});

test('a dry run shows what to map and leaves nothing; a mapping is saved, used again and deleted', async () => {
  // In GBK, 甲 is BC D7.
  const text = 'when,__proto__,\xbc\xd7,a=b,n2\n2024-01-02 10:00:00,10.01,5,10,7\n';
  const path = await writeScratchFile('odd.csv', Buffer.from(text, 'latin1'));
  const command = (...options) => server.cli(['import', path, '--encoding', 'gbk', ...options]);
  const refused = await command('--dry-run');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('odd.csv') });
  expect(refused.stdout).toMatch(/not recognised.*__proto__.*甲.*--column/s);

  const roles = ['when=time', '__proto__=ask_price_1', '甲=ask_size_1', 'a=b=bid_price_1', 'n2=bid_size_1'];
  const { json } = await command(
    '--dry-run',
    '--json',
    '--save-mapping',
    'desk',
    ...roles.flatMap((role) => ['--column', role]),
  );
  expect(json.stocks[0].books[0]).toMatchObject({ asks: [{ price: '10.01', size: '5' }], bids: [{ size: '7' }] });
  expect(await symbols()).not.toContain('ODD');
  expect(leftOnDisk()).toEqual([]);

  const [saved] = (await server.cli(['mappings', '--json'])).json.mappings;
  expect(saved.columns.map(({ name, role }) => `${name}=${role}`)).toEqual(roles);
  expect((await command('--mapping', 'desk', '--column', 'tickr=symbol')).stderr).toContain(
    '"tickr", which no file has',
  );
  expect((await command('--mapping', 'desk')).stdout).toMatch(/ODD.*lobscope quality ODD/s);
  expect((await server.cli(['mappings', '--delete', 'desk'])).code).toBe(0);
  await expect(preview({ uploads: ['none'], mapping: 'desk' })).rejects.toThrow('no mapping named');
  await expect(
    server.graphql('mutation { saveColumnMapping(name: "x", columns: [{ name: "a", role: "tiem" }]) { name } }'),
  ).rejects.toThrow('not a role');
});

test('a folder of dated files gives a stock for each subfolder, and a fault names its file', async () => {
  const folder = join(scratchFolder(), 'all');
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const name of ['AAPL/2024-01-02', 'AAPL/2024-01-03', 'MSFT/2024-01-02'])
    write(`${name}.csv`, book(name.slice(5)));
  write('.DS_Store', 'x');
  const { json, stderr } = await server.cli(['import', folder, '--json']);
  expect(json.stocks).toMatchObject([
    { symbol: 'AAPL', days: 2 },
    { symbol: 'MSFT', days: 1 },
  ]);
  expect(stderr).toMatch(/Skipped .*\.DS_Store/);
  write('MSFT/2024-01-03.csv', book('2024-01-03', 'much'));
  expect((await server.cli(['import', folder])).stderr).toContain('all/MSFT/2024-01-03.csv, line 2');
});

test('the death of the reading process fails its import alone, and leaves nothing behind', async () => {
  const readers = () =>
    execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([, parent, ...command]) => Number(parent) === server.pid && command.join().includes('import-process'));
  await expect.poll(readers, { timeout: 30_000 }).toEqual([]);
  const id = await startLongSimulation(server);
  await expect.poll(readers, { timeout: 30_000 }).toHaveLength(1);
  process.kill(Number(readers()[0][0]), 'SIGKILL');
  expect((await outcomeOf(id)).status).toBe('failed');
  expect((await preview({ uploads: [await upload(server, 'ALIVE.csv', book('2024-01-02'))] })).faults).toEqual([]);
  await expect.poll(leftOnDisk, { timeout: 30_000 }).toHaveLength(1);
});

test('a preview tells simulated from measured books as the import does', async () => {
  async function exported(date, made, seen) {
    const row = (symbol, source) => `${symbol},UTC,${source},1,${date}T10:00:00Z,10.05,1,10,2`;
    const lines = [`symbol,zone,source,levels,${HEADER}`, row('MADE', made), row('SEEN', seen)];
    return { uploads: [await upload(server, 'export.csv', lines.join('\n'))] };
  }
  expect((await importWith(await exported('2024-01-02', 'simulated', 'measured'))).status).toBe('finished');
  const alike = await exported('2024-01-03', 'simulated', 'measured');
  expect((await preview(alike)).faults).toEqual([]);
  expect((await importWith(alike)).status).toBe('finished');

  const swapped = await exported('2024-01-04', 'measured', 'simulated');
  expect((await preview(swapped)).faults).toEqual([
    expect.stringMatching(/MADE is a simulated stock.*--symbol/),
    expect.stringMatching(/SEEN holds imported books.*--symbol/),
  ]);
  expect((await importWith(swapped)).status).toBe('failed');
});
