'use client';

import Link from 'next/link';
import { useEffect, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { NoStocks } from '@/stocks/no-stocks';
import { Caveats } from '@/ui/badge';
import { EmptyState, NotFound } from '@/ui/empty-state';
import { countOf } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { pushUrlValues, setUrlValues, useUrlText } from '@/ui/url-state';
import { Choice } from './choice';
import { DayView } from './day-view';
import { OpeningQuery, type Day, type Stock } from './queries';
import { NO_VIEW } from './use-view';

const TITLE = 'Book explorer';

const SymbolsQuery = graphql(`
  query ExplorerSymbols($limit: Int) {
    stocks(limit: $limit) {
      symbol
    }
  }
`);

export function ExplorerPage(): ReactNode {
  const symbol = useUrlText('symbol');
  return symbol ? <StockExplorer symbol={symbol} /> : <FirstStock />;
}

function FirstStock(): ReactNode {
  const query = useData(SymbolsQuery, { limit: 1 });
  const symbol = query.data?.stocks[0]?.symbol;
  useEffect(() => {
    if (symbol) setUrlValues({ symbol });
  }, [symbol]);
  return (
    <>
      <PageHeader title={TITLE} />
      <Loaded from={query}>{() => !symbol && <NoStocks />}</Loaded>
    </>
  );
}

function StockExplorer({ symbol }: { symbol: string }): ReactNode {
  const [date, time, run, scan] = [useUrlText('date'), useUrlText('time'), useUrlText('run'), useUrlText('scan')];
  const choice = date || time ? { date: date || null, time: time || null } : { run, scan };
  const query = useData(OpeningQuery, { stock: symbol, ...choice, hasTime: Boolean(time) });
  return (
    <Loaded from={query}>
      {({ stock, bookDay: day }) =>
        stock ? (
          <>
            <Header stock={stock} day={day} />
            {day ? (
              <DayView key={day.id} stock={stock} day={day} onReplaced={query.refetch} />
            ) : (
              <Panel>
                <EmptyState title="No books on that day">Choose one of the days that are stored.</EmptyState>
              </Panel>
            )}
          </>
        ) : (
          <NotFound what="stock" />
        )
      }
    </Loaded>
  );
}

function Header({ stock, day }: { stock: Stock; day: Day | null }): ReactNode {
  const listed = useData(SymbolsQuery, {}).data?.stocks.map(({ symbol }) => symbol) ?? [];
  const dates = stock.tradingDays.map(({ date }) => date);
  return (
    <PageHeader
      parent={<Link href={routes.stock(stock.symbol)}>← {stock.symbol}</Link>}
      title={TITLE}
      badges={<Caveats simulated={stock.simulated} />}
      summary={
        day && `${countOf(day.ticks, 'tick')} of ${countOf(day.levels, 'level')}, on the clock of ${stock.zone}.`
      }
      actions={
        <>
          <Choice
            label="Stock"
            value={stock.symbol}
            onChange={(symbol) => pushUrlValues({ ...NO_VIEW, symbol, date: null, run: null, scan: null })}
          >
            {[...new Set([...listed, stock.symbol])].map((symbol) => (
              <option key={symbol} value={symbol}>
                {symbol}
              </option>
            ))}
          </Choice>
          <Choice label="Day" value={day?.date ?? ''} onChange={(date) => pushUrlValues({ ...NO_VIEW, date })}>
            {!day && <option value="">…</option>}
            {dates.map((date) => (
              <option key={date}>{date}</option>
            ))}
          </Choice>
        </>
      }
    />
  );
}
