import type { StockSummary } from './tables.js';
import { count, list } from './wording.js';

/** A warning limits what may be concluded. A remark says how the figures were made. */
export interface Note {
  readonly isWarning: boolean;
  /** A warning in a few words. */
  readonly title?: string;
  readonly text: string;
}

/** Where it is not text, it does not apply. */
export type Finding = string | false | undefined;

export const ONE_SEED_WARNING = 'With one seed, the intervals leave out the noise of training.';

export function simulatedWarning(stocks: readonly StockSummary[]): string | false {
  const symbols = stocks.filter((stock) => stock.simulated).map(({ symbol }) => symbol);
  return symbols.length > 0 && `Simulated data: ${list(symbols)}. Results on it say nothing about a real market.`;
}

export function cutShortWarning(runNames: readonly string[]): string | false {
  return runNames.length > 0 && `maxSeconds cut ${count(runNames.length, 'run')} short: ${list(runNames)}.`;
}

/** Warnings go by their titles, the most important first. */
export function toNotes(warnings: Record<string, Finding>, remarks: Finding[] = []): Note[] {
  return [
    ...Object.entries(warnings).flatMap(([title, text]) => (text ? [{ isWarning: true, title, text }] : [])),
    ...remarks.flatMap((text) => (text ? [{ isWarning: false, text }] : [])),
  ];
}
