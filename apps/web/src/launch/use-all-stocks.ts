import { useMemo, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useData, type Data } from '@/api/use-data';
import { sortStocks, StockFields, type Stock } from '@/stocks/stock-fields';

/** The most that the server gives in one answer. */
const PAGE_SIZE = 1000;

const StockPageQuery = graphql(
  `
    query StockPage($limit: Int, $offset: Int) {
      stocks(limit: $limit, offset: $offset) {
        ...StockFields
      }
    }
  `,
  [StockFields],
);

/** Every stock, sorted. There is no data until the last page has come. */
export function useAllStocks(): Data<Stock[]> {
  const [fullPages, setFullPages] = useState<Stock[][]>([]);
  const query = useData(StockPageQuery, { limit: PAGE_SIZE, offset: PAGE_SIZE * fullPages.length });
  const page = query.data?.stocks;
  if (page?.length === PAGE_SIZE && page !== fullPages.at(-1)) setFullPages([...fullPages, page]);
  const data = useMemo(() => {
    if (!page || page.length === PAGE_SIZE) return undefined;
    // An import between two pages puts a stock on both.
    return sortStocks([...new Map([...fullPages.flat(), ...page].map((stock) => [stock.symbol, stock])).values()]);
  }, [fullPages, page]);
  return { ...query, data };
}
