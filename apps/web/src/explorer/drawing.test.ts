import { describe, expect, test } from 'vitest';
import { clockMarks, clockOf } from './day-clock';
import { depthPixels, SIDE_RGB } from './depth-image';
import { gapsOf, onAxis, placeOfTimes } from './locate';
import { midPath, plotOf } from './plot';
import { priceFrame } from './price-frame';
import { fitted, zoomed } from './range';

/** A tick in each column, a second apart, with three levels a side around each mid-price. */
function pictureOf(mids: (number | null)[], changes = {}): any {
  const each = (valueOf) => mids.map((mid, at) => valueOf(mid ?? 100.5, at));
  return {
    ...{ axis: 'ticks', from: 1, to: mids.length + 1, width: 1, mids, lows: mids, highs: mids },
    ...{ starts: each((_, at) => at + 1), ends: each((_, at) => at + 2) },
    ...{ firstTicks: each((_, at) => at + 1), lastTicks: each((_, at) => at + 1) },
    ...{ firstNs: each((_, at) => at * 1e9), lastNs: each((_, at) => at * 1e9) },
    ...{ bidPrices: each((mid) => [mid - 0.5, mid - 1.5, mid - 2.5]), bidSizes: each(() => [100, 25, 1]) },
    ...{ askPrices: each((mid) => [mid + 0.5, mid + 1.5, mid + 2.5]), askSizes: each(() => [100, 25, 1]) },
    ...changes,
  };
}
const STEADY = Array(40).fill(100.5);

describe('the prices shown', () => {
  test('hold every level, but not a stub quote that every book has', () => {
    const askPrices = STEADY.map(() => [101, 102, 99_999]);
    expect(priceFrame(pictureOf(STEADY), 1)).toMatchObject({ low: 96.5, high: 104.5, rowHeight: 1, fullSize: 100 });
    expect(priceFrame(pictureOf(STEADY, { askPrices }), 1)).toMatchObject({ low: 96.5, high: 104.5 });
  });

  test('stretch to a spike, unless it would flatten the rest', () => {
    const withHigh = (price) => priceFrame(pictureOf(STEADY, { highs: STEADY.with(7, price) }), 1).high;
    expect([withHigh(110.5), withHigh(50_000)]).toEqual([114.5, 104.5]);
  });

  test('follow the one side that there is, and survive empty books', () => {
    const none = [[], []];
    const oneSided = pictureOf([null, null], { askPrices: none, askSizes: none });
    expect(priceFrame(oneSided, 1)).toMatchObject({ low: 96.5, high: 103.5 });
    const empty = { ...oneSided, bidPrices: none, bidSizes: none };
    expect(depthPixels(empty, priceFrame(empty, 1)).pixels).toEqual(new Uint8ClampedArray(4 * 2 * 3));
  });
});

test('each level has its row, its side its colour, and a gap nothing', () => {
  const picture = pictureOf([100.5, 100.5], { to: 6, starts: [1, 5], ends: [3, 6] });
  const { pixels, columns, rows } = depthPixels(picture, priceFrame(picture, 1));
  const at = (column, row) => [...pixels.slice(4 * (row * columns + column)).slice(0, 4)];
  expect(Array.from({ length: rows }, (_, row) => at(0, row)[3])).toEqual([0, 44, 138, 255, 255, 138, 44, 0]);
  expect([at(0, 3), at(0, 4)]).toEqual([
    [...SIDE_RGB.ask, 255],
    [...SIDE_RGB.bid, 255],
  ]);
  expect([0, 1, 2, 3, 4].map((column) => at(column, 3)[3])).toEqual([255, 255, 0, 0, 255]);
  expect(gapsOf(picture)).toEqual([{ from: 3, to: 5 }]);
});

test('the line reaches each extreme, and breaks at an unusable tick', () => {
  const picture = pictureOf([5, 6, null, 4], { highs: [5, 9, null, 4] });
  const plot = plotOf(40, 10, picture, { low: 0, high: 10 });
  expect(midPath(picture, plot)).toBe('M0 5V5V5H10' + 'V4V1V4H20' + 'M30 6V6V6H40');
});

test('times and ticks map to each other', () => {
  const picture = pictureOf(STEADY);
  expect(onAxis('clock', picture, { from: 3, to: 6 })).toEqual({ from: 2e9, to: 4e9 + 1 });
  expect(placeOfTimes(picture, { firstNs: 2e9, lastNs: 4e9 })).toEqual({ from: 3, to: 6 });
  expect(placeOfTimes(picture, { firstNs: 90e9, lastNs: 91e9 })).toBeUndefined();
});

test('zooming keeps its anchor, and stops at ten ticks and at the whole day', () => {
  const whole = { from: 1, to: 1001 };
  const zoom = (range, factor, anchor) => fitted(zoomed(range, 'ticks', factor, anchor), 'ticks', whole);
  expect(zoom(whole, 0.5, 201)).toEqual({ from: 101, to: 601 });
  expect(zoom({ from: 20, to: 40 }, 0.01, 20)).toEqual({ from: 20, to: 30 });
  expect(zoom({ from: 1, to: 101 }, 2, 101)).toEqual({ from: 1, to: 201 });
  expect(zoom({ from: 1, to: 601 }, 2, 1)).toBe(whole);
});

test("the clock is the stock's, to the nanosecond and across a change of the clocks", () => {
  const clock = clockOf('2024-03-10T05:00:00Z', 'America/New_York');
  expect([clock(3600e9), clock(7200e9 + 50), clock(7200e9 + 25e7, 5e7)]).toEqual([
    '01:00:00',
    '03:00:00.00000005',
    '03:00:00.25',
  ]);
  const labels = (from, to) => clockMarks(clock, { from, to }, 400).map(({ label }) => label);
  expect(labels(8.5 * 3600e9, 15 * 3600e9)).toEqual(['11:00', '13:00', '15:00']);
  expect(labels(1e9, 1e9 + 100)).toEqual(['00:00:01.00000000', '00:00:01.00000005', '00:00:01.00000010']);
});
