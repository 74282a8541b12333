import { createReadStream, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { read, refusal } from './read-books.fixture.js';

const folder = process.env.LOBSCOPE_TEST_DATA ?? '';
const real = (path: string) => [{ name: basename(path), open: () => createReadStream(join(folder, path)) }];

async function summary(path: string) {
  const { days, stocks } = await read(real(path));
  const sum = (field: 'ticks' | 'unusableTicks') => days.reduce((total, day) => total + day[field], 0);
  return { ...days[0], ...stocks[0], days: days.length, ticks: sum('ticks'), unusableTicks: sum('unusableTicks') };
}

describe.skipIf(!folder)('real books (need LOBSCOPE_TEST_DATA)', () => {
  it.each(['CN3', 'CN7', 'CN8', 'CN9'])('counts the A-share %s as the reference does', async (symbol) => {
    const { ticks, unusableTicks, days } = JSON.parse(readFileSync(join(folder, 'ashare/expected.json'), 'utf8'))[
      symbol
    ];
    const expected = { symbol, ticks, unusableTicks, days, levels: 5, inferredTick: '0.01' };
    expect(await summary(`ashare/${symbol}.csv.gz`)).toMatchObject(expected);
  });

  it.each([
    ['hongkong/03738_2023-06-20_book.csv.gz', { symbol: '03738.HK', ticks: 1733, unusableTicks: 56, levels: 10 }],
    ['databento/AAPL_mbp10_first_rows.csv.gz', { symbol: 'AAPL', ticks: 5000, levels: 10, priceDecimals: 2 }],
    ['tardis/binance-futures_book_snapshot_25_BTCUSDT.csv', { symbol: 'BTCUSDT', levels: 25, sizeDecimals: 3 }],
  ])('reads %s', async (path, expected) => {
    expect(await summary(path)).toMatchObject({ ...expected, inferredTick: '0.01' });
  });

  it.each([
    ['hongkong/03738_2023-06-20_queues.csv.gz', /queues of 03738.HK, which has no books/],
    ['lobster/AMZN_2012-06-21_34200000_57600000_orderbook_10.csv.gz', /their message file is missing/],
    ['lobster/resaved/AMZN_orderbook_1_header.csv.gz', /There is no time column/],
  ])('says what it expected in place of %s', async (path, message) => {
    expect(await refusal(real(path))).toMatch(message);
  });
});
