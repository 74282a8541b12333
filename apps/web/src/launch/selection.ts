import type { Stock } from '@/stocks/stock-fields';

export interface Selection {
  readonly symbols: readonly string[];
  /** Those that were ticked as a whole. */
  readonly sectors: readonly string[];
}

export type ListedStock = Pick<Stock, 'symbol' | 'sector'>;

export const NOTHING_SELECTED: Selection = { symbols: [], sectors: [] };

/** A sector stays in the spec while all of its stocks are ticked, and they are then not named one by one. */
export function selectionSpec(
  selection: Selection,
  stored: readonly ListedStock[],
): { stocks?: string[]; sectors?: string[] } {
  const ticked = new Set(selection.symbols);
  const members = Map.groupBy(stored, ({ sector }) => sector);
  const sectors = selection.sectors.filter((name) => members.get(name)?.every(({ symbol }) => ticked.has(symbol)));
  const whole = new Set<string | null>(sectors);
  const apart = new Set(stored.flatMap(({ symbol, sector }) => (whole.has(sector) ? [] : symbol)));
  const stocks = selection.symbols.filter((symbol) => apart.has(symbol));
  return { ...(stocks.length > 0 && { stocks }), ...(sectors.length > 0 && { sectors }) };
}

/** What a spec's stocks and sectors tick. Symbols that are not stored stay, so that the form can say so. */
export function selectionOf(stocks: string[], sectors: string[], stored: readonly ListedStock[]): Selection {
  const whole = new Set<string | null>(sectors);
  const members = stored.flatMap(({ symbol, sector }) => (whole.has(sector) ? symbol : []));
  return { symbols: [...new Set([...stocks, ...members])], sectors: [...new Set(sectors)] };
}

export function without(symbols: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return symbols.filter((symbol) => !excluded.has(symbol));
}
