import { expect, test } from 'vitest';
import { ruleForms, ruleSignals } from './rules.js';

const offsetsNs = Float64Array.of(0, 10e6, 30e6, 330e6, 1000e6);

test('gaps, and the life of each order that is deleted', () => {
  const events = { offsetsNs, kinds: [1, 1, 4, 3, 3], orderIds: [7, 8, 8, 7, 9] };
  const { shortGaps, quickCancels } = ruleSignals({ books: { offsetsNs, sizeDecimals: 0 }, events } as any, 100);
  expect([...shortGaps]).toEqual([Infinity, 10, 20, 300, 670]);
  expect([...quickCancels]).toEqual([330, Infinity, Infinity, 330, Infinity]);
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
  expect([...ruleSignals(tape, 100).quickCancels]).toEqual([0, 4, 0, 0, 0]);
});

test('every form scores a burst in its band above the rest', () => {
  const gaps = Float32Array.from({ length: 200 }, (_, tick) => (tick >= 100 && tick < 110 ? 12 : 1000));
  for (const form of ruleForms('shortGaps', 'events')) expect([form(gaps)[20], form(gaps)[105] > 5]).toEqual([0, true]);
});
