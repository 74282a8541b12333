import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { Keyed, Legend } from '@/charts/legend';
import { ModelName } from '@/models/model-name';
import { CurveChart } from './curve-chart';
import styles from './curves.module.css';
import type { LiveRun } from './live-runs';

interface Props {
  runs: readonly LiveRun[];
  heightPx: number;
  keptEpoch?: number;
}

/** Loss and validation F1 of runs on one stock. */
export function Curves({ runs, ...chart }: Props): ReactNode {
  const started = runs.filter(({ curve }) => curve.length > 0);
  if (started.length === 0) return <p className={styles.waiting}>{whyEmpty(runs)}</p>;
  return (
    <div className={styles.pair}>
      <CurveChart runs={started} measure="loss" {...chart} />
      <CurveChart runs={started} measure="f1" {...chart} />
    </div>
  );
}

function whyEmpty(runs: readonly LiveRun[]): string {
  if (runs.every(hasEnded)) return 'Training ended before its first validation.';
  return runs.some(({ status }) => status === 'running')
    ? 'Waiting for the first validation…'
    : 'Waiting in the queue…';
}

export function CurvesLegend({ runs }: { runs: readonly LiveRun[] }): ReactNode {
  return (
    <Legend>
      {[...new Set(runs.map(({ model }) => model))].map((model) => (
        <ModelName key={model} model={model} />
      ))}
      <Keyed shape="solid" colour="var(--ink-soft)">
        Validation
      </Keyed>
      <Keyed shape="dashed" colour="var(--ink-soft)">
        Training
      </Keyed>
    </Legend>
  );
}
