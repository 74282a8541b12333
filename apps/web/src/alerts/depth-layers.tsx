import type { ReactNode } from 'react';
import { useXAxisScale, useYAxisScale, ZIndexLayer, DefaultZIndexes } from 'recharts';
import { Marker, type Shape } from '@/charts/marker';
import { formatDecimal } from '@/ui/format';
import type { Order } from './alert-query';
import styles from './alerts.module.css';
import type { DepthCell } from './depth-cells';

/** In a sparse book a tick is too thin to show a shade. */
const LEAST_ROW_PX = 5;
const FAINTEST = 0.1;
const RAMP_STEPS = 12;
const RAMP_STEP_PX = 4;

const opacityOf = (share: number): number => FAINTEST + (1 - FAINTEST) * Math.sqrt(share);

export const ORDER_MARKS = { added: 'dot', cancelled: 'square', traded: 'diamond' } as const satisfies Record<
  string,
  Shape
>;

function useScales(): Record<'x' | 'y', (value: number) => number> {
  const [x, y] = [useXAxisScale(), useYAxisScale()];
  return { x: (tick) => x?.(tick) ?? 0, y: (price) => y?.(price) ?? 0 };
}

interface ShadeProps {
  cells: readonly DepthCell[];
  step: number;
  largestSize: number;
}

export function DepthShades({ cells, step, largestSize }: ShadeProps): ReactNode {
  const { x, y } = useScales();
  const heightPx = Math.max(LEAST_ROW_PX, y(0) - y(step));
  return (
    <g shapeRendering="crispEdges" data-layer="depth">
      {cells.map(({ side, price, size, start, end }, index) => (
        <rect
          key={index}
          x={x(start)}
          y={y(price) - heightPx / 2}
          width={Math.abs(x(end) - x(start))}
          height={heightPx}
          fill={`var(--${side})`}
          fillOpacity={opacityOf(size / largestSize)}
        />
      ))}
    </g>
  );
}

/** What the shades stand for, on each side. */
export function DepthKeys({ largestSize }: Pick<ShadeProps, 'largestSize'>): ReactNode {
  return (['ask', 'bid'] as const).map((side) => (
    <span key={side}>
      {side === 'bid' ? 'Bid' : 'Ask'} size 0
      <svg
        className={styles.ramp}
        width={RAMP_STEPS * RAMP_STEP_PX}
        height={10}
        shapeRendering="crispEdges"
        aria-hidden
      >
        {Array.from({ length: RAMP_STEPS }, (_, at) => (
          <rect
            key={at}
            x={at * RAMP_STEP_PX}
            width={RAMP_STEP_PX}
            height={10}
            fill={`var(--${side})`}
            fillOpacity={opacityOf(at / (RAMP_STEPS - 1))}
          />
        ))}
      </svg>
      {formatDecimal(largestSize)}
    </span>
  ));
}

/** Each order is a line at its price, from where it was added to where it ended. */
export function OrderMarks({ orders, ticks }: { orders: readonly Order[]; ticks: number }): ReactNode {
  const { x, y } = useScales();
  const mark = (shape: Shape, tick: number, price: string): ReactNode => (
    <g transform={`translate(${x(tick)} ${y(Number(price))}) scale(0.7)`}>
      <Marker shape={shape} colour="var(--ink)" />
    </g>
  );
  return (
    <ZIndexLayer zIndex={DefaultZIndexes.scatter}>
      <g data-layer="orders">
        {orders.map(({ price, addedTick, endedTick, ending }, index) => (
          <g key={index}>
            {addedTick !== null && addedTick < ticks && (
              <>
                <path
                  d={`M${x(addedTick)} ${y(Number(price))}H${x(Math.min(endedTick ?? ticks, ticks))}`}
                  stroke="var(--ink)"
                  strokeOpacity={0.35}
                />
                {mark(ORDER_MARKS.added, addedTick, price)}
              </>
            )}
            {endedTick !== null &&
              endedTick < ticks &&
              mark(ORDER_MARKS[ending === 'filled' || ending === 'unknown' ? 'traded' : 'cancelled'], endedTick, price)}
          </g>
        ))}
      </g>
    </ZIndexLayer>
  );
}
