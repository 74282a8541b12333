import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { StockFacts } from '@/stocks/stock-facts';
import { Caveats } from '@/ui/badge';
import { countOf } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import type { ImportedStock } from './import-operations';

const ZONE_SOURCES: Record<string, string> = {
  option: 'as given',
  stored: 'from the stored stock',
  format: 'from the file’s format',
  code: 'from the stock code',
  default: 'the default',
};

export function ImportReport({ stocks, onMore }: { stocks: ImportedStock[]; onMore: () => void }): ReactNode {
  const changed = stocks.some(({ addedDays, replacedDays }) => addedDays + replacedDays > 0);
  return (
    <>
      <Notice tone="good" title="Import finished">
        {changed ? `Books were stored for ${countOf(stocks.length, 'stock')}.` : 'These days were already stored.'}
      </Notice>
      {stocks.map((stock) => (
        <Panel
          key={stock.symbol}
          title={stock.symbol}
          controls={
            <>
              <Caveats simulated={stock.simulated} />
              <Link href={routes.stock(stock.symbol)}>View its books</Link>
            </>
          }
        >
          <p>
            {countOf(stock.addedDays, 'day')} added, {stock.unchangedDays} already stored, {stock.replacedDays}{' '}
            replaced.
          </p>
          <StockFacts stock={stock} zoneDetail={ZONE_SOURCES[stock.zoneSource]} />
        </Panel>
      ))}
      <Row>
        <Link className="button primary" href={routes.launch(stocks.map(({ symbol }) => symbol))}>
          Launch an experiment
        </Link>
        <button onClick={onMore}>Import more files</button>
      </Row>
    </>
  );
}
