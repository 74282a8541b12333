'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Badge, Caveats } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { formatCount } from '@/ui/format';
import { Columns, Note, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table } from '@/ui/table';
import { useUrlText } from '@/ui/url-state';
import { BookPanel } from './book-panel';
import { DayLink } from './day-link';
import { DeletionPanel } from './deletion-panel';
import { QualityPanel } from './quality-panel';
import { StockFacts } from './stock-facts';
import { StockFields } from './stock-fields';

const DAYS_PER_PAGE = 12;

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
  const day =
    tradingDays.find(({ date }) => date === askedDate) ?? tradingDays.find(({ ticks }) => ticks > 0) ?? tradingDays[0];
  // With its queues, the book needs the whole width.
  const Layout = stock.queues > 0 ? Fragment : Columns;
  const [days, pager] = usePage('days', tradingDays, DAYS_PER_PAGE, tradingDays.indexOf(day));
  return (
    <>
      <PageHeader
        parent={<Link href={routes.stocks}>← Stocks</Link>}
        title={symbol}
        badges={<Caveats simulated={stock.simulated} />}
        summary={stock.sector}
        actions={
          <>
            {day.ticks > 0 && (
              <Link className="button" href={routes.explorer({ symbol, date: day.date })}>
                Open in the explorer
              </Link>
            )}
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
        {day.ticks > 0 ? (
          <BookPanel key={`${symbol} ${day.date}`} stock={stock} day={day} />
        ) : (
          <Panel title={`Book on ${day.date}`}>
            <p>This day has broker queues, but no books.</p>
          </Panel>
        )}
        <Panel title="Days">
          <Table
            label="Days"
            items={days}
            allItems={() => tradingDays}
            simulated={stock.simulated}
            keyOf={({ date }) => date}
            columns={[
              {
                title: 'Date',
                exported: ({ date }) => date,
                cell: ({ date }) => (
                  <>
                    <DayLink date={date}>{date}</DayLink> {date === day.date && <Badge tone="neutral">Shown</Badge>}
                  </>
                ),
              },
              { title: 'Ticks', kind: 'number', cell: ({ ticks }) => formatCount(ticks) },
              { title: 'Unusable', kind: 'number', cell: ({ unusableTicks }) => formatCount(unusableTicks) },
              {
                title: 'Queues',
                kind: 'number',
                exported: ({ queues }) => queues,
                cell: ({ queues }) => (queues > 0 ? formatCount(queues) : '–'),
              },
              { title: 'Levels', kind: 'number', cell: ({ levels }) => levels },
            ]}
          />
          {pager}
        </Panel>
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
