import { sum } from '@lobscope/market/arithmetic';
import { cellStart, type Grid } from '@lobscope/market/thinning/grid';
import { CLASS_COUNT } from '@lobscope/ml/price/data/labels';
import type { DayPredictions } from '../predictions/day-predictions.js';
import type { PredictionColumns } from './overlay-types.js';

/** `dayStartNs` is when the stock's day begins, counted as the predictions' times are. */
export function thinPredictions(
  { ticks, timesNs, actual, classes, probabilities }: DayPredictions,
  dayStartNs: number,
  grid: Grid,
): PredictionColumns {
  const starts: number[] = [];
  const lastTicks: number[] = [];
  const confusions: number[][] = [];
  const sums: number[][] = [];
  for (let sample = 0, column = -1; sample < ticks.length; sample++) {
    const position = grid.axis === 'clock' ? timesNs[sample] - dayStartNs : ticks[sample];
    if (position < grid.from) continue;
    if (position >= grid.to) break;
    if (column < 0 || position >= starts[column] + grid.width) {
      starts[++column] = cellStart(position, grid.width);
      confusions.push(Array<number>(CLASS_COUNT ** 2).fill(0));
      sums.push(Array<number>(CLASS_COUNT).fill(0));
    }
    lastTicks[column] = ticks[sample];
    confusions[column][actual[sample] * CLASS_COUNT + classes[sample]]++;
    if (!probabilities) continue;
    for (let each = 0; each < CLASS_COUNT; each++) sums[column][each] += probabilities[sample * CLASS_COUNT + each];
  }
  const samples = confusions.map(sum);
  const isEmpty = ticks.length === 0;
  return {
    ...grid,
    starts,
    lastTicks,
    samples,
    confusions,
    probabilities: probabilities ? sums.map((each, column) => each.map((total) => total / samples[column])) : null,
    day: isEmpty
      ? null
      : {
          samples: ticks.length,
          firstTick: ticks[0],
          lastTick: ticks[ticks.length - 1],
          firstNs: timesNs[0] - dayStartNs,
          lastNs: timesNs[ticks.length - 1] - dayStartNs,
        },
  };
}
