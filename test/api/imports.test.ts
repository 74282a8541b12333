import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { startPostgres } from '../support/postgres.js';
import { startServer, type TestServer } from '../support/server.js';

const HEADER = 'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1,ask_price_2,ask_size_2,bid_price_2,bid_size_2';
const csv = (...rows) => [HEADER, ...rows].join('\n');

// The browser's and the command line's tests do the same on the embedded database.
describe('imports on PostgreSQL', () => {
  let server: TestServer;
  let databaseUrl;
  beforeAll(async () => {
    const database = startPostgres();
    databaseUrl = database.url;
    server = await startServer({ databaseUrl });
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const importFile = (path, ...options) => server.cli(['import', path, '--json', ...options]);
  const stock = async (symbol) =>
    (
      await server.graphql(
        'query ($symbol: String!) { stock(symbol: $symbol) { days ticks sector tick tradingDays { date ticks } } }',
        { symbol },
      )
    ).stock;
  const snapshots = async (stock, range = {}) =>
    (
      await server.graphql(
        `query ($stock: String!, $from: String, $limit: Int, $offset: Int) {
          snapshots(stock: $stock, from: $from, limit: $limit, offset: $offset) { time usable bids { price size } asks { price size } }
        }`,
        { stock, ...range },
      )
    ).snapshots;
  async function upload(path) {
    const headers = { authorization: `Bearer ${server.token}` };
    const response = await fetch(`${server.url}/uploads?name=book.csv`, {
      method: 'POST',
      headers,
      body: readFileSync(path),
    });
    return ((await response.json()) as any).id;
  }
  const startImport = async (id) =>
    (await server.graphql('mutation ($id: ID!) { importBooks(input: { uploads: [$id] }) { id } }', { id })).importBooks
      .id;

  test('reports what it stored, and a second import of the same books adds nothing', async () => {
    const path = await writeBooks('TWICE', { seed: 1, days: 3, ticksPerDay: 5000 });
    const totals = { symbol: 'TWICE', days: 3, ticks: 15_000, unusableTicks: 0, levels: 10, tick: 0.01, brokers: 0 };
    expect((await importFile(path, '--sector', 'Banks')).json.stocks).toMatchObject([{ ...totals, addedDays: 3 }]);

    const zipped = await writeScratchFile('other-name.gz', gzipSync(readFileSync(path)));
    const again = await server.cli(['import', zipped, zipped, '--json']);
    expect(again.json.stocks).toMatchObject([{ ...totals, sector: 'Banks', addedDays: 0, unchangedDays: 3 }]);
    await expect.poll(() => readdirSync(join(server.home, 'uploads')), { timeout: 30_000 }).toEqual([]);
  });

  test('serves exactly the values and times that the file held', async () => {
    const path = await writeScratchFile(
      'exact.csv',
      csv(
        '2024-03-01 09:30:00.000000001,10.05,0.125,10.00,300,10.1,7,,',
        '2024-03-01 09:30:01,10.05,1,10.05,2,10.1,7,9.95,4',
      ),
    );
    const { stocks } = (await importFile(path, '--zone', 'Asia/Tokyo')).json;
    expect(stocks).toMatchObject([
      { symbol: 'EXACT', unusableTicks: 1, tick: 0.05, zone: 'Asia/Tokyo', zoneSource: 'option' },
    ]);
    const [first, second] = await snapshots('exact');
    expect(first).toEqual({
      time: '2024-03-01T00:30:00.000000001Z',
      usable: true,
      bids: [{ price: '10', size: '300' }],
      asks: [
        { price: '10.05', size: '0.125' },
        { price: '10.1', size: '7' },
      ],
    });
    expect(second.usable).toBe(false);
    expect(await snapshots('EXACT', { from: '2024-03-01T09:30:01' })).toEqual([second]);
    expect(await snapshots('EXACT', { from: '2024-03-01T00:30:01Z' })).toEqual([second]);
    expect(await snapshots('EXACT', { from: '2024-03-01' })).toEqual([first, second]);
    await expect(snapshots('EXACT', { from: 'noon' })).rejects.toThrow('BAD_USER_INPUT');
  });

  test('pages through snapshots across blocks and days', async () => {
    await importFile(await writeBooks('PAGED', { seed: 2, days: 2, ticksPerDay: 4100, levels: 1 }));
    const times = async (range) => (await snapshots('PAGED', range)).map(({ time }) => time);
    expect(await times({ offset: 4095, limit: 2 })).toEqual(['2024-01-01T10:08:15Z', '2024-01-01T10:08:16Z']);
    expect(await times({ from: '2024-01-01T10:08:10', offset: 9, limit: 2 })).toEqual([
      '2024-01-01T10:08:19Z',
      '2024-01-02T09:00:00Z',
    ]);
    await expect(times({ limit: 1001 })).rejects.toThrow('BAD_USER_INPUT');
  });

  test('a bad line late in a file is named, and nothing of any file is stored', async () => {
    const good = await writeBooks('GOOD', { seed: 3, days: 2, ticksPerDay: 2000 });
    const lines = readFileSync(await writeBooks('BAD', { seed: 4, days: 10, ticksPerDay: 10_000 }), 'utf8').split('\n');
    lines[99_000] = lines[99_000].replace(/[^,]*$/, 'lots');
    const result = await server.cli(['import', good, await writeScratchFile('bad.csv', lines.join('\n')), '--json']);
    expect(result).toMatchObject({ code: 1, stdout: '' });
    expect(result.stderr).toMatch(/bad\.csv.*line 99,?001.*bid_size_10/s);
    expect([await stock('GOOD'), await stock('BAD')]).toEqual([null, null]);

    const pool = new pg.Pool({ connectionString: databaseUrl });
    await expect
      .poll(async () => (await pool.query('SELECT id FROM "StockDay" WHERE "stockId" IS NULL')).rows, {
        timeout: 30_000,
      })
      .toEqual([]);
    await pool.end();
  });

  test('a day that differs is refused with all the rest, unless it is to be replaced', async () => {
    const day = (date, size) => `${date} 10:00:00,10.01,${size},10.00,1,10.02,1,9.99,1`;
    await importFile(await writeScratchFile('clash.csv', csv(day('2024-01-01', 1), day('2024-01-02', 1))));
    const changed = await writeScratchFile('clash.csv', csv(day('2024-01-02', 2), day('2024-01-03', 2)));
    const sizes = async () => (await snapshots('CLASH')).map(({ asks }) => asks[0].size);

    const refused = await importFile(changed, '--sector', 'New');
    expect(refused.code).toBe(1);
    expect(refused.stderr).toMatch(/CLASH.*2024-01-02.*--replace/);
    expect(await stock('CLASH')).toMatchObject({ days: 2, sector: null });
    expect(await sizes()).toEqual(['1', '1']);

    expect((await importFile(changed, '--replace')).json.stocks).toMatchObject([
      { days: 3, addedDays: 1, replacedDays: 1 },
    ]);
    expect(await sizes()).toEqual(['1', '2', '2']);
  });

  test('importing a stock again with --replace corrects its tick and its zone', async () => {
    const book = (...rows) => writeScratchFile('fixed.csv', csv(...rows));
    const [first, second] = ['2024-01-02', '2024-01-03'].map((date) => `${date} 10:00:00,100.1,1,100,1,100.2,1,99.9,1`);
    await importFile(await book('2024-01-02 10:00:00,1.001,1,1,1,1.002,1,0.999,1'));
    expect((await importFile(await book(first, second), '--replace')).json.stocks).toMatchObject([
      { tick: 0.1, zone: 'UTC' },
    ]);

    const zone = ['--zone', 'America/New_York'];
    expect((await importFile(await book(first, second), ...zone)).stderr).toMatch(/stored in the zone UTC.*--replace/);
    expect((await importFile(await book(first), ...zone, '--replace')).stderr).toMatch(
      /2024-01-03 are not in this import/,
    );
    expect((await importFile(await book(first, second), ...zone, '--replace')).json.stocks).toMatchObject([
      { zone: zone[1], replacedDays: 2 },
    ]);
    expect((await snapshots('FIXED'))[0].time).toBe('2024-01-02T15:00:00Z');
  });

  test('a sector has one spelling, whatever its letter case', async () => {
    const sectorOf = async (symbol, sector) =>
      (await importFile(await writeBooks(symbol, { seed: 1, days: 1, ticksPerDay: 5 }), '--sector', sector)).json
        .stocks[0].sector;
    expect([await sectorOf('ORE1', 'Mining'), await sectorOf('ORE2', 'MINING')]).toEqual(['Mining', 'Mining']);
    expect(await server.graphql('mutation { setSector(symbol: "ORE2", sector: "mining") { sector } }')).toEqual({
      setSector: { sector: 'Mining' },
    });
  });

  test('a cancelled import stores nothing, and the next one runs', async () => {
    const id = await startImport(await upload(await writeBooks('STOPPED', { seed: 6, days: 10, ticksPerDay: 20_000 })));
    const { cancelImport } = await server.graphql('mutation ($id: ID!) { cancelImport(id: $id) { status } }', { id });
    expect(cancelImport.status).toBe('cancelled');
    expect((await importFile(await writeBooks('NEXT', { seed: 7, days: 1, ticksPerDay: 10 }))).code).toBe(0);
    expect(await stock('STOPPED')).toBeNull();
  });

  test('a given tick stands, and a Hong Kong share follows the table where a fund does not', async () => {
    const book = (a, b, c, d) => writeScratchFile('book.csv', csv(`2024-01-02 10:00:00,${a},1,${b},1,${c},1,${d},1`));
    const tickOf = async (path, ...options) => (await importFile(path, ...options)).json.stocks[0];
    const wide = await book(30.2, 30.1, 30.3, 30);
    expect(await tickOf(wide, '--symbol', 'GIVEN', '--tick', '0.010')).toMatchObject({
      tick: 0.01,
      tickSource: 'given',
    });
    expect(await tickOf(wide, '--symbol', 'GIVEN')).toMatchObject({ tick: 0.01, tickSource: 'given' });
    expect(await tickOf(wide, '--symbol', 'HK.00005')).toMatchObject({
      symbol: '00005.HK',
      tick: 0.05,
      tickSource: 'table',
    });
    expect(await tickOf(await book(30.04, 30.02, 30.06, 30), '--symbol', '2800.HK')).toMatchObject({
      tick: 0.02,
      tickSource: 'inferred',
    });
    expect((await importFile(wide, '--tick', '0')).stderr).toContain('above zero');
  });

  test('an upload reports progress to its end, and can be used only once', async () => {
    const id = await upload(await writeBooks('WATCHED', { seed: 5, days: 10, ticksPerDay: 20_000 }));
    const query = 'subscription ($id: ID!) { importUpdated(id: $id) { status progress ticksRead } }';
    const states = (await Array.fromAsync(server.subscribe(query, { id: await startImport(id) }))).map(
      ({ data }) => data.importUpdated,
    );
    expect(states.some(({ progress }) => progress > 0 && progress < 1)).toBe(true);
    expect(states.at(-1)).toEqual({ status: 'finished', progress: 1, ticksRead: 200_000 });
    await expect(startImport(id)).rejects.toThrow('NOT_FOUND');
  });
});
