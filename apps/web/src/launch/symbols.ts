import { formatCount } from '@/ui/format';

const MOST_NAMED = 8;

export function someSymbols(symbols: readonly string[]): string {
  const rest = symbols.length > MOST_NAMED ? ` and ${formatCount(symbols.length - MOST_NAMED)} more` : '';
  return symbols.slice(0, MOST_NAMED).join(', ') + rest;
}

export function without(symbols: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return symbols.filter((symbol) => !excluded.has(symbol));
}
