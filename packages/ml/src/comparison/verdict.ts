import { formatCount } from '@lobscope/market/wording';
import type { Grouping } from './contrasts.js';
import type { Estimate } from './sampled.js';
import { count, formatBits, formatBitsGain, formatGain, formatScore } from './wording.js';

export type Verdict = 'ahead' | 'behind' | 'unclear' | 'untested';

/** All that a difference's interval supports. Its size alone never decides. */
export function verdictOf({ low, high }: Estimate): Verdict {
  if (low === null || high === null) return 'untested';
  if (low > 0) return 'ahead';
  return high < 0 ? 'behind' : 'unclear';
}

/** How a kind of difference is put in words. */
interface Unit {
  /** After a margin, and after a rival that cannot be told apart. */
  readonly by: string;
  readonly in: string;
  readonly size: (value: number) => string;
  readonly signed: (value: number) => string;
}

/** What follows the subject, like "beats X by 0.031 in F1 (95% interval 0.020 to 0.042)". It needs an interval. */
export function describeDifference(difference: Estimate, rival: string, measure?: string): string {
  const unit = measure ? ` in ${measure}` : '';
  return describeIn({ by: unit, in: unit, size: formatScore, signed: formatGain }, difference, rival);
}

/** Like "beats X by 0.0120 bits a tick (95% interval 0.0080 to 0.0150)". */
export function describeBitsGained(gain: Estimate, rival: string): string {
  return describeIn(
    { by: ' bits a tick', in: ' in bits a tick', size: formatBits, signed: formatBitsGain },
    gain,
    rival,
  );
}

function describeIn(unit: Unit, difference: Estimate, rival: string): string {
  const [value, low, high] = [difference.value!, difference.low!, difference.high!];
  const { size, signed } = unit;
  const margin = (lead: number, least: number, most: number): string =>
    `${rival} by ${size(lead)}${unit.by} (95% interval ${size(least)} to ${size(most)})`;
  switch (verdictOf(difference)) {
    case 'ahead':
      return `beats ${margin(value, low, high)}`;
    case 'behind':
      return `trails ${margin(-value, -high, -low)}`;
    default:
      return `cannot be told apart from ${rival}${unit.in} (${signed(value)}, 95% interval ${signed(low)} to ${signed(high)})`;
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
  const share = `From ${formatCount(usedRuns)} of ${count(plannedRuns, 'run')}, on`;
  return `${usedRuns < plannedRuns ? share : 'On'} ${place}${limits && `, with ${limits}`}`;
}
