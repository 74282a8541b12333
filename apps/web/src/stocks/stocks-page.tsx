'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { allPages } from '@/api/all-pages';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Caveats } from '@/ui/badge';
import { formatCount, formatDays, formatDecimal } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { useUrlIndex } from '@/ui/url-state';
import { COUNT_COLUMNS } from './count-columns';
import { NoStocks } from './no-stocks';
import { KnownSectors, SectorEditor } from './sector-editor';
import { sortStocks, StocksQuery, type Stock } from './stock-fields';

/** Large, since stocks are put in natural order within a page. */
const PAGE_SIZE = 500;

export function StocksPage(): ReactNode {
  const [page, setPage] = useUrlIndex('page');
  const query = useData(StocksQuery, { limit: PAGE_SIZE + 1, offset: page * PAGE_SIZE });
  const client = useClient();
  const viewer = useViewer();
  const columns: Column<Stock & { importerIds: string[] }>[] = [
    {
      title: 'Stock',
      exported: ({ symbol }) => symbol,
      cell: ({ symbol, simulated }) => (
        <>
          <Link href={routes.stock(symbol)}>{symbol}</Link> <Caveats simulated={simulated} />
        </>
      ),
    },
    {
      title: 'Sector',
      exported: ({ sector }) => sector,
      cell: (stock) =>
        stock.importerIds.every((id) => viewer.mayChange(id)) ? (
          <SectorEditor stock={stock} onSaved={query.refetch} />
        ) : (
          (stock.sector ?? '–')
        ),
    },
    {
      title: 'Dates',
      exported: ({ firstDay, lastDay }) => ({ 'First day': firstDay, 'Last day': lastDay }),
      cell: ({ firstDay, lastDay }) => formatDays(firstDay, lastDay),
    },
    { title: 'Days', kind: 'number', cell: ({ days }) => formatCount(days) },
    ...COUNT_COLUMNS,
    { title: 'Brokers', kind: 'number', cell: ({ queues, brokers }) => (queues > 0 ? formatCount(brokers) : '–') },
    { title: 'Levels', kind: 'number', cell: ({ levels }) => levels },
    { title: 'Tick size', kind: 'number', cell: ({ tick }) => formatDecimal(tick) },
  ];
  return (
    <>
      <PageHeader
        title="Stocks"
        summary="Sectors group the stocks in comparisons. Changing one regroups every experiment."
        actions={
          viewer.mayWork &&
          Boolean(query.data?.stocks.length) && (
            <Link className="button" href={routes.import}>
              Import or simulate
            </Link>
          )
        }
      />
      <Loaded from={query}>
        {({ stocks }) =>
          stocks.length === 0 && page === 0 ? (
            <NoStocks />
          ) : (
            <Panel>
              <Table
                label="Stocks"
                columns={columns}
                items={sortStocks(stocks.slice(0, PAGE_SIZE))}
                allItems={() =>
                  allPages(client, StocksQuery, { limit: PAGE_SIZE }, (all) => all.stocks).then(sortStocks)
                }
                simulated={({ simulated }) => simulated}
                keyOf={({ symbol }) => symbol}
              />
              <Pager noun="stocks" page={page} hasNext={stocks.length > PAGE_SIZE} onChange={setPage} />
              <KnownSectors stocks={stocks} />
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}
