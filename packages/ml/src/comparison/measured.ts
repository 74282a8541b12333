import type { Confusion } from '../metrics/classification.js';
import { Resampler, sampleConfusion, sampleScores, sampleSum } from './bootstrap.js';
import { hasLogLoss, type Match } from './matching.js';
import { BASELINES, type ByMetric, type HorizonResult, type Results } from './results.js';
import { ratio, sum, type Sampled } from './sampled.js';

function addConfusions(a: Sampled[][] | undefined, b: Sampled[][]): Sampled[][] {
  return a?.map((row, actual) => row.map((count, predicted) => sum([count, b[actual][predicted]]))) ?? b;
}

/** Scores every model and baseline, with the draws of a paired bootstrap over seeds and test days or blocks. */
export function measureResults(
  matches: readonly Match[],
  models: readonly string[],
  sectors: ReadonlyMap<string, string | null>,
): Results {
  const resampler = new Resampler(matches.map(({ runs }) => runs[0].result));
  const horizons = [...Map.groupBy(matches, (match) => match.horizon)].map(([horizon, ofHorizon]): HorizonResult => {
    const pooled: Record<string, Sampled[][]> = {};
    const stocks = ofHorizon.map(({ stock, runsByModel, runs }) => {
      const slicePicks = resampler.slices(runs[0].result);
      const scores: Record<string, ByMetric<Sampled>> = {};
      const logLossBits: Record<string, Sampled> = {};
      const score = (predictor: string, confusions: Confusion[][], lossBits?: number[][]): void => {
        const seedPicks = resampler.seeds(confusions.length);
        const confusion = sampleConfusion(confusions, seedPicks, slicePicks);
        scores[predictor] = sampleScores(confusion);
        pooled[predictor] = addConfusions(pooled[predictor], confusion);
        if (lossBits) logLossBits[predictor] = ratio(sampleSum(lossBits, seedPicks, slicePicks), sum(confusion.flat()));
      };
      for (const model of models) {
        const ofModel = runsByModel.get(model)!;
        const slices = ofModel.map(({ result }) => result.slices);
        score(
          model,
          slices.map((ofSeed) => ofSeed.map((slice) => slice.model)),
          ofModel.every(hasLogLoss) ? slices.map((ofSeed) => ofSeed.map((slice) => slice.lossBits!)) : undefined,
        );
      }
      // A baseline is the same under every seed, so any pick of them is a multiple of the first.
      const seeds = runsByModel.get(models[0])!;
      const ofEverySeed = (confusion: Confusion): Confusion =>
        confusion.map((row) => row.map((count) => count * seeds.length));
      for (const baseline of BASELINES)
        score(baseline, [seeds[0].result.slices.map((slice) => ofEverySeed(slice[baseline]))]);
      return { stock, sector: sectors.get(stock) ?? null, scores, logLossBits };
    });
    return { horizon, stocks, pooled };
  });
  return { models, baselines: BASELINES, horizons: horizons.sort((a, b) => a.horizon - b.horizon) };
}
