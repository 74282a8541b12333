import { expect, test } from 'vitest';
import { ruleForms, ruleSignals } from './rules.js';

const offsetsNs = Float64Array.of(0, 10e6, 30e6, 330e6, 1000e6);

test('gaps, and the life of each order that is deleted', () => {
  const events = { offsetsNs, kinds: [1, 1, 4, 3, 3], orderIds: [7, 8, 8, 7, 9] };
  const { shortGaps, quickCancels } = ruleSignals({ books: { offsetsNs, sizeDecimals: 0 }, events } as any, 100);
  expect([...shortGaps[0]]).toEqual([Infinity, 10, 20, 300, 670]);
  expect([...quickCancels[0]]).toEqual([330, Infinity, Infinity, 330, Infinity]);
});

test('on snapshots, size that comes and goes at one price', () => {
  const flat = (value) => new Float64Array(5).fill(value);
  const books = {
    offsetsNs,
    levels: 1,
    sizeDecimals: 0,
    askPrices: flat(11),
    askSizes: flat(100),
    bidPrices: flat(10),
  };
  const tape: any = { books: { ...books, bidSizes: Float64Array.of(100, 600, 200, 900, 900) }, events: null };
  expect([...ruleSignals(tape, 100).quickCancels[0]]).toEqual([0, 4, 0, 0, 0]);
  tape.books.bidSizes = Float64Array.of(100, 600, 600, 100, 100);
  expect([...ruleSignals(tape, 100).quickCancels[0]]).toEqual([0, 0, 0, 0, 0]);
  expect([...ruleSignals(tape, 100).quickCancels[2]]).toEqual([0, 5, 5, 0, 0]);
});

test.each([0.1, 12, 80, 250, 1500])('some form picks out a burst of %f ms gaps exactly', (gapMs) => {
  const gaps = Float32Array.from({ length: 200 }, (_, tick) =>
    tick >= 100 && tick < 110 ? gapMs : tick % 2 ? 3 : 4000,
  );
  const flaggedBy = (form) =>
    String([...form([gaps]).entries()].filter(([, score]) => score > 0).map(([tick]) => tick));
  expect(ruleForms('shortGaps', 'events').map(flaggedBy)).toContain('100,101,102,103,104,105,106,107,108,109');
});
