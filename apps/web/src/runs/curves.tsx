import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { Keyed, Legend } from '@/charts/legend';
import { modelColour } from '@/models/model-colour';
import { ModelName } from '@/models/model-name';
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
  heightPx: number;
  kept?: number;
}

/** Loss and validation F1 of runs on one stock. */
export function Curves({ runs, curves, gridSearch, everyTrial, withTraining, ...chart }: Props): ReactNode {
  const traces = runs
    .flatMap((run) => tracesOf(run, curves.byRun.get(run.id) ?? [], modelColour(run.model), gridSearch))
    .filter(({ leads }) => leads || everyTrial);
  if (traces.length === 0) return <EmptyCurves runs={runs} curves={curves} />;
  return (
    <div className={styles.pair}>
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

export function CurvesLegend({ runs, withTraining }: Pick<Props, 'runs' | 'withTraining'>): ReactNode {
  return (
    <Legend>
      {[...new Set(runs.map(({ model }) => model))].map((model) => (
        <ModelName key={model} model={model} />
      ))}
      {withTraining && <LossKeys />}
    </Legend>
  );
}

export function LossKeys(): ReactNode {
  return (
    <>
      <Keyed shape="solid" colour="var(--ink-soft)">
        Validation
      </Keyed>
      <Keyed shape="dashed" colour="var(--ink-soft)">
        Training
      </Keyed>
    </>
  );
}
