import type { Stock } from '@/stocks/stock-fields';

export interface Selection {
  readonly symbols: readonly string[];
  /** Those that were ticked as a whole. */
  readonly sectors: readonly string[];
}

/** A sector stays in the spec while all of its stocks are ticked, and they are then not named one by one. */
export function selectionSpec(
  selection: Selection,
  stored: readonly Pick<Stock, 'symbol' | 'sector'>[],
): { stocks?: string[]; sectors?: string[] } {
  const isTicked = ({ symbol }: { symbol: string }): boolean => selection.symbols.includes(symbol);
  const sectors = selection.sectors.filter((name) => stored.filter(({ sector }) => sector === name).every(isTicked));
  const stocks = stored
    .filter((stock) => isTicked(stock) && !sectors.some((name) => name === stock.sector))
    .map(({ symbol }) => symbol);
  return { ...(stocks.length > 0 && { stocks }), ...(sectors.length > 0 && { sectors }) };
}
