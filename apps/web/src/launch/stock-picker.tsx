import { useState, type ReactNode } from 'react';
import { FEED_TITLES } from '@/detection/feeds';
import type { Stock } from '@/stocks/stock-fields';
import { Caveats } from '@/ui/badge';
import { Checkbox } from '@/ui/checkbox';
import { compareNames, countOf, formatCount } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import type { Selection } from './selection';
import styles from './stock-picker.module.css';

/** Up to this many are all listed. Of more, each sector shows a few, and there is a search. */
const FEW_STOCKS = 30;
const FIRST_OF_SECTOR = 4;
const MORE_OF_SECTOR = 100;

interface Props {
  stocks: readonly Stock[];
  selection: Selection;
  onChange: (selection: Selection) => void;
  /** Notices about the selection. */
  children?: ReactNode;
}

export function StockPicker({ stocks, selection, onChange, children }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [shownCounts, setShownCounts] = useState(new Map<string | null, number>());
  const ticked = new Set(selection.symbols);
  const countTicked = (some: readonly Stock[]): number => some.filter(({ symbol }) => ticked.has(symbol)).length;
  const wanted = search.trim().toLowerCase();
  const found = stocks.filter(({ symbol, sector }) => `${symbol}\n${sector ?? ''}`.toLowerCase().includes(wanted));
  const sectors = [...Map.groupBy(found, ({ sector }) => sector)].sort(
    ([a], [b]) => Number(a === null) - Number(b === null) || compareNames(a ?? '', b ?? ''),
  );

  function tick(members: readonly Stock[], checked: boolean, wholeSector?: string | null): void {
    const changed = new Set(members);
    const isTicked = (stock: Stock): boolean => (changed.has(stock) ? checked : ticked.has(stock.symbol));
    const broken = new Set(stocks.flatMap((stock) => (isTicked(stock) ? [] : [stock.sector])));
    onChange({
      symbols: stocks.filter(isTicked).map(({ symbol }) => symbol),
      sectors: [...new Set(selection.sectors.concat(wholeSector ?? []))].filter((name) => !broken.has(name)),
    });
  }

  const box = (members: readonly Stock[], label: ReactNode, sector?: string | null): ReactNode => {
    const count = countTicked(members);
    return (
      <Checkbox
        checked={count > 0 && (count === members.length || 'some')}
        onChange={(on) => tick(members, on, sector)}
      >
        {label}
      </Checkbox>
    );
  };

  const controls = (
    <>
      {stocks.length > FEW_STOCKS && (
        <input
          type="search"
          aria-label="Find a stock or sector"
          placeholder="Find a stock or sector"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // Enter would send the form that holds the picker.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <small role="status">
        {formatCount(countTicked(stocks))} of {formatCount(stocks.length)} chosen
      </small>
      {found.length > 0 && box(found, wanted ? `All ${formatCount(found.length)} found` : 'All stocks')}
    </>
  );
  return (
    <Panel title="Stocks" controls={controls}>
      {children}
      {found.length === 0 && <small>No symbol or sector has “{search.trim()}”.</small>}
      <div className={styles.sectors}>
        {sectors.map(([sector, members]) => {
          const shown = found.length <= FEW_STOCKS ? FEW_STOCKS : (shownCounts.get(sector) ?? FIRST_OF_SECTOR);
          const hidden = members.slice(shown);
          const showMore = (): void => setShownCounts(new Map(shownCounts).set(sector, shown + MORE_OF_SECTOR));
          return (
            <div key={sector ?? ''} role="group" aria-label={sector ?? 'No sector'}>
              {box(members, <strong>{sector ?? 'No sector'}</strong>, sector)}
              <div className={styles.stocks}>
                {members.slice(0, shown).map((stock) => (
                  <div key={stock.symbol}>{box([stock], <StockLabel stock={stock} />)}</div>
                ))}
                {hidden.length > 0 && (
                  <Row>
                    <button type="button" onClick={showMore}>
                      Show more
                    </button>
                    <small>
                      {countOf(hidden.length, 'other')}, {formatCount(countTicked(hidden))} chosen
                    </small>
                  </Row>
                )}
              </div>
            </div>
          );
        })}
      </div>
    </Panel>
  );
}

function StockLabel({ stock: { symbol, simulated, days, ticks, feed, queues, brokers } }: { stock: Stock }): ReactNode {
  return (
    <>
      {symbol} <Caveats simulated={simulated} />
      <small>
        {countOf(days, 'day')}, {countOf(ticks, 'tick')}, {FEED_TITLES[feed].toLowerCase()},{' '}
        {queues > 0 ? countOf(brokers, 'broker') : 'no queues'}
      </small>
    </>
  );
}
