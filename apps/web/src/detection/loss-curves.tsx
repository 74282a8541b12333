import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { Legend } from '@/charts/legend';
import { CurveChart } from '@/runs/curve-chart';
import { EmptyCurves, LossKeys } from '@/runs/curves';
import styles from '@/runs/curves.module.css';
import type { SpoofingRun } from '@/runs/live-runs';
import { tracesOf } from '@/runs/traces';
import { useCurves, type Curve } from '@/runs/use-curves';
import { Caveats } from '@/ui/badge';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { modeColour, useMethodTitle } from './method-name';

const TRAININGS_PER_PAGE = 6;

/** A chart for each training, since the losses of two modes are not on one scale. */
export function LossCurvesPanel({ runs, keptStep }: { runs: readonly SpoofingRun[]; keptStep?: number }): ReactNode {
  const titleOf = useMethodTitle();
  const nameOf = (run: SpoofingRun): string =>
    `${run.stock}: ${titleOf({ ...run, detector: undefined })}, seed ${run.seed}`;
  const trained = runs.filter(({ encoder }) => encoder !== 'none');
  // Detectors share a training, and a cancelled one has only the start of its curve.
  const trainings = [...Map.groupBy(trained, nameOf).values()].map(
    (sharing) => sharing.find(({ status }) => status !== 'cancelled') ?? sharing[0],
  );
  const [page, pager] = usePage(
    'trainings',
    trainings,
    TRAININGS_PER_PAGE,
    trainings.findIndex((run) => !hasEnded(run)),
  );
  const curves = useCurves(page);
  const curveOf = (run: SpoofingRun): Curve => curves.byRun.get(run.id) ?? [];
  if (trainings.length === 0) return null;
  return (
    <Panel
      title="Training curves"
      controls={
        <Legend>
          <LossKeys />
        </Legend>
      }
    >
      <div className={styles.trainings}>
        {page.map((run) => (
          <div key={run.id} className={styles.stock}>
            {runs.length > 1 && (
              <h3>
                {nameOf(run)} <Caveats cutShort={run.cutShort} />
              </h3>
            )}
            {curveOf(run).length === 0 ? (
              <EmptyCurves runs={[run]} curves={curves} />
            ) : (
              <CurveChart
                traces={tracesOf(run, curveOf(run), modeColour(run.mode), false)}
                measure="losses"
                along="step"
                kept={keptStep}
                heightPx={page.length > 1 ? 180 : 260}
              />
            )}
          </div>
        ))}
      </div>
      {pager}
      <Note>
        {keptStep !== undefined && 'The dotted line marks the weights that were kept and scored. '}
        The cascade’s pretraining counts among the steps. Only the proposed mode’s loss has a contrastive part by
        default, so the modes’ losses cannot be compared.
      </Note>
    </Panel>
  );
}
