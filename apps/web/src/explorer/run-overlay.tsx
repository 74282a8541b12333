import Link from 'next/link';
import type { ReactNode } from 'react';
import { useModelTitle } from '@/models/model-titles';
import { routes } from '@/routes';
import { CLASSES } from '@/scores/scores';
import { Badge } from '@/ui/badge';
import { countOf, formatShare } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { sum } from '@/ui/numbers';
import { useNarrow } from '@/ui/use-narrow';
import { ChartPanel } from './chart-panel';
import { CursorPanel } from './cursor-panel';
import styles from './explorer.module.css';
import { describeRun } from './overlay-choice';
import { PredictionsQuery, type AlertSpan, type OverlayRun, type Predictions } from './overlay-queries';
import { outcomeOf, rightIn } from './prediction-layer';
import { rounded } from './range';
import type { Scene } from './scene';
import { useFollowing } from './use-following';

const CLASS_NAMES = CLASSES.map((title) => title.toLowerCase());

interface Props {
  scene: Scene;
  run: OverlayRun;
  isBusy: boolean;
  alerts?: readonly AlertSpan[];
}

/** The chart and the cursor with a run's predictions, which they never wait for. */
export function RunOverlay({ scene, run, isBusy, alerts }: Props): ReactNode {
  const { day, view, picture } = scene;
  const title = describeRun(run, useModelTitle());
  const query = useFollowing(
    PredictionsQuery,
    {
      stock: day.stock,
      date: day.date,
      run: run.id,
      axis: view.axis,
      ...rounded(view.range),
      most: useNarrow() ? 100 : 200,
    },
    ({ bookDay }) => bookDay?.predictions === null,
  );
  const answer = !query.error && query.data?.bookDay?.id === day.id ? query.data.bookDay.predictions : null;
  const predictions = answer?.axis === picture.axis ? answer : undefined;
  return (
    <>
      <ChartPanel
        scene={scene}
        alerts={alerts}
        isBusy={isBusy || (Boolean(answer) && query.fetching)}
        run={{ title, predictions, simulated: run.trainedOnSimulated }}
      >
        {query.error ? (
          <Notice
            tone="danger"
            title="The predictions cannot be shown"
            action={<button onClick={query.refetch}>Try again</button>}
          >
            {query.error}
          </Notice>
        ) : answer ? (
          <Tally scene={scene} run={run} predictions={answer} />
        ) : (
          <Notice tone="neutral">
            Preparing this run’s predictions. The first time takes as long as its test did.
          </Notice>
        )}
      </ChartPanel>
      <CursorPanel scene={scene}>
        {answer && scene.cursor.data && <PredictionAt scene={scene} run={run} tick={scene.cursor.data.number} />}
      </CursorPanel>
    </>
  );
}

function Tally({ scene, run, predictions }: Pick<Props, 'scene' | 'run'> & { predictions: Predictions }): ReactNode {
  const { day, samples, confusions } = predictions;
  if (!day) return <Notice tone="neutral">This run has no test sample on this day.</Notice>;
  const [shown, right] = [samples, confusions.map(rightIn)].map(sum);
  if (shown === 0) {
    const { axis } = scene.view;
    const [from, last] = axis === 'clock' ? [day.firstNs, day.lastNs] : [day.firstTick, day.lastTick];
    const show = (): void => scene.moves.show({ from, to: last + 1 }, axis);
    return (
      <Notice tone="neutral" action={<button onClick={show}>Show its samples</button>}>
        This run has no test sample in this range.
      </Notice>
    );
  }
  return (
    <Note>
      <Link href={routes.run(run.id)}>This run</Link> is right on {formatShare(right / shown)} of the{' '}
      {countOf(shown, 'test sample')} drawn. The lanes give each column’s shares of its samples: up above the line, down
      below it, and the rest flat.
    </Note>
  );
}

function PredictionAt({ scene: { day }, run, tick }: Pick<Props, 'scene' | 'run'> & { tick: number }): ReactNode {
  const variables = { stock: day.stock, date: day.date, run: run.id, from: tick, to: tick + 1, most: 2 };
  const answer = useFollowing(PredictionsQuery, { ...variables, axis: 'ticks' }).data?.bookDay;
  const predictions = answer?.id === day.id ? answer.predictions : null;
  const [counts] = predictions?.confusions ?? [];
  const outcome = counts && outcomeOf(counts);
  return (
    <div className={styles.prediction} role="group" aria-label="Prediction">
      {outcome ? (
        <>
          <div>
            Predicted <strong>{CLASS_NAMES[outcome.predicted]}</strong>, was{' '}
            <strong>{CLASS_NAMES[outcome.actual]}</strong>{' '}
            {outcome.predicted === outcome.actual ? (
              <Badge tone="good">Right</Badge>
            ) : (
              <Badge tone="danger">Wrong</Badge>
            )}
          </div>
          <small>
            {predictions?.probabilities?.[0]
              .map((share, at) => `${CLASS_NAMES[at]} ${formatShare(share)}`)
              .join(' · ') ?? 'This model gave no probabilities.'}
          </small>
        </>
      ) : (
        predictions && <small>This tick is not one of the run’s test samples.</small>
      )}
    </div>
  );
}
