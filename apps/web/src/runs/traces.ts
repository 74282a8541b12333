import type { Look } from '@/models/model-look';
import type { LiveRun } from './live-runs';
import type { Curve } from './use-curves';

/** One line of a chart: a run, or one trial of its grid search. */
export interface Trace extends Look {
  readonly key: string;
  readonly run: LiveRun;
  readonly trial: number;
  readonly points: Curve;
  /** The trial that was chosen, or until then the latest. */
  readonly leads: boolean;
  /** Where its axis ends. */
  readonly end: { epoch: number; step: number };
}

/** Whether a spec, or a run's settings, has several trials for each run. */
export function hasGridSearch({ learningRates, batchSizes }: Record<string, unknown>): boolean {
  return [learningRates, batchSizes].some((values) => Array.isArray(values) && values.length > 1);
}

export function tracesOf(run: LiveRun, curve: Curve, look: Look, gridSearch: boolean): Trace[] {
  const leading = run.chosenTrial ?? curve.at(-1)?.trial;
  return [...Map.groupBy(curve, ({ trial }) => trial)].map(([trial, points]) => {
    const { epoch, step } = points[points.length - 1];
    // While a run trains, the axis reaches the end of its schedule and so holds still. Planned steps span all trials.
    const planned =
      run.status === 'running' && !gridSearch ? Math.round((epoch * run.plannedSteps) / Math.max(1, step)) : 0;
    return {
      key: `${run.id} ${trial}`,
      run,
      ...look,
      trial,
      points,
      leads: trial === leading,
      end: { epoch: Math.max(epoch, planned), step: Math.max(step, run.status === 'running' ? run.plannedSteps : 0) },
    };
  });
}
