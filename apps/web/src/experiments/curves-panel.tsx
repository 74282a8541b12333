import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { Curves, CurvesLegend } from '@/runs/curves';
import styles from '@/runs/curves.module.css';
import type { LiveRun } from '@/runs/live-runs';
import { Caveats } from '@/ui/badge';
import { Columns } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { useHorizon } from './horizon-choice';

const STOCKS_PER_PAGE = 4;

/** A pair of charts for each stock, a few stocks at a time, starting from those in training. */
export function CurvesPanel({ runs }: { runs: readonly LiveRun[] }): ReactNode {
  const [horizon, horizonControl] = useHorizon(runs);
  const shown = runs.filter((run) => run.horizon === horizon);
  const stocks = [...Map.groupBy(shown, ({ stock }) => stock)];
  const training = runs.find((run) => !hasEnded(run))?.stock;
  const [page, pager] = usePage(
    'stocks',
    stocks,
    STOCKS_PER_PAGE,
    stocks.findIndex(([stock]) => stock === training),
  );
  return (
    <Panel title="Training curves" controls={horizonControl}>
      <CurvesLegend runs={shown} />
      <Columns>
        {page.map(([stock, ofStock]) => (
          <div key={stock} className={styles.stock}>
            <h3>
              {stock} <Caveats simulated={ofStock[0].simulated} cutShort={ofStock.some(({ cutShort }) => cutShort)} />
            </h3>
            <Curves runs={ofStock} heightPx={page.length > 1 ? 180 : 260} />
          </div>
        ))}
      </Columns>
      {pager}
    </Panel>
  );
}
