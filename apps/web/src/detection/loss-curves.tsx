import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { CurveChart } from '@/runs/curve-chart';
import { EmptyCurves } from '@/runs/curves';
import styles from '@/runs/curves.module.css';
import type { SpoofingRun } from '@/runs/live-runs';
import { tracesOf } from '@/runs/traces';
import { useCurves, type Curve } from '@/runs/use-curves';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { modeColour, useMethodTitle } from './method-name';

const TRAININGS_PER_PAGE = 4;

/** A chart for each training, since the losses of two modes are not on one scale. */
export function LossCurves({ runs, keptStep }: { runs: readonly SpoofingRun[]; keptStep?: number }): ReactNode {
  const titleOf = useMethodTitle();
  const nameOf = (run: SpoofingRun): string =>
    `${run.stocks.length > 1 ? 'Pool' : run.stock}: ${titleOf({ ...run, detector: undefined })}, seed ${run.seed}`;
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
  if (trainings.length === 0) return <p>These runs have no encoder, so nothing is trained step by step.</p>;
  return (
    <>
      <div className={styles.charts}>
        {page.map((run) =>
          curveOf(run).length === 0 ? (
            <div key={run.id}>
              <small>{nameOf(run)}</small>
              <EmptyCurves runs={[run]} curves={curves} />
            </div>
          ) : (
            <CurveChart
              key={run.id}
              traces={tracesOf(run, curveOf(run), { colour: modeColour(run.mode), shape: 'dot' }, false)}
              measure="losses"
              along="step"
              caption={nameOf(run) + (run.cutShort ? ', cut short' : '')}
              kept={keptStep}
            />
          ),
        )}
      </div>
      {pager}
      <Note>
        {keptStep !== undefined && 'The dotted line marks the weights that were kept and scored. '}
        The cascade’s pretraining counts among the steps. Only the proposed mode’s loss has a contrastive part by
        default, so the modes’ losses cannot be compared.
      </Note>
    </>
  );
}
