import { useSearchParams } from 'next/navigation';
import { useMemo } from 'react';
import type { Grouping } from '@/scores/groupings';
import type { UrlValues } from '@/ui/url-state';

export interface LaunchedStock {
  readonly symbol: string;
  readonly sector: string | null;
  readonly simulated: boolean;
}

/** The part of an experiment that its page is about: all of it, a sector or a stock. */
export interface Scope {
  readonly by: Grouping;
  /** The symbol or sector. Null for stocks with no sector, and for all. */
  readonly group: string | null;
  readonly stocks: readonly LaunchedStock[];
  /** For filters. Undefined where it is all of them. */
  readonly symbols: string[] | undefined;
}

/** What was chosen within one scope means nothing in the next. */
const CLEARED = { run: null, by: null, curvesOf: null, groupsPage: null, runsPage: null, trainingsPage: null };

/** An empty sector stands for stocks that have none. */
export function scopeValues(by: Grouping, group: string | null = null): UrlValues {
  return { ...CLEARED, sector: by === 'sector' ? (group ?? '') : null, stock: by === 'stock' ? group : null };
}

/** An address that names no stock or sector of the experiment shows all of it. */
export function useScope(all: readonly LaunchedStock[]): Scope {
  const query = useSearchParams();
  const [sector, stock] = [query.get('sector'), query.get('stock')];
  return useMemo(() => {
    const [by, group] = stock === null ? (['sector', sector || null] as const) : (['stock', stock] as const);
    const stocks = all.filter((each) => (stock === null ? (each.sector ?? '') === sector : each.symbol === stock));
    if (stocks.length === 0) return { by: 'all', group: null, stocks: all, symbols: undefined };
    return { by, group, stocks, symbols: stocks.map(({ symbol }) => symbol) };
  }, [all, sector, stock]);
}
