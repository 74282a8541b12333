import type { ReactNode } from 'react';
import { FEED_TITLES } from '@/detection/feeds';
import { MOST_STOCKS, type Stock } from '@/stocks/stock-fields';
import { Caveats } from '@/ui/badge';
import { Checkbox, toggled } from '@/ui/checkbox';
import { countOf, formatCount } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import type { Selection } from './selection';
import styles from './stock-picker.module.css';

interface Props {
  stocks: readonly Stock[];
  selection: Selection;
  onChange: (selection: Selection) => void;
}

export function StockPicker({ stocks, selection, onChange }: Props): ReactNode {
  const sectors = [...Map.groupBy(stocks, ({ sector }) => sector)].sort(
    ([a], [b]) => Number(a === null) - Number(b === null) || (a ?? '').localeCompare(b ?? ''),
  );
  const box = (members: readonly Stock[], label: ReactNode, sector?: string | null): ReactNode => {
    const symbols = members.map(({ symbol }) => symbol);
    const ticked = symbols.filter((symbol) => selection.symbols.includes(symbol)).length;
    return (
      <Checkbox
        key={symbols[0]}
        checked={ticked === symbols.length || (ticked > 0 && 'some')}
        onChange={(checked) =>
          onChange({
            symbols: toggled(selection.symbols, symbols, checked),
            sectors: toggled(selection.sectors, sector ? [sector] : [], checked),
          })
        }
      >
        {label}
      </Checkbox>
    );
  };
  return (
    <Panel title="Stocks" controls={box(stocks, 'All stocks')}>
      <div className={styles.sectors}>
        {sectors.map(([sector, members]) => (
          <div key={sector ?? ''} role="group" aria-label={sector ?? 'No sector'}>
            {box(members, <strong>{sector ?? 'No sector'}</strong>, sector)}
            <div className={styles.stocks}>
              {members.map((stock) =>
                box(
                  [stock],
                  <>
                    {stock.symbol} <Caveats simulated={stock.simulated} />
                    <small>
                      {countOf(stock.days, 'day')}, {countOf(stock.ticks, 'tick')},{' '}
                      {FEED_TITLES[stock.feed].toLowerCase()},{' '}
                      {stock.queues > 0 ? countOf(stock.brokers, 'broker') : 'no queues'}
                    </small>
                  </>,
                ),
              )}
            </div>
          </div>
        ))}
      </div>
      {stocks.length === MOST_STOCKS && (
        <Note>
          These are the first {formatCount(MOST_STOCKS)} stocks. Launch on others with <code>lobscope run</code>.
        </Note>
      )}
    </Panel>
  );
}
