import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { refusal } from '../../importing/read-books.fixture.js';
import { stored } from '../stored.fixture.js';

const HEADER = 'exchange,symbol,timestamp,local_timestamp,is_snapshot,side,price,amount';
const START_US = 1_706_666_400_000_000;
/** Rows are like `A,5,true,bid,10,1`, with microseconds from the start. */
const file = (...rows: string[]) =>
  [
    HEADER,
    ...rows.map((row) => row.replace(/,(\d+)/, (_, us) => `,${START_US},${START_US + Number(us)}`).replace(/^/, 'x,')),
  ].join('\n');

it('rebuilds what a plain map does, to 25 levels', async () => {
  const change = fc.record({
    side: fc.constantFrom('bid', 'ask'),
    price: fc.integer({ min: 1, max: 60 }),
    amount: fc.nat(3),
  });
  const batch = fc.record({
    symbol: fc.constantFrom('A', 'B'),
    isSnapshot: fc.boolean(),
    changes: fc.array(change, { minLength: 1, maxLength: 150, size: 'max' }),
  });
  const property = fc.asyncProperty(fc.array(batch, { maxLength: 12 }), async (more) => {
    const batches = [{ symbol: 'A', isSnapshot: true, changes: [{ side: 'bid', price: 1, amount: 1 }] }, ...more];
    const books = new Map<string, { levels: Map<string, number>; wasSnapshot: boolean }>();
    const expected = batches.flatMap(({ symbol, isSnapshot, changes }, us) => {
      const earlier = books.get(symbol);
      const levels = isSnapshot && !earlier?.wasSnapshot ? new Map<string, number>() : earlier?.levels;
      if (!levels) return [];
      books.set(symbol, { levels, wasSnapshot: isSnapshot });
      for (const { side, price, amount } of changes) levels.set(`${side} ${price}`, amount);
      const [bids, asks] = ['bid', 'ask'].map((side) =>
        [...levels]
          .filter(([key, amount]) => key.startsWith(side) && amount > 0)
          .map(([key, amount]) => [Number(key.slice(4)), amount])
          .sort(([a], [b]) => (side === 'bid' ? b - a : a - b))
          .slice(0, 25),
      );
      return [{ timeNs: BigInt(START_US + us) * 1000n, bids, asks }];
    });
    const rows = batches.flatMap(({ symbol, isSnapshot, changes }, us) =>
      changes.map(({ side, price, amount }) => [symbol, us, isSnapshot, side, price, amount].join()),
    );
    expect((await stored(file(...rows))).books.sort((a, b) => Number(a.timeNs - b.timeNs))).toEqual(expected);
  });
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

it('takes times that have lost their zone to be in UTC', async () => {
  const { books } = await stored(`${HEADER}\nx,A,,2024-01-31 02:00:00,true,bid,1,1`, { zone: 'Asia/Tokyo' });
  expect(books[0].timeNs).toBe(BigInt(START_US) * 1000n);
});

it.each([
  ['no snapshot', file('A,0,false,bid,1,1'), /No row has is_snapshot true/],
  ['changes out of order', file('A,5,true,bid,1,1', 'A,4,false,bid,1,2'), /line 3: The changes go back in time/],
  ['two exchanges', `${file('A,0,true,bid,1,1')}\ny,A,,${START_US},true,bid,1,1`, /mixes books of "x" and "y"/],
  ['a blank amount', file('A,0,true,bid,1,'), /line 2, column "amount": "" is not a price or a size/],
  ['an unknown flag', file('A,0,wahr,bid,1,1'), /"wahr" is neither true nor false/],
])('refuses %s', async (_, content, message) => {
  expect(await refusal(content)).toMatch(message);
});
