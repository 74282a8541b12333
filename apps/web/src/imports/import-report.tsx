import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { FatesTable } from '@/stocks/fates-table';
import { ZONE_SOURCES } from '@/stocks/sources';
import { StockFacts } from '@/stocks/stock-facts';
import { sortStocks } from '@/stocks/stock-fields';
import { Caveats } from '@/ui/badge';
import { countOf } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import type { Import } from './import-operations';

const STOCKS_PER_PAGE = 5;

function summarise({ stocks, reorderedTicks, brokerNames, sectors }: Import): string {
  const changed = stocks.filter(({ addedDays, replacedDays }) => addedDays + replacedDays > 0).length;
  const sentences = [
    changed > 0 && `Data was stored for ${countOf(changed, 'stock')}.`,
    changed === 0 && stocks.length > 0 && 'These days were already stored.',
    reorderedTicks > 0 && `Out of order in the files, and stored in order of time: ${countOf(reorderedTicks, 'row')}.`,
    brokerNames > 0 && `Names were read for ${countOf(brokerNames, 'broker')}.`,
    sectors > 0 && `Sectors were read for ${countOf(sectors, 'stock')}, whether stored yet or not.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function ImportReport({ outcome, onMore }: { outcome: Import; onMore: () => void }): ReactNode {
  const stocks = sortStocks(outcome.stocks);
  const simulated = outcome.fileNames.length === 0;
  const [page, pager] = usePage('stocks', stocks, STOCKS_PER_PAGE);
  return (
    <>
      <Notice tone="good" title={simulated ? 'Simulation finished' : 'Import finished'}>
        {summarise(outcome)}
      </Notice>
      {page.map((stock) => (
        <Panel
          key={stock.symbol}
          title={stock.symbol}
          controls={
            <>
              <Caveats simulated={stock.simulated} />
              <Link href={routes.stock(stock.symbol)}>View its books and quality</Link>
            </>
          }
        >
          <p>
            {stock.sector && `${stock.sector} · `} {countOf(stock.addedDays, 'day')} added, {stock.unchangedDays}{' '}
            already stored, {stock.replacedDays} replaced.
          </p>
          <StockFacts stock={stock} zoneDetail={ZONE_SOURCES[stock.zoneSource]} />
          {stock.replacedDaysUsedBy.length > 0 && <FatesTable fates={stock.replacedDaysUsedBy} />}
        </Panel>
      ))}
      {pager}
      <Row>
        <Link className="button primary" href={routes.launch(stocks.map(({ symbol }) => symbol))}>
          Launch an experiment
        </Link>
        <button onClick={onMore}>{simulated ? 'Simulate another market' : 'Import more files'}</button>
      </Row>
    </>
  );
}
