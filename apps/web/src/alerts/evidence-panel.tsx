import { useMemo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceArea, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, BARE_AXIS, GRID, TOOLTIP } from '@/charts/chart-style';
import chartStyles from '@/charts/charts.module.css';
import { Keyed, Legend } from '@/charts/legend';
import { DASHES } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { formatDecimal, formatScore } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { formatMilliClock } from './alert-fields';
import type { OpenedAlert } from './alert-query';
import styles from './alerts.module.css';
import { depthCells, priceStep } from './depth-cells';
import { DepthShades, ORDER_MARKS, OrderMarks } from './depth-layers';

const Y_AXIS = { ...BARE_AXIS, width: 56, interval: 0 };
const LINE = { dot: false, activeDot: false, isAnimationActive: false };
const TIME_LABELS = 8;

export function EvidencePanel({ alert: { evidence, threshold, zone, events } }: { alert: OpenedAlert }): ReactNode {
  const { books, scores, flaggedStart, flaggedEnd, orders } = evidence;
  const cells = useMemo(() => depthCells(books), [books]);
  const step = priceStep(cells);
  const largestSize = cells.reduce((most, { size }) => Math.max(most, size), 0);
  const rows = books.map(({ bids, asks }, tick) => ({
    tick,
    score: scores[tick],
    mid: (Number(bids[0].price) + Number(asks[0].price)) / 2,
  }));

  const prices = [...new Set(cells.map(({ price }) => price))];
  const [low, high] = [Math.min(...prices) - step / 2, Math.max(...prices) + step / 2];
  const priceAxis = roundTicks([low, high], 8, step);
  const clockAt = (tick: unknown): string => formatMilliClock(books[Number(tick)].time, zone);
  const timeTicks = Array.from({ length: TIME_LABELS }, (_, at) =>
    Math.floor(((at + 0.5) * books.length) / TIME_LABELS),
  );
  const chart = { responsive: true, data: rows, syncId: 'evidence', margin: { top: 8, right: 8, bottom: 0, left: 0 } };
  const timeAxis = (
    <XAxis
      {...AXIS}
      type="number"
      dataKey="tick"
      domain={[0, books.length]}
      ticks={[...new Set(timeTicks)]}
      tickFormatter={clockAt}
      minTickGap={16}
      interval="equidistantPreserveStart"
    />
  );
  const span = { x1: flaggedStart, x2: flaggedEnd, stroke: 'var(--warning)', fill: 'var(--warning)' };

  return (
    <Panel title="Evidence">
      <figure className={chartStyles.chart}>
        <figcaption className={styles.caption}>
          <small>Depth by price</small>
          <Legend>
            {(['bid', 'ask'] as const).map((side) => (
              <span key={side}>
                {side === 'bid' ? 'Bids' : 'Asks'} 0
                <span className={styles.ramp} style={{ color: `var(--${side})` }} />
                {formatDecimal(largestSize)}
              </span>
            ))}
            <Keyed shape="solid" colour="var(--accent)">
              Mid
            </Keyed>
            {orders &&
              Object.entries(ORDER_MARKS).map(([name, shape]) => (
                <Keyed key={name} shape={shape} colour="var(--ink)">
                  Order {name}
                </Keyed>
              ))}
          </Legend>
        </figcaption>
        <LineChart {...chart} aria-label="Depth heat map" style={{ width: '100%', height: 340 }}>
          {timeAxis}
          <YAxis
            {...Y_AXIS}
            {...priceAxis}
            domain={[low, high]}
            ticks={priceAxis.ticks.filter((price) => price >= low && price <= high)}
          />
          <DepthShades cells={cells} step={step} largestSize={largestSize} />
          <ReferenceArea {...span} fillOpacity={0} strokeWidth={1.5} />
          <Line {...LINE} type="stepAfter" dataKey="mid" name="Mid" stroke="var(--accent)" strokeWidth={1.5} />
          <OrderMarks
            orders={orders?.filter(({ price }) => Number(price) >= low && Number(price) <= high) ?? []}
            ticks={books.length}
          />
          <Tooltip
            {...TOOLTIP}
            labelFormatter={clockAt}
            formatter={(mid) => formatDecimal(Number(Number(mid).toPrecision(12)))}
          />
        </LineChart>
      </figure>
      <figure className={chartStyles.chart}>
        <figcaption className={styles.caption}>
          <small>Score</small>
          <Legend>
            <Keyed shape="dashed" colour="var(--danger)">
              Threshold
            </Keyed>
            <Keyed shape="square" colour="var(--warning)">
              Flagged span
            </Keyed>
          </Legend>
        </figcaption>
        <LineChart {...chart} aria-label="Score over time" style={{ width: '100%', height: 160 }}>
          <CartesianGrid {...GRID} vertical={false} />
          {timeAxis}
          <YAxis {...Y_AXIS} {...roundTicks([...scores, threshold], 4, 0.001)} />
          <ReferenceArea {...span} fillOpacity={0.12} />
          <ReferenceLine y={threshold} stroke="var(--danger)" strokeDasharray={DASHES} />
          <Line {...LINE} dataKey="score" name="Score" stroke="var(--ink)" strokeWidth={1.5} />
          <Tooltip {...TOOLTIP} labelFormatter={clockAt} formatter={(score) => formatScore(Number(score))} />
        </LineChart>
      </figure>
      <Note>
        Each {orders ? 'event' : 'snapshot'} gets the same width, so time runs unevenly. Shade follows the square root
        of size. Only the levels that the detector read are shown.
        {flaggedEnd - flaggedStart < events &&
          ' This alert is long, so only its start is drawn. Its orders are all listed.'}
      </Note>
    </Panel>
  );
}
