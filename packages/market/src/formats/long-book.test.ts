import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { read, refusal } from '../importing/read-books.fixture.js';
import { parquetOf } from '../tables/parquet.fixture.js';
import { levelColumnNames } from './level-columns.js';

interface Book {
  symbol: string;
  time: number;
  asks: string[];
  bids: string[];
}

const depthOf = ({ asks, bids }: Book) => Math.max(asks.length, bids.length);
const levelOf = ({ asks, bids }: Book, at: number) => `${asks[at] ?? ','},${bids[at] ?? ','}`;

const daysOf = async (content: string | Buffer) =>
  (await read(content)).days.sort((a, b) => a.symbol.localeCompare(b.symbol));

/** Each stock is as deep as its deepest book. */
async function readAsWide(books: Book[]) {
  const days = [];
  for (const symbol of new Set(books.map((book) => book.symbol).sort())) {
    const own = books.filter((book) => book.symbol === symbol);
    const depth = Math.max(...own.map(depthOf));
    const rows = own.map((book) => [book.time, ...Array.from({ length: depth }, (_, at) => levelOf(book, at))].join());
    days.push(...(await read([`time,${levelColumnNames(depth).join()}`, ...rows].join('\n'), { symbol })).days);
  }
  return days;
}

function bothSides(books: Book[], hasLevel: boolean) {
  const rows = books.flatMap((book) =>
    Array.from({ length: depthOf(book) }, (_, at) => `${book.symbol},${book.time},${at},${levelOf(book, at)}`),
  );
  return [`symbol,time,${hasLevel ? 'level' : 'note'},ask_price,ask_size,bid_price,bid_size`, ...rows].join('\n');
}

function oneSide(books: Book[], hasLevel: boolean, isLadder = false) {
  const rows = books.flatMap(({ symbol, time, asks, bids }) => {
    const side = (name: string, levels: string[]) =>
      levels.map((level, at) => `${symbol},${time},${name},${at + 1},${level}`);
    return [...(isLadder ? side('Sell', asks).reverse() : side('ask', asks)), ...side('bid', bids)];
  });
  return [`symbol,time,side,${hasLevel ? 'level' : 'note'},price,size`, ...rows].join('\n');
}

const sizes = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 2, maxLength: 5 });
const markets = fc
  .array(fc.tuple(fc.constantFrom('A', 'B'), fc.nat(1), fc.nat(1), sizes, sizes), { minLength: 1, maxLength: 12 })
  .map((books): Book[] => {
    let time = 1704189600;
    return books.map(([symbol, wait, move, asks, bids]) => ({
      symbol,
      time: (time += wait),
      asks: asks.map((size, at) => `${101 + move + at},${size}`),
      bids: bids.map((size, at) => `${100 + move - at},${size}`),
    }));
  });

it.each<[string, (books: Book[]) => string]>([
  ['both sides, with levels', (books) => bothSides(books, true)],
  ['both sides, with no levels', (books) => bothSides(books, false)],
  ['one side, with levels', (books) => oneSide(books, true)],
  ['one side, with no levels', (books) => oneSide(books, false)],
  ['a ladder, with levels', (books) => oneSide(books, true, true)],
  ['a ladder, with no levels', (books) => oneSide(books, false, true)],
])('reads %s as the wide books', async (_, write) => {
  const property = fc.asyncProperty(markets, async (books) => {
    expect(await daysOf(write(books))).toEqual(await readAsWide(books));
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

it('reads typed Parquet as its text', async () => {
  const [books] = await fc.sample(markets, { seed: 2, numRuns: 1 });
  const query = `SELECT to_timestamp(time::INT) AS time, COLUMNS('symbol|side'), COLUMNS('level|price|size')::INT FROM given`;
  for (const csv of [oneSide(books, true), bothSides(books, false)]) {
    expect(await daysOf(await parquetOf(query, { csv }))).toEqual(await readAsWide(books));
  }
});

const table = (header: string, rows: string) =>
  `time,${header}\n${rows.replace(/(?<=^| )(\d),/g, '170418960$1,').replaceAll(' ', '\n')}`;

it('reads empty sides, and levels in any order', async () => {
  const { blocks } = await read(
    table('side,level,price,size', '0,bid,2,9,2 0,ask,,, 0,bid,1,10,1 1,ask,1,11,3 1,bid,1,,'),
  );
  expect([blocks[0].askPrices, blocks[0].bidPrices].map((prices) => [...prices])).toEqual([
    [0, 0, 11, 0],
    [10, 9, 0, 0],
  ]);
});

it('keeps a book whole where its stock is spelled in two ways', async () => {
  const { days } = await read(table('symbol,side,price,size', '0,700.hk,bid,10,1 0,HK.00700,ask,11,1'));
  expect(days).toMatchObject([{ symbol: '00700.HK', ticks: 1 }]);
});

it('leaves best quotes that share a time as books of one level', async () => {
  const { days } = await read(table('ask,ask_size,bid,bid_size', '0,11,1,10,1 0,12,1,10,1 0,13,1,9,1 0,13,2,9,1'));
  expect(days).toMatchObject([{ levels: 1, ticks: 4 }]);
});

it.each([
  [
    'a missing level',
    'side,level,price,size',
    '0,bid,1,10,1 0,bid,3,8,1 0,ask,1,11,1 1,bid,1,9,1',
    /line 5: The book of 2024-01-02 10:00:00 has no row for bid level 2/,
  ],
  [
    'rows sorted by level',
    'level,ask,ask_size,bid,bid_size',
    '0,1,11,1,10,1 1,1,11,1,10,1 0,2,12,1,9,1',
    /no row for ask level 1/,
  ],
  [
    'two books whose sides are sorted apart',
    'side,level,price,size',
    '0,bid,1,10,1 0,bid,1,10,2 0,ask,1,11,1 0,ask,1,11,2',
    /do not make whole books/,
  ],
  ['prices in no order', 'side,price,size', '0,ask,11,1 0,bid,9,1 0,bid,10,1 0,bid,8,1', /sort them by price/],
  ['trades', 'side,price,size', '0,buy,10,1 1,sell,9,1', /only one side, as trades/],
  ['changes', 'side,price,size', '0,bid,10,1 0,ask,11,1 1,bid,10,0 1,ask,12,1', /as changes to a book do/],
  ['orders', 'order_id,side,price,size', '0,7,bid,10,1 0,8,ask,11,1', /No order book, queue or list/],
  ['a price with no level', 'side,level,price,size', '0,bid,,10,1', /line 2, column "level": "" is not a level/],
  ['sides as numbers', 'side,level,price,size', '0,1,1,10,1', /vendors differ/],
  [
    'levels the wrong way round',
    'level,ask,ask_size,bid,bid_size',
    '0,1,12,1,9,1 0,2,11,1,10,1',
    /first level is the best/,
  ],
])('refuses %s', async (_, header, rows, message) => {
  expect(await refusal(table(header, rows))).toMatch(message);
});

it('takes neither increments nor queues for whole books', async () => {
  const increments = table('is_snapshot,side,price,amount', '0,true,bid,10,1 0,true,ask,11,1 1,false,bid,9,1');
  const { blocks } = await read(increments.replace('time', 'local_timestamp'));
  expect(blocks[0].askPrices[blocks[0].levels]).toBe(11);
  expect(await refusal(table('side,position,broker_code,price,volume', '0,bid,1,18,10,1'))).toMatch(/queues/);
});
