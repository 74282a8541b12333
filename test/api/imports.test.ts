import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { addPerson } from '../support/people.js';
import { startPostgres } from '../support/postgres.js';
import { startServer, type TestServer } from '../support/server.js';
import { importLines, januaryLines } from '../support/stored-data.js';
import { cancelImport, importUpdates, startImport, startLongSimulation, upload } from '../support/imports.js';

const HEADER = 'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1,ask_price_2,ask_size_2,bid_price_2,bid_size_2';
const HONG_KONG_SHARE = '10:00:00,30.2,1,30.1,1,30.3,1,30,1';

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

  const importRows = (symbol, rows, input = {}, importer = server) =>
    importLines(importer, [HEADER, ...rows], input, `${symbol}.csv`);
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
  const uploadBooks = async (symbol, options) =>
    upload(server, `${symbol}.csv`, readFileSync(await writeBooks(symbol, options), 'utf8'));

  test('reports what it stored, and a second import of the same books adds nothing', async () => {
    const path = await writeBooks('TWICE', { seed: 1, days: 3, ticksPerDay: 500 });
    const totals = { symbol: 'TWICE', days: 3, ticks: 1500, unusableTicks: 0, levels: 10, tick: 0.01, brokers: 0 };
    expect((await server.cli(['import', path, '--json', '--sector', 'Banks'])).json.stocks).toMatchObject([
      { ...totals, addedDays: 3 },
    ]);

    const zipped = await writeScratchFile('other-name.gz', gzipSync(readFileSync(path)));
    const again = await server.cli(['import', zipped, zipped, '--json']);
    expect(again.json.stocks).toMatchObject([{ ...totals, sector: 'Banks', addedDays: 0, unchangedDays: 3 }]);
    await expect.poll(() => readdirSync(join(server.home, 'uploads')), { timeout: 30_000 }).toEqual([]);
  });

  test('serves exactly the values and times that the file held', async () => {
    const rows = [
      '2024-03-01 09:30:00.000000001,10.05,0.125,10.00,300,10.1,7,,',
      '2024-03-01 09:30:01,10.05,1,10.05,2,10.1,7,9.95,4',
    ];
    const path = await writeScratchFile('exact.csv', [HEADER, ...rows].join('\n'));
    expect((await server.cli(['import', path, '--json', '--zone', 'Asia/Tokyo'])).json.stocks).toMatchObject([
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

  test('pages through snapshots across blocks and days, and the explorer reads the same ones', async () => {
    await importLines(server, januaryLines('PAGED', [1, 2], { ticksPerDay: 4100 }));
    const times = async (range) => (await snapshots('PAGED', range)).map(({ time }) => time);
    expect(await times({ offset: 4095, limit: 2 })).toEqual(['2024-01-01T10:08:15Z', '2024-01-01T10:08:16Z']);
    expect(await times({ from: '2024-01-01T10:08:10', offset: 9, limit: 2 })).toEqual([
      '2024-01-01T10:08:19Z',
      '2024-01-02T09:00:00Z',
    ]);
    await expect(times({ limit: 1001 })).rejects.toThrow('BAD_USER_INPUT');

    const { bookDay } = await server.graphql(`{ bookDay(stock: "PAGED") {
      columns(axis: ticks, from: 4096, to: 4098) { bidSizes } tick(number: 4097) { snapshot { time } }
    } }`);
    // The columns begin with the tick before their range.
    const around = await snapshots('PAGED', { offset: 4094, limit: 3 });
    expect(bookDay).toEqual({
      columns: { bidSizes: around.map(({ bids }) => bids.map(({ size }) => Number(size))) },
      tick: { snapshot: { time: around[2].time } },
    });
  });

  test('a bad line late in a file is named, and nothing of any file is stored', async () => {
    const good = await uploadBooks('GOOD', { seed: 3, days: 2, ticksPerDay: 200 });
    const lines = readFileSync(await writeBooks('BAD', { seed: 4, days: 10, ticksPerDay: 10_000 }), 'utf8').split('\n');
    lines[99_000] = lines[99_000].replace(/[^,]*$/, 'lots');
    const id = await startImport(server, { uploads: [good, await upload(server, 'bad.csv', lines.join('\n'))] });
    const { error, progress } = (await Array.fromAsync(importUpdates(server, id, 'error progress'))).at(-1);
    expect(error).toMatch(/bad\.csv.*line 99,?001.*bid_size_10/s);
    expect(progress).toBeGreaterThan(0);
    expect(progress).toBeLessThanOrEqual(1);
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
    await importRows('CLASH', [day('2024-01-01', 1), day('2024-01-02', 1)]);
    const changed = [day('2024-01-02', 2), day('2024-01-03', 2)];
    const sizes = async () => (await snapshots('CLASH')).map(({ asks }) => asks[0].size);

    const path = await writeScratchFile('clash.csv', [HEADER, ...changed].join('\n'));
    expect(await server.cli(['import', path, '--json', '--sector', 'New'])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/CLASH.*2024-01-02.*--replace/),
    });
    expect(await stock('CLASH')).toMatchObject({ days: 2, sector: null });
    expect(await sizes()).toEqual(['1', '1']);

    expect((await importRows('CLASH', changed, { replace: true })).stocks).toMatchObject([
      { days: 3, addedDays: 1, replacedDays: 1 },
    ]);
    expect(await sizes()).toEqual(['1', '2', '2']);
  });

  test('importing a stock again with --replace corrects its tick and its zone', async () => {
    await importRows('FIXED', ['2024-01-02 10:00:00,1.001,1,1,1,1.002,1,0.999,1']);
    const zone = 'America/New_York';
    const { stocks } = await importRows('FIXED', ['2024-01-02 10:00:00,100.1,1,100,1,100.2,1,99.9,1'], {
      zone,
      replace: true,
    });
    expect(stocks).toMatchObject([{ tick: 0.1, zone, replacedDays: 1 }]);
    expect((await snapshots('FIXED'))[0].time).toBe('2024-01-02T15:00:00Z');
  });

  test('a sector has one spelling, whatever its letter case', async () => {
    const sectorOf = async (symbol, sector) =>
      (await importLines(server, januaryLines(symbol, [1], { ticksPerDay: 5 }), { sector })).stocks[0].sector;
    expect([await sectorOf('ORE1', 'Mining'), await sectorOf('ORE2', 'MINING')]).toEqual(['Mining', 'Mining']);
    expect(await server.graphql('mutation { setSector(symbol: "ORE2", sector: "mining") { sector } }')).toEqual({
      setSector: { sector: 'Mining' },
    });
  });

  test('cancelled imports store nothing, running or queued; the next one runs, and uses up its upload', async () => {
    const running = await startLongSimulation(server);
    const small = { seed: 6, days: 1, ticksPerDay: 10 };
    const [stopped, next] = [await uploadBooks('STOPPED', small), await uploadBooks('NEXT', small)];
    const queued = await startImport(server, { uploads: [stopped] });
    const last = await startImport(server, { uploads: [next] });
    for await (const { progress } of importUpdates(server, running, 'progress')) if (progress > 0) break;
    for (const id of [queued, running]) expect(await cancelImport(server, id)).toBe('cancelled');

    const states = await Array.fromAsync(importUpdates(server, last, 'status progress ticksRead'));
    expect(states.at(-1)).toEqual({ status: 'finished', progress: 1, ticksRead: 10 });
    expect([await stock('STOPPED'), await stock('SIM1-01')]).toEqual([null, null]);
    await expect(startImport(server, { uploads: [next] })).rejects.toThrow('NOT_FOUND');
  });

  test('a Hong Kong share follows the table where a fund does not, and a tick must be above zero', async () => {
    const rows = [`HK.00005,2024-01-02 ${HONG_KONG_SHARE}`, '2800.HK,2024-01-02 10:00:00,30.04,1,30.02,1,30.06,1,30,1'];
    expect((await importLines(server, [`symbol,${HEADER}`, ...rows])).stocks).toMatchObject([
      { symbol: '00005.HK', tick: 0.05, tickSource: 'table' },
      { symbol: '02800.HK', tick: 0.02, tickSource: 'inferred' },
    ]);
    await expect(startImport(server, { uploads: ['any'], tick: '0' })).rejects.toThrow('above zero');
  });

  test("a member sets the sector and tick of their own stock, even while it waits, and not of another's", async () => {
    const { token, graphql, subscribe } = await addPerson(server, 'member');
    const member = { ...server, token, graphql, subscribe };
    const day = (date) => [`${date} ${HONG_KONG_SHARE}`];
    await importRows('11.HK', day('2024-01-02'));
    const errorWith = async (input) => (await importRows('11.HK', day('2024-01-03'), input, member)).error;
    expect(await errorWith({ sector: 'Mine' })).toContain('may not change its sector');
    // The table gives the same at this price.
    expect(await errorWith({ tick: '0.05' })).toContain('may not change its tick size');

    const running = await startLongSimulation(server);
    const startOwn = async (date, input = {}) =>
      startImport(member, { uploads: [await upload(member, 'OWN.csv', [HEADER, ...day(date)].join('\n'))], ...input });
    await startOwn('2024-01-02');
    const second = await startOwn('2024-01-03', { sector: 'Mine', tick: '0.010' });
    await cancelImport(server, running);
    const states = await Array.fromAsync(importUpdates(member, second, 'error stocks { days sector tick tickSource }'));
    expect(states.at(-1)).toEqual({
      error: null,
      stocks: [{ days: 2, sector: 'Mine', tick: 0.01, tickSource: 'given' }],
    });
  });
});
