import type { Prisma } from '../generated/client.js';

export const WITH_STOCKS = {
  stocks: { select: { stock: { select: { id: true, symbol: true, sector: true, simulated: true } } } },
} as const;

type RunStocks = Prisma.RunGetPayload<{ select: typeof WITH_STOCKS }>['stocks'];

/** By code unit: a pool's order decides its result, so it must not follow a database's collation. */
export function bySymbol(a: { symbol: string }, b: { symbol: string }): number {
  return Number(a.symbol > b.symbol) - Number(a.symbol < b.symbol);
}

export function stocksOf(run: { stocks: RunStocks }): RunStocks[number]['stock'][] {
  return run.stocks.map(({ stock }) => stock).sort(bySymbol);
}
