import type { ReactNode } from 'react';
import { Figure, type LegendEntry } from '@/charts/figure';
import { countOf, formatCount } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { ALERT_COLOUR } from './alert-layer';
import { BookChart } from './book-chart';
import { formatDuration } from './day-clock';
import { columnsIn } from './locate';
import type { AlertSpan, Predictions } from './overlay-queries';
import { Overview } from './overview';
import type { Scene } from './scene';

/** As the server has it. */
const DRAWN_LEVELS = 50;
const AXIS_TITLES = { clock: 'Clock', ticks: 'Ticks' };

function describeColumns({ picture, day }: Scene): string {
  const { axis, width, firstTicks, lastTicks, firstNs, lastNs } = picture;
  const joined = [...firstTicks.keys()].filter((at) => lastTicks[at] > firstTicks[at]);
  const depth = day.levels > DRAWN_LEVELS ? ` The best ${DRAWN_LEVELS} levels are drawn.` : '';
  if (joined.length === 0) return `Every tick is drawn.${depth}`;
  const extent = axis === 'clock' ? formatDuration(width) : countOf(width, 'tick');
  const areTied = axis === 'clock' && joined.every((at) => firstNs[at] === lastNs[at]);
  return (
    `A column is ${extent} wide, and shows the book at its last tick. The line passes through the lowest and ` +
    `highest mid-price of all its ticks, so no spike is lost.${depth}` +
    (areTied ? ' Some of these ticks share a time: choose Ticks to part them.' : '')
  );
}

interface Props {
  scene: Scene;
  isBusy: boolean;
  alerts?: readonly AlertSpan[];
  run?: { title: string; predictions?: Predictions; simulated: boolean };
  /** What there is to say of the overlays. */
  children?: ReactNode;
}

export function ChartPanel({ scene, isBusy, alerts, run, children }: Props): ReactNode {
  const { stock, day, view, picture, range, isWhole, moves } = scene;
  const [first, last] = columnsIn(picture, range);
  const legend: (LegendEntry | false | undefined)[] = [
    { title: 'Mid-price', shape: 'solid', colour: 'var(--ink)' },
    picture.unusableTicks.some(Boolean) && { title: 'Unusable ticks', shape: 'bar', colour: 'var(--ink-soft)' },
    alerts && { title: 'Alert', shape: 'diamond', colour: ALERT_COLOUR },
    run && { title: 'Up', shape: 'bar', colour: 'var(--model-deeplob)' },
    run && { title: 'Down', shape: 'bar', colour: 'var(--model-other-0)' },
  ];
  return (
    <Panel
      title="Depth"
      controls={
        <>
          <Segmented
            label="Axis"
            choices={['clock', 'ticks'] as const}
            titleOf={(axis) => AXIS_TITLES[axis]}
            value={view.axis}
            onChange={moves.changeAxis}
          />
          <button aria-label="Zoom in" onClick={moves.zoomIn}>
            +
          </button>
          <button aria-label="Zoom out" aria-disabled={isWhole} onClick={moves.zoomOut}>
            −
          </button>
          <button onClick={moves.showSingleTicks}>Single ticks</button>
          <button aria-disabled={isWhole} onClick={moves.showWholeDay}>
            Whole day
          </button>
        </>
      }
    >
      <Figure
        label={`Depth of ${stock.symbol} on ${day.date}`}
        caption={run ? `${stock.symbol}, ${run.title}` : stock.symbol}
        legend={legend.filter((entry) => typeof entry === 'object')}
        simulated={stock.simulated || Boolean(run?.simulated)}
      >
        <BookChart
          scene={scene}
          hasLanes={Boolean(run)}
          predictions={run?.predictions}
          alerts={alerts}
          isBusy={isBusy}
        />
      </Figure>
      <Overview scene={scene} />
      {children}
      <Note>
        Ticks {formatCount(picture.firstTicks[first])} to {formatCount(picture.lastTicks[last])} of{' '}
        {formatCount(day.ticks)}. {describeColumns(scene)}
      </Note>
      <Note>
        Click to place the cursor. Drag, scroll or pinch to zoom; swipe, or drag with Shift, to move. On the chart, ←
        and → step the cursor, with Shift they move the range, + and − zoom, and 0 shows the whole day.
      </Note>
    </Panel>
  );
}
