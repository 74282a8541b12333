import { useState, type ReactNode } from 'react';
import { TICK_SOURCES, ZONE_SOURCES } from '@/stocks/sources';
import { sortStocks } from '@/stocks/stock-fields';
import { Badge } from '@/ui/badge';
import { Fact, Facts } from '@/ui/facts';
import { countOf, formatDecimal } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { FirstRows } from './first-rows';
import styles from './preview.module.css';
import type { Preview, PreviewedStock } from './use-import-preview';

const stateOf = ({ stored }: PreviewedStock): ReactNode =>
  stored ? <Badge tone="neutral">Already stored</Badge> : <Badge tone="accent">New</Badge>;
const tickOf = ({ tick }: PreviewedStock): string => (tick === null ? 'Not known yet' : formatDecimal(tick));
const tickSourceOf = ({ tickSource }: PreviewedStock): string | undefined =>
  tickSource ? TICK_SOURCES[tickSource] : undefined;

const COLUMNS: Column<PreviewedStock>[] = [
  {
    title: 'Stock',
    exported: ({ symbol, stored }) => ({ Stock: symbol, 'Already stored': stored }),
    cell: (stock) => (
      <>
        {stock.symbol} {stateOf(stock)}
      </>
    ),
  },
  {
    title: 'Time zone',
    exported: ({ zone }) => zone,
    cell: ({ zone, zoneSource }) => (
      <>
        {zone} <small>{ZONE_SOURCES[zoneSource]}</small>
      </>
    ),
  },
  {
    title: 'Tick size',
    exported: ({ tick }) => tick,
    cell: (stock) => (
      <>
        {tickOf(stock)} <small>{tickSourceOf(stock)}</small>
      </>
    ),
  },
  { title: 'Levels', kind: 'number', cell: ({ levels }) => levels },
];

function StockSummary({ stock }: { stock: PreviewedStock }): ReactNode {
  return (
    <Facts>
      <Fact name="Stock">
        {stock.symbol} {stateOf(stock)}
      </Fact>
      <Fact name="Time zone" detail={ZONE_SOURCES[stock.zoneSource]}>
        {stock.zone}
      </Fact>
      <Fact name="Tick size" detail={tickSourceOf(stock)}>
        {tickOf(stock)}
      </Fact>
      <Fact name="Depth">{stock.levels && countOf(stock.levels, 'level')}</Fact>
    </Facts>
  );
}

export function StocksPanel({ preview }: { preview: Preview }): ReactNode {
  const { whole, omittedFiles, omittedStocks } = preview;
  const [symbol, setSymbol] = useState('');
  const stocks = sortStocks(preview.stocks);
  const shown = stocks.find((stock) => stock.symbol === symbol) ?? stocks.at(0);
  if (!shown) return null;
  return (
    <Panel title="Preview">
      {stocks.length === 1 ? (
        <StockSummary stock={shown} />
      ) : (
        <>
          <div className={styles.scrolls}>
            <Table label="Stocks" columns={COLUMNS} items={stocks} keyOf={(stock) => stock.symbol} />
          </div>
          <label className={styles.inline}>
            First rows of
            <select value={shown.symbol} onChange={({ target }) => setSymbol(target.value)}>
              {stocks.map((stock) => (
                <option key={stock.symbol} value={stock.symbol}>
                  {stock.symbol}
                </option>
              ))}
            </select>
          </label>
        </>
      )}
      <FirstRows stock={shown} />
      <Note>
        {whole
          ? 'Every row was read.'
          : 'This is from the start of the files alone. Later rows may hold more stocks or faults, or change a tick size.'}
        {omittedFiles > 0 && ` Not looked at: ${countOf(omittedFiles, 'file')}.`}
        {omittedStocks > 0 && ` Not listed: ${countOf(omittedStocks, 'stock')}.`}
      </Note>
    </Panel>
  );
}
