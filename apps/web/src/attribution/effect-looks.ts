import type { LegendEntry } from '@/charts/figure';
import { seriesColour } from '@/charts/series-colour';
import type { Effect } from './queries';

export type Kind = 'Broker' | 'Firm' | 'Group';

export function nameOf(kind: Kind, { name, brokers: [number] }: Effect): string {
  if (kind !== 'Broker') return name ?? '';
  return [String(number), name ?? (number === 0 && 'undisclosed')].filter(Boolean).join(' ');
}

const TRUTH = 'informed (simulator’s truth)';

/** A flag fills the marker, and the truth shapes it, so neither rests on colour. */
const LOOKS: readonly LegendEntry[] = [
  { title: 'Flagged', shape: 'dot', colour: seriesColour(0) },
  { title: 'Not flagged', shape: 'ring', colour: 'var(--baseline-majority)' },
  { title: `Flagged, and ${TRUTH}`, shape: 'gem', colour: seriesColour(1) },
  { title: `Not flagged, but ${TRUTH}`, shape: 'diamond', colour: seriesColour(1) },
];

export function lookOf({ flagged, trulyInformed, brokers }: Effect): LegendEntry {
  return LOOKS[2 * Number(trulyInformed === brokers.length && brokers.length > 0) + Number(!flagged)];
}

export function legendOf(effects: readonly Effect[]): LegendEntry[] {
  const used = new Set(effects.map(lookOf));
  return LOOKS.filter((look) => used.has(look));
}

export function inMillibits({ value, low, high }: Effect['rise']): Effect['rise'] {
  const scaled = (bits: number | null): number | null => bits && 1000 * bits;
  return { value: scaled(value), low: scaled(low), high: scaled(high) };
}
