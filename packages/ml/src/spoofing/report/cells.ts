import type { Estimate } from '../../comparison/sampled.js';
import { column, estimateCell, type Cell, type Column } from '../../comparison/table.js';
import { formatScore } from '../../comparison/wording.js';
import { RULE_TITLES, RULES } from '../types.js';
import type { Detection } from './detections.js';
import type { MeanScores, Performance } from './outcome.js';
import { levelsTitle } from './variants.js';

const TITLES = { aucPr: 'AUC-PR', auroc: 'AUROC', f4: 'F4', precision: 'Precision', recall: 'Recall' };
export type Metric = keyof typeof TITLES;
export const ALL_METRICS = Object.keys(TITLES) as Metric[];
export const ABLATION_METRICS = ALL_METRICS.slice(0, 3);

export const formatShare = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;

export function scoreCell(figure: Estimate | number | null | undefined, format = formatScore): Cell {
  const isEstimate = typeof figure === 'object' && figure !== null;
  return estimateCell(isEstimate ? figure : { value: figure ?? null, low: null, high: null }, format);
}

export function metricColumns(metrics: readonly Metric[]): Column[] {
  return metrics.map((metric) => column(TITLES[metric]));
}

export function metricCells(scores: MeanScores | null, metrics: readonly Metric[]): Cell[] {
  return metrics.map((metric) => scoreCell(scores?.[metric]));
}

/** A variant or a rule, as a row of a table. */
interface Contender {
  readonly label: string;
  readonly performance: Performance;
  readonly episodes: number | null;
}

/** Variants that inject at the same levels share their test episodes, and so their rules' scores. */
export function rulesOf(detections: readonly Detection[]): Contender[] {
  const injections = Map.groupBy(detections, ({ settings }) => levelsTitle(settings).toLowerCase());
  return [...injections].flatMap(([levels, [{ test }]]) => {
    const { rules, episodes } = test;
    const suffix = injections.size > 1 ? `, ${levels}` : '';
    return rules
      ? RULES.map((rule) => ({ label: RULE_TITLES[rule] + suffix, performance: rules[rule], episodes }))
      : [];
  });
}

export function contendersOf(detections: readonly Detection[]): Contender[] {
  const variants = detections.map(({ label, test }) => ({ label, performance: test.model, episodes: test.episodes }));
  return [...variants, ...rulesOf(detections)];
}
