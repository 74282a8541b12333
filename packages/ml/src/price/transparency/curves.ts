import { sum } from '@lobscope/market/arithmetic';
import { Resampler, sampleSum } from '../../comparison/bootstrap.js';
import {
  GROUPINGS,
  groupStocks,
  meanBitsGained,
  meanDifferences,
  meanScores,
  type Grouping,
  type Pair,
} from '../../comparison/contrasts.js';
import type { Match } from '../../comparison/matching.js';
import type { Results, StockResult } from '../../comparison/results.js';
import { ratio, toEstimate, type Estimate, type Sampled } from '../../comparison/sampled.js';
import type { StockSummary } from '../../comparison/tables.js';
import { referenceOf, stepNamed, stepPairs } from './steps.js';

interface CurveStep {
  readonly model: string;
  readonly description: string;
  /** The step that it adds to. The first has none. */
  readonly reference: string | null;
  readonly f1: Estimate;
  /** A tick, gained over the training data's class shares. */
  readonly bits: Estimate;
}

export interface CurveGain extends Pair {
  readonly f1: Estimate;
  readonly bits: Estimate;
}

/** Of the stocks in a group that have the same steps, so that all its figures rest on the same samples. */
export interface Curve {
  readonly by: Grouping;
  readonly group: string | null;
  readonly stocks: string[];
  readonly horizon: number;
  readonly simulated: boolean;
  /** The fewest that any of the stocks has. */
  readonly seeds: number;
  readonly cutShort: boolean;
  readonly momentumF1: Estimate;
  readonly steps: CurveStep[];
  readonly gains: CurveGain[];
}

const CLASS_SHARES = 'class shares';

const estimateOf = (figure: Sampled | undefined): Estimate => toEstimate(figure ?? { value: NaN });

/** The log loss of always giving the training shares, with one more sample in each class so that none is impossible. */
function lossOfClassShares({ runs: [{ result }] }: Match, resampler: Resampler): Sampled {
  const counts = result.parts.train!.classCounts.map((samples) => samples + 1);
  const costsBits = counts.map((samples) => Math.log2(sum(counts) / samples));
  const sumOf = (weights: readonly number[]): Sampled => {
    const amounts = result.slices.map(({ model }) => sum(model.map((row, actual) => weights[actual] * sum(row))));
    return sampleSum([amounts], resampler.seeds(1), resampler.slices(result));
  };
  return ratio(sumOf(costsBits), sumOf([1, 1, 1]));
}

function figuresOf(members: readonly StockResult[], models: readonly string[]): Pick<Curve, 'steps' | 'gains'> {
  return {
    steps: models.map((model) => ({
      model,
      description: stepNamed(model)!.description,
      reference: referenceOf(model, models) ?? null,
      f1: toEstimate(meanScores(members, model).f1),
      bits: estimateOf(meanBitsGained(members, { model, reference: CLASS_SHARES })),
    })),
    gains: stepPairs(models).map((pair) => ({
      ...pair,
      f1: toEstimate(meanDifferences(members, pair).f1),
      bits: estimateOf(meanBitsGained(members, pair)),
    })),
  };
}

/** A curve for each horizon and group. `results` were measured from `matches`, and their models are the steps. */
export function drawCurves(matches: readonly Match[], results: Results, stocks: readonly StockSummary[]): Curve[] {
  const resampler = new Resampler(matches.map(({ runs }) => runs[0].result));
  const simulated = new Set(stocks.flatMap((stock) => (stock.simulated ? stock.symbol : [])));
  return results.horizons.flatMap(({ horizon, stocks: measured }) => {
    const matchOf = new Map(matches.filter((match) => match.horizon === horizon).map((match) => [match.stock, match]));
    const all = measured.map((each) => ({
      ...each,
      logLossBits: { ...each.logLossBits, [CLASS_SHARES]: lossOfClassShares(matchOf.get(each.stock)!, resampler) },
    }));
    return GROUPINGS.flatMap((by) =>
      groupStocks(all, by).map(([group, members]): Curve => {
        const symbols = members.map(({ stock }) => stock);
        const runs = symbols.map((symbol) => matchOf.get(symbol)!.runs);
        return {
          by,
          group,
          horizon,
          stocks: symbols,
          simulated: symbols.some((symbol) => simulated.has(symbol)),
          seeds: Math.min(...runs.map((some) => some.length / results.models.length)),
          cutShort: runs.flat().some(({ result }) => result.stopReason === 'max-seconds'),
          momentumF1: toEstimate(meanScores(members, 'momentum').f1),
          ...figuresOf(members, results.models),
        };
      }),
    );
  });
}
