import { useMemo, type ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { useWidth } from '@/plots/use-width';
import { clamp } from '@/ui/numbers';
import { DayAxis } from './axes';
import styles from './explorer.module.css';
import { GestureArea } from './gesture-area';
import { midPath, plotOf } from './plot';
import { midRange } from './price-frame';
import { OverviewQuery } from './queries';
import { around, positionAt, spanOf, wholeDay } from './range';
import type { Scene } from './scene';

const HEIGHT_PX = 48;
const AXIS_PX = 22;
const MARGIN_PX = 14;
/** However far the view is zoomed in, its window can be seen and caught. */
const LEAST_WINDOW_PX = 8;

/** The whole day's mid-price, with a window on the range that is shown. */
export function Overview({ scene: { stock, day, view, clock, isWhole, moves } }: { scene: Scene }): ReactNode {
  const { axis, range } = view;
  const columns = useData(OverviewQuery, { stock: day.stock, date: day.date, axis }).data?.bookDay?.columns;
  const [measured, outerPx] = useWidth();
  const widthPx = Math.max(1, outerPx - 2 * MARGIN_PX);
  const { plot, path } = useMemo(() => {
    const mids = columns?.axis === axis ? columns : undefined;
    const plot = plotOf(
      widthPx,
      HEIGHT_PX,
      wholeDay(axis, day),
      mids ? midRange(mids, stock.tick) : { low: 0, high: 1 },
    );
    const within = { ...plot, y: (price: number) => clamp(plot.y(price), 0, HEIGHT_PX) };
    return { plot, path: mids && midPath(mids, within) };
  }, [columns, axis, day, widthPx, stock.tick]);
  const whole = plot.range;
  const windowPx = Math.max(LEAST_WINDOW_PX, plot.x(range.to) - plot.x(range.from));
  const windowLeft = (plot.x(range.from) + plot.x(range.to) - windowPx) / 2;

  return (
    <div ref={measured} className={styles.chart} role="img" aria-label="The whole day, with the shown range marked">
      <svg width={outerPx} height={HEIGHT_PX + AXIS_PX}>
        <g transform={`translate(${MARGIN_PX} 1)`}>
          <rect
            x={windowLeft}
            width={windowPx}
            height={HEIGHT_PX}
            fill="var(--accent)"
            fillOpacity={0.12}
            stroke="var(--accent)"
          />
          <path data-layer="overview" d={path} fill="none" stroke="var(--ink-soft)" />
          <g transform={`translate(0 ${HEIGHT_PX})`}>
            <DayAxis axis={axis} plot={plot} clock={clock} />
          </g>
        </g>
      </svg>
      <GestureArea
        box={{ left: MARGIN_PX, top: 0, width: widthPx, height: HEIGHT_PX }}
        pans={(_, share) =>
          !isWhole && Math.abs(share * widthPx - windowLeft - windowPx / 2) < windowPx / 2 + LEAST_WINDOW_PX
        }
        isWhole={isWhole}
        onPick={(share) => moves.show(around(positionAt(whole, share), spanOf(range)), axis)}
        onSelect={(from, to) => moves.show({ from: positionAt(whole, from), to: positionAt(whole, to) }, axis)}
        onPan={(share) => moves.pan((share * spanOf(whole)) / spanOf(range))}
      />
    </div>
  );
}
