import { useId, useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { useWidth } from '@/plots/use-width';
import { useNarrow } from '@/ui/use-narrow';
import { ALERT_STRIP_PX, AlertLayer } from './alert-layer';
import { DayAxis, PriceAxis, priceMarks } from './axes';
import { DepthLayer, SIZE_KEY_PX, SizeKey } from './depth-layer';
import styles from './explorer.module.css';
import { GestureArea } from './gesture-area';
import { columnAt } from './locate';
import type { AlertSpan, Predictions } from './overlay-queries';
import { CHARACTER_PX, plotOf, TEXT } from './plot';
import { LANES_PX, PredictionLanes, PredictionMarks, singleMarks } from './prediction-layer';
import { priceFrame } from './price-frame';
import { holds, positionAt } from './range';
import type { Scene } from './scene';

const RIGHT_PX = 12;
const LANE_TITLE_PX = 64;

interface Props {
  scene: Scene;
  /** While it is true, the lanes keep their room. */
  hasLanes: boolean;
  predictions?: Predictions;
  alerts?: readonly AlertSpan[];
  isBusy: boolean;
}

export function BookChart({ scene, hasLanes, predictions, alerts, isBusy }: Props): ReactNode {
  const { stock, day, picture, range, clock, cursorPosition, moves } = scene;
  const [measured, outerPx] = useWidth();
  const clipId = useId();
  const heightPx = useNarrow() ? 260 : 380;
  const frame = useMemo(() => priceFrame(picture, stock.tick), [picture, stock.tick]);
  const marks = priceMarks(frame, heightPx);
  const left = Math.max(
    hasLanes ? LANE_TITLE_PX : 0,
    26 + CHARACTER_PX * Math.max(...marks.map(({ label }) => label.length)),
  );
  const widthPx = Math.max(1, outerPx - left - RIGHT_PX);
  const plot = useMemo(() => plotOf(widthPx, heightPx, range, frame), [widthPx, heightPx, range, frame]);
  const top = alerts ? ALERT_STRIP_PX : 6;
  const axisTop = heightPx + (hasLanes ? LANES_PX : 0);
  const titleTop = axisTop + (picture.axis === 'clock' ? 35 : 48);
  const singles = predictions ? singleMarks(predictions, picture, plot) : [];

  function onKeyDown(event: KeyboardEvent): void {
    const sideways = (direction: number) => () => (event.shiftKey ? moves.pan(direction / 4) : moves.step(direction));
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: sideways(-1),
      ArrowRight: sideways(1),
      '+': moves.zoomIn,
      '=': moves.zoomIn,
      '-': moves.zoomOut,
      '0': moves.showWholeDay,
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  return (
    <div
      ref={measured}
      className={styles.chart}
      tabIndex={0}
      role="group"
      aria-label="Depth and mid-price. Arrow keys move the cursor, and plus and minus zoom."
      aria-busy={isBusy}
      onKeyDown={onKeyDown}
    >
      <svg width={outerPx} height={top + titleTop + 8 + SIZE_KEY_PX}>
        {outerPx > 0 && (
          <g transform={`translate(${left} ${top})`}>
            <clipPath id={clipId}>
              <rect width={widthPx} height={heightPx} />
            </clipPath>
            <g clipPath={`url(#${clipId})`}>
              <DepthLayer picture={picture} frame={frame} plot={plot} />
              <PredictionMarks marks={singles} />
            </g>
            <rect width={widthPx} height={heightPx} fill="none" stroke="var(--line-strong)" />
            {alerts && <AlertLayer alerts={alerts} picture={picture} plot={plot} clock={clock} />}
            <PriceAxis marks={marks} plot={plot} marginPx={left} />
            {hasLanes && (
              <g transform={`translate(0 ${heightPx})`}>
                <PredictionLanes predictions={predictions} plot={plot} />
              </g>
            )}
            <g transform={`translate(0 ${axisTop})`}>
              <DayAxis axis={picture.axis} plot={plot} clock={clock} picture={picture} />
            </g>
            <text x={widthPx / 2} y={titleTop} textAnchor="middle" {...TEXT}>
              {`${picture.axis === 'clock' ? 'Time' : 'Tick, and time'} on ${day.date} (${stock.zone})`}
            </text>
            <g transform={`translate(0 ${titleTop + 10})`}>
              <SizeKey frame={frame} />
            </g>
            {singles.length > 0 && (
              <text x={6} y={heightPx - 12} {...TEXT}>
                Predicted ▲ up, ■ flat, ▼ down; hollow if wrong
              </text>
            )}
            {cursorPosition !== undefined && holds(range, cursorPosition) && (
              <path
                data-transient
                data-layer="cursor"
                d={`M${plot.x(cursorPosition)} 0V${axisTop}`}
                stroke="var(--ink)"
                strokeDasharray="5 3"
              />
            )}
          </g>
        )}
      </svg>
      <GestureArea
        box={{ left, top, width: widthPx, height: axisTop }}
        pans={({ pointerType, shiftKey }) => pointerType === 'touch' || shiftKey}
        isWhole={scene.isWhole}
        onPick={(share) => moves.pick(picture.lastTicks[columnAt(picture, positionAt(range, share))])}
        onSelect={(from, to) => moves.show({ from: positionAt(range, from), to: positionAt(range, to) }, picture.axis)}
        onPan={(share) => moves.pan(-share)}
        onZoom={moves.zoomAt}
      />
    </div>
  );
}
