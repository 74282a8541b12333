import * as fc from 'fast-check';
import { execFile } from 'node:child_process';
import { mkdtempDisposable, readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { InputError } from '../errors.js';
import { fileOf, HEADER, read, refusal } from '../importing/read-books.fixture.js';
import { parquetOf } from './parquet.fixture.js';
import { tableStarts } from './table-starts.js';

const named = (bytes: Uint8Array, name = 'abc.parquet') => [fileOf(bytes, name)];
const CSV = `${HEADER}\n2024-01-02 10:00:00.123456789,1234.57,100,2.92,200\n2024-01-02 10:00:01,,,1.234,0.5`;
const typed = (time: string, amount: string) => `SELECT ${time} AS time, COLUMNS('price|size')::${amount} FROM given`;

it.each([
  ['time::TIMESTAMP_NS', 'DOUBLE', ''],
  ['time::TIMESTAMP_NS', 'FLOAT', ', COMPRESSION zstd'],
  [`(time || 'Z')::TIMESTAMPTZ_NS`, 'DECIMAL(30, 10)', ', COMPRESSION brotli'],
  ['epoch_ns(time::TIMESTAMP_NS)', 'DECIMAL(9, 3)', ', COMPRESSION lz4_raw'],
  ['time', 'VARCHAR', ', COMPRESSION gzip'],
])('reads times as %s and amounts as %s like their text', async (time, amount, options) => {
  const bytes = await parquetOf(typed(time, amount), { csv: CSV, options });
  expect((await read(named(bytes))).days).toEqual((await read(CSV)).days);
});

it('reads a compressed file, a date beside a clock, and numbers despite --decimal-mark', async () => {
  const query = `SELECT time::DATE AS date, time[12:]::TIME_NS AS time, COLUMNS('price|size')::DOUBLE FROM given`;
  const csv = CSV.replace('2.92', '2.92001');
  const { days } = await read(named(gzipSync(await parquetOf(query, { csv })), 'abc.parquet.gz'), {
    decimalMark: 'comma',
  });
  expect(days).toEqual((await read(csv)).days);
});

it('takes a time with no zone as local, and one with a zone as it is', async () => {
  const firstNs = async (time: string) =>
    (await read(named(await parquetOf(typed(time, 'DOUBLE'), { csv: CSV })), { zone: '+08:00' })).timesNs[0];
  expect(await firstNs('time::TIMESTAMP_NS')).toBe(1704160800_123456789n);
  expect(await firstNs(`(time || 'Z')::TIMESTAMPTZ_NS`)).toBe(1704189600_123456789n);
});

it('gives any doubles the values that their text has', async () => {
  const amount = fc.oneof(
    fc.tuple(fc.nat(999_999), fc.nat(6)).map(([units, decimals]) => units / 10 ** decimals),
    fc.nat(99_999).map((cents) => cents * 0.01),
    fc.nat(99_999).map((cents) => Math.fround(cents / 100)),
  );
  const price = fc.oneof(amount, fc.constantFrom(NaN, Infinity, -9999999999, 9999999999, 2 ** 63));
  const rows = await fc.sample(fc.tuple(price, amount), { seed: 1, numRuns: 5000 });
  const csv = [HEADER, ...rows.map((level, row) => `${1704189600 + row},${level.join()},,`)].join('\n');
  const bytes = await parquetOf(typed('to_timestamp(time::BIGINT)', 'DOUBLE'), { csv });
  const { blocks } = await read(named(bytes));
  expect(blocks).toHaveLength(2);
  expect(blocks).toEqual((await read(csv)).blocks);
});

it('reads queues, and LOBSTER files whose columns have no useful names', async () => {
  const queues = 'time,side,position,broker_id\n2024-01-02 10:00:00,bid,1,18\n2024-01-02 10:00:01,ask,,';
  const query =
    'SELECT time::TIMESTAMP AS time, side, position::INT AS position, broker_id::DOUBLE AS broker_id FROM given';
  const withBooks = async (content: string | Buffer) => (await read([fileOf(CSV), fileOf(content, 'q')])).days;
  expect(await withBooks(await parquetOf(query, { csv: queues }))).toEqual(await withBooks(queues));

  const halves = { message: '34200.000000001,1,7,100,100000,1', orderbook: '100100,5,100000,100' };
  const pair = async (save: (row: string) => Promise<Buffer> | string) => {
    const files = Object.entries(halves).map(async ([half, row]) => fileOf(await save(row), `A_2012-06-21_${half}_1`));
    return (await read(await Promise.all(files))).days;
  };
  expect(await pair((row) => parquetOf(`FROM (VALUES (${row}))`))).toEqual(await pair((row) => row));
});

it('spells nested columns as JSON', async () => {
  const [file] = named(await parquetOf(`SELECT [{'price': 1.5::DOUBLE, 'note': 'a"b'}] AS asks, NULL AS bids`));
  const rows = [];
  for await (const { cells } of tableStarts(file, { storedZones: new Map() })) rows.push(cells);
  expect(rows).toEqual([
    ['asks', 'bids'],
    ['[{"price":1.5,"note":"a\\"b"}]', ''],
  ]);
});

it('names the row and the column of a fault', async () => {
  const books = (time: string, size: string) =>
    parquetOf(`SELECT ${time} AS time, 2 AS ask, ${size} AS ask_size, 1 AS bid, 1 AS bid_size FROM range(3000) r(n)`);
  const time = 'to_timestamp(1704189600 + n)';
  expect(await refusal(named(await books(time, 'if(n = 2500, -1, 1)')))).toMatch(
    /^abc.parquet, row 2501, column "ask_size": "-1" is negative/,
  );
  expect(await refusal(named(await books(`if(n = 2, NULL, ${time})`, '1')))).toMatch(/row 3, column "time": "" is not/);
  expect(await refusal(named(await books(`TIMESTAMP '1969-01-01'`, '1')))).toMatch(/row 1, .*outside the years/);
  expect(await refusal(named(await books(`TIMESTAMP '9999-01-01'`, '1')))).toMatch(/row 1, .*outside the years/);
});

it('refuses a cell that is too long', async () => {
  const bytes = await parquetOf(`SELECT repeat('x', 100001) AS note`);
  expect(await refusal(named(bytes))).toMatch(/column "note": A cell is over 100,000 bytes/);
});

it('refuses a file with no rows, or one that is cut off or damaged', async () => {
  const query = typed('time::TIMESTAMP_NS', 'DOUBLE');
  expect(await refusal(named(await parquetOf(`${query} LIMIT 0`, { csv: CSV })))).toMatch(/columns, but no rows/);
  const bytes = await parquetOf(query, { csv: CSV });
  expect(await refusal(named(bytes.subarray(0, -20)))).toMatch(/^abc.parquet: The Parquet data is cut off/);
  for (let at = 4; at < bytes.length; at += 97) {
    const error = await read(named(bytes.with(at, bytes[at] ^ 0x55))).then(
      () => new InputError(''),
      (fault: unknown) => fault,
    );
    expect(error).toBeInstanceOf(InputError);
  }
});

const PANDAS = `
import io, sys, pandas as pd
books = pd.read_csv(io.StringIO(sys.argv[1]))
books['time'] = pd.to_datetime(books['time'], format='ISO8601').dt.tz_localize('Australia/Sydney')
books['symbol'] = pd.Categorical(['ABC'] * 2)
books.to_parquet('plain')
books.set_index('time').to_parquet('named index', version='2.6', data_page_version='2.0')
books.set_index('time').rename_axis(None).to_parquet('unnamed index')
books.set_axis([7, 3]).astype({'ask_size_1': 'Int64', 'ask_price_1': 'float32'}).to_parquet('row numbers')
books.assign(time=books['time'].dt.tz_localize(None)).to_parquet('spark', use_deprecated_int96_timestamps=True)
`;

it.skipIf(!process.env.LOBSCOPE_PYTHON)('reads what pandas writes, in the zone that it names', async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-test-'));
  await promisify(execFile)(process.env.LOBSCOPE_PYTHON!, ['-c', PANDAS, CSV], { cwd: folder.path });
  const zone = 'Australia/Sydney';
  const { days } = await read(CSV, { zone });
  const names = await readdir(folder.path);
  expect(names).toHaveLength(5);
  for (const name of names) {
    const result = await read(named(await readFile(join(folder.path, name))), name === 'spark' ? { zone } : {});
    expect([name, result.days, result.stocks[0].zone]).toEqual([name, days, zone]);
  }
});
