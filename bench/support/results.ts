import type { Estimate } from '@lobscope/api/reports/estimate-type';
import type { Contrast } from '@lobscope/api/reports/report-types';
import type { Product } from './product.js';

const CONTRASTS = `query ($id: ID!, $by: Grouping!) { experiment(id: $id) { report { contrasts(by: $by) {
  group model reference difference { f1 { value low high } } bitsGained { value low high }
} } } }`;

const TIMES = 'query ($id: ID!) { experiment(id: $id) { createdAt runs(limit: 100) { startedAt finishedAt } } }';

interface Timeline {
  /** From the launch to the end of the last run. */
  readonly experimentSeconds: number;
  /** From the start of the first run to the end of the last. */
  readonly workingSeconds: number;
  /** With loading, validation and scoring. */
  readonly longestRunSeconds: number;
}

/** The gains of an experiment's models over each other. */
export async function contrastsOf(product: Product, id: string, by: 'all' | 'stock'): Promise<Contrast[]> {
  type Data = { experiment: { report: { contrasts: Contrast[] } } };
  const { contrasts } = (await product.graphql<Data>(CONTRASTS, { id, by })).experiment.report;
  return contrasts.filter(({ reference }) => reference !== 'momentum');
}

export function describeContrast({ group, model, reference, difference, bitsGained }: Contrast): string {
  const text = (estimate: Estimate | null): string =>
    `${estimate?.value?.toFixed(4)} (${estimate?.low?.toFixed(4)} to ${estimate?.high?.toFixed(4)})`;
  return `  ${group ?? 'All'}, ${model} over ${reference}: F1 ${text(difference.f1)}, bits a tick ${text(bitsGained)}`;
}

export function includesZero({ low, high }: Estimate): boolean {
  return low !== null && high !== null && low <= 0 && high >= 0;
}

/** Whether a gain is over the margin, with an interval above zero. */
export function isClearlyOver({ value, low }: Estimate, margin: number): boolean {
  return value !== null && low !== null && value > margin && low > 0;
}

/** Of a finished experiment of up to 100 runs, by the clock that this machine's processes share. */
export async function timelineOf(product: Product, id: string): Promise<Timeline> {
  type Data = { experiment: { createdAt: string; runs: { startedAt: string; finishedAt: string }[] } };
  const { createdAt, runs } = (await product.graphql<Data>(TIMES, { id })).experiment;
  const startsMs = runs.map(({ startedAt }) => Date.parse(startedAt));
  const endsMs = runs.map(({ finishedAt }) => Date.parse(finishedAt));
  return {
    experimentSeconds: (Math.max(...endsMs) - Date.parse(createdAt)) / 1000,
    workingSeconds: (Math.max(...endsMs) - Math.min(...startsMs)) / 1000,
    longestRunSeconds: Math.max(...endsMs.map((endMs, at) => endMs - startsMs[at])) / 1000,
  };
}
