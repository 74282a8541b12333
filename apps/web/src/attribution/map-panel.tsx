import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { Marker } from '@/charts/marker';
import { shorten } from '@/plots/text-fit';
import styles from '@/plots/plots.module.css';
import { useWidth } from '@/plots/use-width';
import { formatShare } from '@/ui/format';
import { Note } from '@/ui/layout';
import { clamp } from '@/ui/numbers';
import { Panel } from '@/ui/panel';
import { legendOf, lookOf, nameOf } from './effect-looks';
import { placeLabels } from './map-labels';
import type { Effect, Result } from './queries';

const LABEL = 'Map of the brokers’ embeddings';
const MARGIN_PX = { left: 52, right: 12, top: 10, bottom: 44 };
const TICK_SPACING_PX = 80;
const MOST_NAME_PX = 170;
/** The leaders of the ranking, and as many of those furthest from the centre. */
const NAMED = 12;

export function MapPanel({ result, simulated }: { result: Result; simulated: boolean }): ReactNode {
  if (result.brokers.length === 0) return null;
  return (
    <Panel title="What the model learned of each broker">
      <Figure label={LABEL} legend={legendOf(result.brokers)} simulated={simulated}>
        <EmbeddingMap brokers={result.brokers} shares={result.mapShares} />
      </Figure>
      <Note>
        The first two principal components of the learned embeddings, over all of the runs. The model treats neighbours
        alike. The map comes from the training days, and the flags from the test days. Point at a broker for its name.
      </Note>
    </Panel>
  );
}

function EmbeddingMap({ brokers, shares }: { brokers: readonly Effect[]; shares: readonly number[] }): ReactNode {
  const [ref, widthPx] = useWidth();
  const heightPx = clamp(0.6 * widthPx, 320, 480);
  const [left, right, top, bottom] = [
    MARGIN_PX.left,
    widthPx - MARGIN_PX.right,
    MARGIN_PX.top,
    heightPx - MARGIN_PX.bottom,
  ];
  const scaleOf = (axis: 'x' | 'y', range: number[]): ReturnType<typeof scaleLinear<number>> => {
    const values = brokers.map((broker) => broker[axis]!);
    return scaleLinear([Math.min(...values) - 0.2, Math.max(...values) + 0.2], range);
  };
  const [xOf, yOf] = [scaleOf('x', [left, right]), scaleOf('y', [bottom, top])];
  const outermost = brokers.toSorted((a, b) => Math.hypot(b.x!, b.y!) - Math.hypot(a.x!, a.y!));
  const labels = placeLabels(
    [...new Set([...brokers.slice(0, NAMED), ...outermost.slice(0, NAMED)])].map((broker) => ({
      text: shorten(nameOf('Broker', broker), MOST_NAME_PX),
      x: xOf(broker.x!),
      y: yOf(broker.y!),
    })),
    [left, right],
  );
  const prominence = ({ flagged, trulyInformed }: Effect): number => Number(flagged) + (trulyInformed ?? 0);
  const titleOf = (axis: number): string => `Component ${axis + 1} (${formatShare(shares[axis])} of the variance)`;
  const tickText = (tick: number): string => String(tick).replace('-', '−');
  return (
    <div ref={ref} className={styles.frame}>
      {widthPx > 0 && (
        <svg className={styles.plot} width="100%" height={heightPx} role="img" aria-label={LABEL}>
          <g fill="var(--ink-soft)" textAnchor="middle">
            {xOf.ticks((right - left) / TICK_SPACING_PX).map((tick) => (
              <g key={tick} transform={`translate(${xOf(tick)} 0)`}>
                <line y1={top} y2={bottom} stroke="var(--line)" />
                <text y={bottom + 16}>{tickText(tick)}</text>
              </g>
            ))}
            {yOf.ticks((bottom - top) / TICK_SPACING_PX).map((tick) => (
              <g key={tick} transform={`translate(0 ${yOf(tick)})`}>
                <line x1={left} x2={right} stroke="var(--line)" />
                <text x={left - 6} dy="0.35em" textAnchor="end">
                  {tickText(tick)}
                </text>
              </g>
            ))}
            <text x={(left + right) / 2} y={bottom + 36}>
              {titleOf(0)}
            </text>
            <text transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`}>{titleOf(1)}</text>
          </g>
          {brokers
            .toSorted((a, b) => prominence(a) - prominence(b))
            .map((broker) => (
              <g key={broker.rank}>
                <title>{`${nameOf('Broker', broker)}, ranked ${broker.rank}`}</title>
                <Marker {...lookOf(broker)} x={xOf(broker.x!)} y={yOf(broker.y!)} />
              </g>
            ))}
          {labels.map(({ text, x, y }, at) => (
            <text key={at} {...{ x, y }} dy="0.35em" stroke="var(--surface)" strokeWidth={3} paintOrder="stroke">
              {text}
            </text>
          ))}
        </svg>
      )}
    </div>
  );
}
