import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sum } from '../arithmetic.js';
import { fileOf, read, refusal } from '../importing/read-books.fixture.js';
import { stored } from './stored.fixture.js';
import { dbnFile, dbnRecord, type Level } from './vendors/vendor-files.fixture.js';

const folder = process.env.LOBSCOPE_TEST_DATA ?? '';
const real = (path: string) => ({ name: basename(path), open: () => createReadStream(join(folder, path)) });
const rowsOf = (path: string) =>
  gunzipSync(readFileSync(join(folder, path)))
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replaceAll(' ', '').split(/[,;]/));

const AMZN = 'lobster/AMZN_2012-06-21_34200000_57600000';
const MSFT = 'lobster/MSFT_2012-06-21_34200000_37800000';
const HONG_KONG = 'hongkong/03738_2023-06-20';
const DATABENTO = 'databento/AAPL_mbp10_first_rows.csv.gz';
const RESAVED = [
  ['lobster/resaved/AMZN_message_1_header_rounded.csv.gz', 'lobster/resaved/AMZN_orderbook_1_header.csv.gz'],
  [`${AMZN}_message_1.csv.gz`, 'lobster/resaved/AMZN_orderbook_1_semicolon_crlf.csv.gz'],
];
const pairOf = (start: string, levels: number) =>
  ['message', 'orderbook'].map((role) => `${start}_${role}_${levels}.csv.gz`);
const lobster = (symbol: string, ticks: number, levels: number) => ({
  ...{ symbol, zone: 'America/New_York', levels },
  ...{ ticks, events: ticks, unusableTicks: 0 },
});
const IMPORTS: [string[], object][] = [
  [pairOf(AMZN, 1), lobster('AMZN', 57_515, 1)],
  [pairOf(AMZN, 10), lobster('AMZN', 20_000, 10)],
  [pairOf(MSFT, 50), lobster('MSFT', 1000, 50)],
  [
    [`${HONG_KONG}_queues.csv.gz`, `${HONG_KONG}_book.csv.gz`, 'hongkong/brokers.csv', 'hongkong/sectors.csv'],
    { symbol: '03738.HK', zone: 'Asia/Hong_Kong', ticks: 1733, unusableTicks: 56, levels: 10 },
  ],
  [[DATABENTO], { symbol: 'AAPL', zone: 'America/New_York', ticks: 5000, levels: 10, priceDecimals: 2 }],
  [
    ['tardis/binance-futures_book_snapshot_25_BTCUSDT.csv'],
    { symbol: 'BTCUSDT', zone: 'UTC', levels: 25, sizeDecimals: 3 },
  ],
];
const A_SHARES = ['CN3', 'CN7', 'CN8', 'CN9'].map((symbol) => `ashare/${symbol}.csv.gz`);

/** Of an import's only stock, with the shape of its first day. */
async function summary(paths: string[]) {
  const { days, stocks } = await read(paths.map(real));
  const { books = [], events = [] } = Object.groupBy(days, ({ stream }) => stream);
  expect(stocks).toHaveLength(1);
  return {
    ...books[0],
    ...stocks[0],
    days: books.length,
    ticks: sum(books.map(({ ticks }) => ticks)),
    unusableTicks: sum(books.map(({ unusableTicks }) => unusableTicks)),
    events: sum(events.map(({ ticks }) => ticks)),
  };
}

describe.skipIf(!folder)('real files (need LOBSCOPE_TEST_DATA)', () => {
  it('leaves none out', () => {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.includes('.csv'));
    expect(new Set([...IMPORTS.flatMap(([files]) => files), ...RESAVED.flat(), ...A_SHARES])).toEqual(new Set(paths));
  });

  it.each(IMPORTS)('imports %s with no options', async (paths, expected) => {
    expect(await summary(paths)).toMatchObject({ ...expected, inferredTick: '0.01' });
  });

  it.each(A_SHARES)('counts %s as the reference does', async (path) => {
    const symbol = basename(path, '.csv.gz');
    const reference = JSON.parse(readFileSync(join(folder, 'ashare/expected.json'), 'utf8'));
    const { ticks, unusableTicks, days } = reference[symbol];
    expect(await summary([path])).toMatchObject({
      symbol,
      ticks,
      unusableTicks,
      days,
      levels: 5,
      inferredTick: '0.01',
    });
  });

  it.each([
    [`${HONG_KONG}_queues.csv.gz`, /queues of 03738.HK, which has no books/],
    [`${AMZN}_orderbook_10.csv.gz`, /their message file is missing/],
    ['lobster/resaved/AMZN_orderbook_1_header.csv.gz', /There is no time column/],
  ])('says what it expected in place of %s', async (path, message) => {
    expect(await refusal([real(path)])).toMatch(message);
  });

  it.each(RESAVED)('stores the values that %s and %s hold', async (messagePath, bookPath) => {
    const [messages, levels] = [messagePath, bookPath].map((path) => rowsOf(path).filter(([cell]) => /^\d/.test(cell)));
    // Only the first pair has no date in either name.
    const options = messagePath.includes('2012') ? {} : { date: '2012-06-21' };
    const { stocks, books, events } = await stored([messagePath, bookPath].map(real), options);
    expect(stocks).toEqual(['AMZN America/New_York']);
    const midnightNs = BigInt(Date.parse('2012-06-21T00:00-04:00')) * 1_000_000n;
    const found = books.map(({ timeNs, asks: [ask], bids: [bid] }, at) =>
      [
        Number(timeNs - midnightNs),
        events[at],
        Math.round(ask[0] * 1e4),
        ask[1],
        Math.round(bid[0] * 1e4),
        bid[1],
      ].join(),
    );
    const held = messages.map(([seconds, ...event], at) =>
      [Math.round(Number(seconds) * 1e9), ...event, ...levels[at]].join(),
    );
    expect(found).toHaveLength(57_515);
    expect(found.filter((row, at) => row !== held[at])).toEqual([]);
  });

  it("stores Databento's CSV as it does the same records in DBN", async () => {
    const records = rowsOf(DATABENTO)
      .slice(1)
      .map((cells) => {
        const side = (first: number) =>
          Array.from({ length: 10 }, (_, at): Level => [
            Number(cells[first + 6 * at]),
            Number(cells[first + 2 + 6 * at]),
          ]);
        const timeNs = BigInt(Date.parse(`${cells[0].slice(0, 19)}Z`)) * 1_000_000n + BigInt(cells[0].slice(20, 29));
        return dbnRecord({ timeNs, bids: side(13), asks: side(14), publisher: 2, instrument: 38 });
      });
    const { days, stocks } = await stored([real(DATABENTO)]);
    const dbn = fileOf(dbnFile(2, [['AAPL', 20241021, 20241022, '38']], records), 'a.dbn');
    expect(await stored([dbn])).toMatchObject({ days, stocks });
  });
});
