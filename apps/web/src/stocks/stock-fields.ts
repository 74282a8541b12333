import { graphql, type ResultOf } from '@/api/graphql';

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
    tick
    tickSource
    zone
  }
`);

export type Stock = ResultOf<typeof StockFields>;

/** The most that the server gives in one answer. */
export const MOST_STOCKS = 1000;

export const StocksQuery = graphql(
  `
    query Stocks($limit: Int, $offset: Int) {
      stocks(limit: $limit, offset: $offset) {
        ...StockFields
      }
    }
  `,
  [StockFields],
);
