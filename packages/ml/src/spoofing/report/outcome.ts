import { average } from '@lobscope/market/arithmetic';
import type { Resampler } from '../../comparison/bootstrap.js';
import { difference, mean, toEstimate, type Estimate, type Sampled } from '../../comparison/sampled.js';
import { RULES, type Contest, type DetectionScores, type Evaluation, type Rule } from '../types.js';

export interface MeanScores {
  /** Only this has an interval, and only where the runs drew one. */
  readonly aucPr: Estimate;
  readonly auroc: number;
  readonly f4: number;
  readonly precision: number;
  readonly recall: number;
  readonly prevalence: number;
}

/** The means of an Evaluation. A pooled run's figures for a stock or sector have only the MeanScores. */
export interface Performance extends MeanScores {
  readonly deepLevels: MeanScores | null;
  readonly episodeRecall: number | null;
  readonly falseAlarmsPerHour: number | null;
  readonly lookAlikesFlagged: number | null;
  readonly precisionByRecall: number[] | null;
}

/** The means of a Contest. A pooled run's figures for a stock or sector have only the model. */
export interface Outcome {
  readonly model: Performance;
  readonly rules: Record<Rule, Performance> | null;
  /** The one with the higher mean AUC-PR. */
  readonly betterRule: Rule | null;
  /** The model's AUC-PR minus the better rule's. */
  readonly gain: Estimate | null;
  readonly oracleAucPr: number | null;
  /** For each stock and seed. */
  readonly episodes: number | null;
}

/** `items[stock][seed]`, with no empty list. */
type ByStock<Item> = readonly (readonly Item[])[];

/** Leaves out the nulls, and any stock that has nothing else. */
export function pluck<Item, Part>(items: ByStock<Item>, partOf: (item: Item) => Part | null): Part[][] {
  return items.map((seeds) => seeds.map(partOf).filter((part) => part !== null)).filter((seeds) => seeds.length > 0);
}

/** Over seeds and then over stocks, so each stock counts the same. */
export function meanOf<Item>(items: ByStock<Item>, valueOf: (item: Item) => number): number {
  return average(items.map((seeds) => average(seeds.map(valueOf))));
}

function meanScores(scores: ByStock<DetectionScores>): MeanScores {
  const of = (metric: keyof DetectionScores): number => meanOf(scores, (each) => each[metric]);
  return {
    aucPr: toEstimate({ value: of('aucPr') }),
    auroc: of('auroc'),
    f4: of('f4'),
    precision: of('precision'),
    recall: of('recall'),
    prevalence: of('prevalence'),
  };
}

/** Each run has already resampled the blocks of time. This resamples the seeds, alike for all that is compared. */
export function sampleAucPr(evaluations: ByStock<Evaluation>, resampler: Resampler): Sampled {
  const stocks = evaluations.map((seeds): Sampled => {
    const value = average(seeds.map(({ aucPr }) => aucPr));
    const drawn = seeds.map(({ aucPrDraws }) => aucPrDraws);
    if (!drawn.every((draws) => draws !== null)) return { value };
    const picks = resampler.seeds(seeds.length);
    const draws = new Float64Array(drawn[0].length);
    for (const [seed, ofSeed] of drawn.entries()) {
      for (let draw = 0; draw < draws.length; draw++) draws[draw] += (picks[seed][draw] * ofSeed[draw]) / seeds.length;
    }
    return { value, draws };
  });
  return stocks.length === 1 ? stocks[0] : mean(stocks);
}

function meanPerformance(evaluations: ByStock<Evaluation>, aucPr: Sampled): Performance {
  const deep = pluck(evaluations, ({ deepLevels }) => deepLevels);
  const flagged = pluck(evaluations, ({ lookAlikesFlagged }) => lookAlikesFlagged);
  return {
    ...meanScores(evaluations),
    aucPr: toEstimate(aucPr),
    deepLevels: deep.length > 0 ? meanScores(deep) : null,
    episodeRecall: meanOf(evaluations, ({ episodeRecall }) => episodeRecall),
    falseAlarmsPerHour: meanOf(evaluations, ({ falseAlarmsPerHour }) => falseAlarmsPerHour),
    lookAlikesFlagged: flagged.length > 0 ? meanOf(flagged, (share) => share) : null,
    precisionByRecall: evaluations[0][0].precisionByRecall.map((_, point) =>
      meanOf(evaluations, ({ precisionByRecall }) => precisionByRecall[point]),
    ),
  };
}

export function meanOutcome(contests: ByStock<Contest>, resampler: Resampler): Outcome {
  const measure = (evaluationOf: (contest: Contest) => Evaluation): { aucPr: Sampled; performance: Performance } => {
    const evaluations = pluck(contests, evaluationOf);
    const aucPr = sampleAucPr(evaluations, resampler);
    return { aucPr, performance: meanPerformance(evaluations, aucPr) };
  };
  const model = measure((contest) => contest.model);
  const rules = RULES.map((rule) => ({ rule, ...measure((contest) => contest.rules[rule]) }));
  const better = rules.reduce((best, each) => (each.aucPr.value > best.aucPr.value ? each : best));
  return {
    model: model.performance,
    rules: Object.fromEntries(rules.map(({ rule, performance }) => [rule, performance])) as Record<Rule, Performance>,
    betterRule: better.rule,
    gain: toEstimate(difference(model.aucPr, better.aucPr)),
    oracleAucPr: meanOf(contests, ({ oracleAucPr }) => oracleAucPr),
    episodes: meanOf(contests, ({ episodes }) => episodes),
  };
}

/** For some of the stocks in a pool. */
export function shareOutcome(scores: ByStock<DetectionScores>): Outcome {
  return {
    model: {
      ...meanScores(scores),
      deepLevels: null,
      episodeRecall: null,
      falseAlarmsPerHour: null,
      lookAlikesFlagged: null,
      precisionByRecall: null,
    },
    rules: null,
    betterRule: null,
    gain: null,
    oracleAucPr: null,
    episodes: null,
  };
}
