import { graphql, type ResultOf } from '@/api/graphql';
import { compareNames } from '@/ui/format';

export const StockFields = graphql(`
  fragment StockFields on Stock {
    symbol
    sector
    simulated
    days
    firstDay
    lastDay
    ticks
    unusableTicks
    levels
    events
    feed
    queues
    queueDays
    brokers
    tick
    tickSource
    zone
  }
`);

export type Stock = ResultOf<typeof StockFields>;

export function sortStocks<Item extends { symbol: string }>(stocks: readonly Item[]): Item[] {
  return stocks.toSorted((a, b) => compareNames(a.symbol, b.symbol));
}

export const StocksQuery = graphql(
  `
    query Stocks($limit: Int, $offset: Int) {
      stocks(limit: $limit, offset: $offset) {
        ...StockFields
        importerIds
      }
    }
  `,
  [StockFields],
);
