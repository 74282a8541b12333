import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { useModelLook } from '@/models/model-look';
import { useModelTitle } from '@/models/model-titles';
import { CurveChart } from './curve-chart';
import styles from './curves.module.css';
import type { LiveRun, PriceRun } from './live-runs';
import { tracesOf } from './traces';
import type { LoadedCurves } from './use-curves';

interface Props {
  runs: readonly PriceRun[];
  curves: LoadedCurves;
  gridSearch: boolean;
  /** Otherwise each run has only its leading trial. */
  everyTrial?: boolean;
  withTraining: boolean;
  kept?: number;
}

/** Loss and validation F1 of runs on one stock. */
export function Curves({ runs, curves, gridSearch, everyTrial, withTraining, kept }: Props): ReactNode {
  const [titleOf, lookOf] = [useModelTitle(), useModelLook()];
  const traces = runs
    .flatMap((run) => tracesOf(run, curves.byRun.get(run.id) ?? [], lookOf(run.model), gridSearch))
    .filter(({ leads }) => leads || everyTrial);
  if (traces.length === 0) return <EmptyCurves runs={runs} curves={curves} />;
  const models = [...new Set(traces.map(({ run }) => run.model!))];
  const chart = {
    kept,
    caption: [
      `${runs[0].stock}, k = ${runs[0].horizon}`,
      runs.some(({ seed }) => seed !== runs[0].seed) && 'a line for each seed',
      runs.some(({ cutShort }) => cutShort) && 'cut short',
    ]
      .filter(Boolean)
      .join(', '),
    legend: models.map((model) => ({ title: titleOf(model), ...lookOf(model) })),
  };
  return (
    <div className={styles.charts}>
      <CurveChart traces={traces} measure={withTraining ? 'losses' : 'validationLoss'} {...chart} />
      <CurveChart traces={traces} measure="f1" {...chart} />
    </div>
  );
}

export function EmptyCurves({ runs, curves }: { runs: readonly LiveRun[]; curves: LoadedCurves }): ReactNode {
  const haveCome = runs.every(({ id }) => curves.byRun.has(id));
  return <p className={styles.waiting}>{curves.error ?? (haveCome ? whyEmpty(runs) : 'Loading…')}</p>;
}

function whyEmpty(runs: readonly LiveRun[]): string {
  if (runs.every(hasEnded)) return 'Training ended before its first validation.';
  return runs.some(({ status }) => status === 'running')
    ? 'Waiting for the first validation…'
    : 'Waiting in the queue…';
}
