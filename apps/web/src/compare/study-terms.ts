import { RULES, RULES_NOTE } from '@/detection/rules';
import { BASELINES, BASELINES_NOTE, METRIC_TITLES as PRICE_TITLES } from '@/scores/scores';
import type { Comparison, Metric, Scores } from './comparison-query';

export type Rule = (typeof BASELINES)[number] | (typeof RULES)[number];

export const METRIC_TITLES: Record<Metric, string> = {
  ...PRICE_TITLES,
  aucPr: 'AUC-PR',
  unseenAucPr: 'Unseen AUC-PR',
  auroc: 'AUROC',
  f4: 'F4',
};

/** All that the page says differently of the two studies. */
export interface StudyTerms {
  readonly metrics: readonly Metric[];
  readonly rules: readonly Rule[];
  readonly axisTitle: (metric: Metric) => string;
  /** What a gain is taken over. */
  readonly bar: string;
  readonly barOf: (scores: Scores, metric: Metric) => number | null;
  readonly note: string;
}

export const nounOf = (metric: Metric): string =>
  METRIC_TITLES[metric].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

export function ruleScore(scores: Scores, rule: Rule['name'], metric: Metric): number | null {
  const figures: Partial<Record<Metric, number | null>> | null = scores[rule];
  return figures?.[metric] ?? null;
}

const PRICE: StudyTerms = {
  metrics: ['f1', 'precision', 'recall'],
  rules: BASELINES,
  axisTitle: (metric) => `Macro ${nounOf(metric)} on test data`,
  bar: 'momentum',
  barOf: (scores, metric) => ruleScore(scores, 'momentum', metric),
  note: `A stock’s scores come from its seeds’ summed confusion matrices, and a group’s are the mean over its stocks. ${BASELINES_NOTE}`,
};

const SPOOFING: StudyTerms = {
  metrics: ['aucPr', 'unseenAucPr', 'auroc', 'f4', 'precision', 'recall'],
  rules: RULES,
  axisTitle: (metric) =>
    metric === 'unseenAucPr' ? 'AUC-PR on unseen injector settings' : `${METRIC_TITLES[metric]} on test episodes`,
  bar: 'the better rule',
  barOf(scores, metric) {
    const values = RULES.flatMap(({ name }) => ruleScore(scores, name, metric) ?? []);
    return values.length > 0 ? Math.max(...values) : null;
  },
  note: `Scores are means over seeds and then over stocks. Unseen means injector settings that training never saw. ${RULES_NOTE}`,
};

export function termsOf({ study }: Pick<Comparison, 'study'>): StudyTerms {
  return study === 'spoofing' ? SPOOFING : PRICE;
}

export function gainOf(scores: Scores, metric: Metric, { barOf }: StudyTerms): number | null {
  const [value, bar] = [scores[metric], barOf(scores, metric)];
  return value === null || bar === null ? null : value - bar;
}
