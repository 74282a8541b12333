import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { useModelTitle } from '@/models/model-titles';
import { Curves, CurvesLegend } from '@/runs/curves';
import styles from '@/runs/curves.module.css';
import type { PriceRun } from '@/runs/live-runs';
import { useCurves } from '@/runs/use-curves';
import { Caveats } from '@/ui/badge';
import { Columns, Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';
import { useHorizon } from './horizon-choice';

const STOCKS_PER_PAGE = 4;
const EVERY_MODEL = 'all';

/** Past this many runs in a chart, a second line for each would hide the first. */
const MOST_RUNS_WITH_TRAINING = 3;

/** A pair of charts for each stock, a few stocks at a time, starting from those in training. */
export function CurvesPanel({ runs, gridSearch }: { runs: readonly PriceRun[]; gridSearch: boolean }): ReactNode {
  const [horizon, horizonControl] = useHorizon(runs);
  const titleOf = useModelTitle();
  const models = [...new Set(runs.map((run) => run.model))];
  const choices = models.length > 1 ? [EVERY_MODEL, ...models] : models;
  const [model, setModel] = useUrlChoice('curves', choices);
  const shown = runs.filter((run) => run.horizon === horizon && [EVERY_MODEL, run.model].includes(model));
  const stocks = [...Map.groupBy(shown, ({ stock }) => stock)];
  const withTraining = shown.length <= MOST_RUNS_WITH_TRAINING * stocks.length;
  const training = runs.find((run) => !hasEnded(run))?.stock;
  const [page, pager] = usePage(
    'stocks',
    stocks,
    STOCKS_PER_PAGE,
    stocks.findIndex(([stock]) => stock === training),
  );
  const curves = useCurves(page.flatMap(([, ofStock]) => ofStock));
  return (
    <Panel
      title="Training curves"
      controls={
        <>
          {horizonControl}
          <Segmented
            label="Models shown"
            choices={choices}
            titleOf={(choice) => (choice === EVERY_MODEL ? 'All models' : titleOf(choice))}
            value={model}
            onChange={setModel}
          />
        </>
      }
    >
      <CurvesLegend runs={shown} withTraining={withTraining} />
      <Columns>
        {page.map(([stock, ofStock]) => (
          <div key={stock} className={styles.stock}>
            <h3>
              {stock} <Caveats simulated={ofStock[0].simulated} cutShort={ofStock.some(({ cutShort }) => cutShort)} />
            </h3>
            <Curves
              runs={ofStock}
              curves={curves}
              gridSearch={gridSearch}
              withTraining={withTraining}
              heightPx={page.length > 1 ? 180 : 260}
            />
          </div>
        ))}
      </Columns>
      {pager}
      {gridSearch && (
        <Note>
          Each run shows the chosen trial of its grid search, or until then the latest. Its own page has them all.
        </Note>
      )}
    </Panel>
  );
}
