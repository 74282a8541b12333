import type { Grouping } from './contrasts.js';
import type { Estimate } from './sampled.js';
import { count, formatGain, formatScore } from './wording.js';

export type Verdict = 'ahead' | 'behind' | 'unclear' | 'untested';

/** All that a difference's interval supports. Its size alone never decides. */
export function verdictOf({ low, high }: Estimate): Verdict {
  if (low === null || high === null) return 'untested';
  if (low > 0) return 'ahead';
  return high < 0 ? 'behind' : 'unclear';
}

/** What follows the subject, like "beats X by 0.031 in F1 (95% interval 0.020 to 0.042)". It needs an interval. */
export function describeDifference(difference: Estimate, rival: string, measure?: string): string {
  const [value, low, high] = [difference.value!, difference.low!, difference.high!];
  const unit = measure ? ` in ${measure}` : '';
  const margin = (size: number, least: number, most: number): string =>
    `${rival} by ${formatScore(size)}${unit} (95% interval ${formatScore(least)} to ${formatScore(most)})`;
  switch (verdictOf(difference)) {
    case 'ahead':
      return `beats ${margin(value, low, high)}`;
    case 'behind':
      return `trails ${margin(-value, -high, -low)}`;
    default:
      return `cannot be told apart from ${rival}${unit} (${formatGain(value)}, 95% interval ${formatGain(low)} to ${formatGain(high)})`;
  }
}

interface Subject {
  readonly by: Grouping;
  readonly group: string | null;
  readonly stocks: readonly string[];
  readonly simulated: boolean;
}

/** Like "4 stocks in Banks (simulated)". */
export function describeStocks({ by, group, stocks, simulated }: Subject): string {
  const sector = by !== 'sector' ? '' : group === null ? ' with no sector' : ` in ${group}`;
  const name = stocks.length === 1 ? stocks[0] : count(stocks.length, 'stock') + sector;
  return simulated ? `${name} (simulated)` : name;
}

/** The opening of a summary, with what its figures rest on. */
export function describeBasis(
  place: string,
  { usedRuns, plannedRuns }: { usedRuns: number; plannedRuns: number },
  { seeds, cutShort }: { seeds: number; cutShort: boolean },
): string {
  const limits = [seeds === 1 && 'one seed', cutShort && 'training cut short'].filter(Boolean).join(' and ');
  const share = `From ${usedRuns.toLocaleString('en-US')} of ${count(plannedRuns, 'run')}, on`;
  return `${usedRuns < plannedRuns ? share : 'On'} ${place}${limits && `, with ${limits}`}`;
}
