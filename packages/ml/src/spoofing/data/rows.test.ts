import { sliceTape } from '@lobscope/market/manipulation/tape';
import { simulatedTape } from '@lobscope/market/manipulation/tapes.fixture';
import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { WindowTable } from '../window-table.js';
import { FEATURES } from './feature-names.js';
import { unscaledRows } from './rows.js';
import { fitScaler } from './scaler.js';

const SHAPE = { feed: 'events', levels: 10, readsBook: true } as const;
const ORDER_SHARES = 1000;
const tape = simulatedTape(1, 600, 100);

/** Each column straight from its definition. */
function plainRow({ books, events, tickSizes }, tick) {
  const sides = [0, 1];
  const at = (name, side, level, row = tick) => books[(side ? 'ask' : 'bid') + name][row * 10 + level];
  const tickSize = tickSizes.at(at('Prices', 0, 0));
  const gap = tick ? Math.max(1, (books.offsetsNs[tick] - books.offsetsNs[tick - 1]) / 1e6) : 1000;
  const returns = sides.map((side) =>
    tick ? Math.log(at('Prices', side, 0) / at('Prices', side, 0, tick - 1)) / (tickSize / at('Prices', side, 0)) : 0,
  );
  const is = (kinds, side, row = tick) =>
    kinds.includes(events.kinds[row]) && (side === null || events.sides[row] === side);
  const lastTen = (kinds, side) =>
    Array.from({ length: Math.min(10, tick + 1) }, (_, back) => tick - back)
      .filter((row) => is(kinds, side, row))
      .reduce((sum, row) => sum + events.sizes[row] / ORDER_SHARES, 0);
  const mid = (at('Prices', 0, 0) + at('Prices', 1, 0)) / 2;
  return [
    ...returns.map(Math.asinh),
    ...returns.map((value) => Math.asinh((100 * value) / gap)),
    Math.log(gap),
    ...[
      ...sides.map((side) => (is([4], side) ? lastTen([4], null) : 0)),
      ...sides.map((side) => lastTen([2, 3], side)),
      ...sides.map((side) => (1000 * Number(is([4], side))) / gap),
      ...sides.map((side) => (1000 * Number(is([2, 3], side))) / gap),
      ...sides.flatMap((side) =>
        Array.from({ length: 10 }).flatMap((_, level) => [
          Math.abs(at('Prices', side, level) - mid) / tickSize,
          (2 * at('Sizes', side, level)) / ORDER_SHARES,
        ]),
      ),
    ].map(Math.log1p),
  ];
}

test('the 13 features and the book equal their definitions', () => {
  expect(FEATURES.events).toHaveLength(13);
  const plain = Array.from({ length: 600 }, (_, tick) => plainRow(tape as any, tick));
  expect(unscaledRows(tape, SHAPE, ORDER_SHARES)).toEqual(Float32Array.from(plain.flat()));
  for (let column = 0; column < 13; column++) expect(plain.some((row) => row[column] !== 0)).toBe(true);
});

test('no row reads a later tick', () => {
  const whole = unscaledRows(tape, SHAPE, ORDER_SHARES);
  for (const end of [1, 17, 300]) {
    expect(unscaledRows(sliceTape(tape, 0, end), SHAPE, ORDER_SHARES)).toEqual(whole.subarray(0, end * 53));
  }
});

test('snapshots give the five features that need no events', () => {
  const rows = unscaledRows(
    { ...tape, events: null },
    { feed: 'snapshots', levels: 10, readsBook: false },
    ORDER_SHARES,
  );
  expect(rows).toEqual(unscaledRows(tape, SHAPE, ORDER_SHARES).filter((_, at) => at % 53 < 5));
});

test('mirroring swaps the sides and turns rises into falls', async () => {
  await useBackend('cpu');
  const sequence = { rows: Float32Array.from({ length: 25 * 17 }, (_, at) => (at % 17) + 1), ticks: 25 };
  const windows = [{ sequence, start: 0, isMirrored: true }];
  const rows = new WindowTable(windows, { ...SHAPE, levels: 1 }).gather(windows).dataSync();
  expect([...rows.slice(-17)]).toEqual([-2, -1, -4, -3, 5, 7, 6, 9, 8, 11, 10, 13, 12, 16, 17, 14, 15]);
  const { means, deviations } = fitScaler([tape], SHAPE, ORDER_SHARES);
  expect([means[0], means[13], deviations[13]]).toEqual([-means[1], means[33], deviations[33]]);
});
