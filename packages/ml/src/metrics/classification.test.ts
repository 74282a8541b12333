import { expect, test } from 'vitest';
import { countConfusion, scoreConfusion, sumConfusions } from './classification.js';

// Tables 3 and 4 of doi:10.1089/big.2020.0053, in the paper's order: up, unchanged, down.
const ANONYMOUS_LOB = [
  [117_604, 85_104, 21_275],
  [16_890, 352_523, 24_483],
  [19_275, 88_109, 114_257],
];
const BROKER_ID = [
  [102_841, 86_575, 34_567],
  [39_921, 314_504, 45_136],
  [26_430, 89_556, 105_655],
];

test.each([
  ['AnonymousLOB', ANONYMOUS_LOB, 839_520, ['71.65', '64.52', '66.27', '69.61']],
  ['BrokerID', BROKER_ID, 845_185, ['60.63', '57.43', '58.30', '61.88']],
])("scores the paper's pooled matrix for %s", (_, confusion, total, percents) => {
  const { samples, precision, recall, f1, accuracy } = scoreConfusion(confusion);
  expect(samples).toBe(total);
  expect([precision, recall, f1, accuracy].map((score) => (100 * score).toFixed(2))).toEqual(percents);
});

test('MCC has its textbook value for two classes', () => {
  expect(
    scoreConfusion([
      [6, 2],
      [1, 3],
    ]).mcc,
  ).toBeCloseTo((6 * 3 - 2 * 1) / Math.sqrt(8 * 4 * 7 * 5), 12);
});

test('a class that is never predicted counts as zero', () => {
  const scores = scoreConfusion([
    [0, 1, 0],
    [0, 2, 0],
    [0, 1, 0],
  ]);
  expect(scores).toMatchObject({ precision: 0.5 / 3, recall: 1 / 3, mcc: 0 });
});

test('counts with a row for each actual class, and sums', () => {
  const confusion = countConfusion(Uint8Array.of(0, 0, 1), Uint8Array.of(1, 1, 1), 2);
  expect(sumConfusions([confusion, confusion])).toEqual([
    [0, 4],
    [0, 2],
  ]);
});
