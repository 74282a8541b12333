import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { countsInStretches } from './stretches.js';
import { tallyAlert } from './tallies.js';

test.each([3, 40, 2000])(
  'over every place that an alert of %i moves could fall, each ratio has a mean of 1',
  (length) => {
    const random = new Random('moves');
    const moves = Array.from({ length: 15 }, () => Array(1 + random.below(6)).fill(random.below(3))).flat();
    const atRandom = countsInStretches(Int32Array.from(moves), { start: 0, end: moves.length }, length);
    const logRatios = moves.map((_, start) => {
      const came = Array.from({ length }, (_, at) => moves[(start + at) % moves.length]).filter((each) => each === 0);
      const lead: any = { broker: 0, came: came.length, went: 0, strength: 0 };
      return tallyAlert('id', [lead], atRandom).get(0)!.logRatios;
    });
    logRatios[0].forEach((_, tilt) => {
      expect(logRatios.reduce((sum, logs) => sum + Math.exp(logs[tilt]), 0) / moves.length).toBeCloseTo(1, 9);
    });
    expect(Math.max(...logRatios.flat())).toBeGreaterThan(0.2);
  },
);
