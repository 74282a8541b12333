import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { BrokerQueues } from '@/stocks/broker-queues';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { useUrlText } from '@/ui/url-state';
import { AlertsTable } from './alerts-table';
import { ChartPanel } from './chart-panel';
import { CursorPanel } from './cursor-panel';
import styles from './explorer.module.css';
import { OverlayChoice, OverlayNotices } from './overlay-choice';
import { OverlaysQuery } from './overlay-queries';
import { CursorQuery, PictureQuery, type Day, type Stock } from './queries';
import { rounded } from './range';
import { RunOverlay } from './run-overlay';
import { useScene, type Scene } from './scene';
import { useFollowing } from './use-following';
import { useView } from './use-view';

interface Props {
  stock: Stock;
  day: Day;
  onReplaced: () => void;
}

export function DayView({ stock, day, onReplaced }: Props): ReactNode {
  const [view, change] = useView(day);
  const named = { stock: day.stock, date: day.date };
  const pictures = useFollowing(PictureQuery, { ...named, axis: view.axis, ...rounded(view.range) });
  const ticks = useFollowing(CursorQuery, { ...named, number: view.tick });
  const answer = pictures.data?.bookDay;
  const cursor = { ...ticks, data: ticks.data?.bookDay?.tick };
  const scene = useScene({ stock, day, view, cursor }, answer?.id === day.id ? answer.columns : undefined, change);
  return (
    <Loaded from={pictures}>
      {() =>
        scene ? (
          <SceneView scene={scene} isBusy={pictures.fetching} />
        ) : (
          <Notice tone="warning" action={<button onClick={onReplaced}>Open it again</button>}>
            This day has just been replaced or deleted.
          </Notice>
        )
      }
    </Loaded>
  );
}

/** The overlays are asked for only now, so that the book has not waited behind them. */
function SceneView({ scene, isBusy }: { scene: Scene; isBusy: boolean }): ReactNode {
  const { stock, day } = scene;
  const [runId, scanId] = [useUrlText('run'), useUrlText('scan')];
  const query = useData(OverlaysQuery, { stock: day.stock, date: day.date, run: runId, scan: scanId });
  const overlays = query.data?.bookDay ?? undefined;
  const choice = { runId, scanId, date: day.date, dates: stock.tradingDays.map(({ date }) => date) };
  const run = overlays?.chosenRun.find(
    ({ id, coversDay, readOtherTicks }) => id === runId && coversDay && !readOtherTicks,
  );
  const alerts = overlays?.chosenScan[0]?.id === scanId && overlays.alerts.length > 0 ? overlays.alerts : undefined;
  const time = scene.cursor.data?.snapshot.time;
  return (
    <>
      <div className={styles.choices}>
        <OverlayChoice overlays={overlays} {...choice} />
      </div>
      {query.error && <Loaded from={query}>{() => null}</Loaded>}
      {overlays && !query.fetching && <OverlayNotices overlays={overlays} {...choice} />}
      <div className={styles.layout}>
        {run ? (
          <RunOverlay key={run.id} scene={scene} run={run} isBusy={isBusy} alerts={alerts} />
        ) : (
          <>
            <ChartPanel scene={scene} isBusy={isBusy} alerts={alerts} />
            <CursorPanel scene={scene} />
          </>
        )}
      </div>
      {alerts && <AlertsTable scene={scene} alerts={alerts} />}
      {time && stock.tradingDays.some(({ date, queues }) => date === day.date && queues > 0) && (
        <Panel title="Broker queues at the cursor">
          <div className={styles.queues}>
            <BrokerQueues stock={stock} time={time} />
          </div>
        </Panel>
      )}
    </>
  );
}
