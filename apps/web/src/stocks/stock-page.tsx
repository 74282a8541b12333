'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Caveats } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { Columns, Note, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { useUrlText } from '@/ui/url-state';
import { BookPanel } from './book-panel';
import { DaysPanel } from './days-panel';
import { DeletionPanel } from './deletion-panel';
import { QualityPanel } from './quality-panel';
import { StockFacts } from './stock-facts';
import { StockFields } from './stock-fields';

const StockQuery = graphql(
  `
    query Stock($symbol: String!) {
      stock(symbol: $symbol) {
        ...StockFields
        importerIds
        informedBrokers
        labelledDays
        tradingDays {
          date
          ticks
          unusableTicks
          levels
          queues
        }
      }
    }
  `,
  [StockFields],
);

export function StockPage(): ReactNode {
  const symbol = useUrlText('symbol');
  const query = useData(StockQuery, { symbol });
  return (
    <Loaded from={query}>
      {({ stock }) =>
        stock ? (
          <StockView key={stock.symbol} stock={stock} onChanged={query.refetch} />
        ) : (
          <>
            <NotFound what="stock" />
            <Note>If it was deleted, its results are still with their experiments and scans.</Note>
          </>
        )
      }
    </Loaded>
  );
}

interface Props {
  stock: NonNullable<ResultOf<typeof StockQuery>['stock']>;
  onChanged: () => void;
}

function StockView({ stock, onChanged }: Props): ReactNode {
  const router = useRouter();
  const viewer = useViewer();
  const { symbol, tradingDays, informedBrokers } = stock;
  const askedDate = useUrlText('day');
  const day = tradingDays.find(({ date }) => date === askedDate) ?? tradingDays[0];
  // With its queues, the book needs the whole width.
  const Layout = stock.queues > 0 ? Fragment : Columns;
  return (
    <>
      <PageHeader
        parent={<Link href={routes.stocks}>← Stocks</Link>}
        title={symbol}
        badges={<Caveats simulated={stock.simulated} />}
        summary={stock.sector}
        actions={
          <>
            <Link className="button" href={routes.explorer({ symbol, date: day.date })}>
              Open in the explorer
            </Link>
            {viewer.mayWork && (
              <Link className="button primary" href={routes.launch([symbol])}>
                Launch an experiment
              </Link>
            )}
          </>
        }
      />
      <Panel>
        <StockFacts stock={stock} />
        {informedBrokers && (
          <Note>
            {informedBrokers.length > 0
              ? `Informed brokers, which know this stock’s value: ${informedBrokers.toSorted((a, b) => a - b).join(', ')}. The models are not told which they are.`
              : 'No broker number marks an informed trader in this market.'}
          </Note>
        )}
        <Row>
          <ExportButtons data="books" what="books" query={{ stock: symbol }} />
          {stock.queues > 0 && <ExportButtons data="queues" what="queues" query={{ stock: symbol }} />}
          {stock.events > 0 && <ExportButtons data="events" what="order events" query={{ stock: symbol }} />}
        </Row>
      </Panel>
      <QualityPanel
        key={`${stock.days} ${stock.queueDays}`}
        symbol={symbol}
        simulated={stock.simulated}
        hasLabels={stock.labelledDays > 0}
      />
      <Layout>
        <BookPanel key={`${symbol} ${day.date}`} stock={stock} day={day} />
        <DaysPanel days={tradingDays} shown={day} simulated={stock.simulated} />
      </Layout>
      {stock.importerIds.some((id) => viewer.mayChange(id)) && (
        <DeletionPanel
          stock={stock}
          onDeleted={({ wholeStock }) => (wholeStock ? router.replace(routes.stocks) : onChanged())}
        />
      )}
    </>
  );
}
