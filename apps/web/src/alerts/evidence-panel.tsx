import { useMemo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceArea, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID, TOOLTIP } from '@/charts/chart-style';
import { Figure, type LegendEntry } from '@/charts/figure';
import { Legend } from '@/charts/legend';
import { DASHES, LINE_DASHES } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { formatDecimal, formatScore } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { useNarrow } from '@/ui/use-narrow';
import { formatMilliClock } from './alert-fields';
import type { OpenedAlert } from './alert-query';
import { depthCells, priceStep } from './depth-cells';
import { DepthKeys, DepthShades, ORDER_MARKS, OrderMarks } from './depth-layers';

const Y_AXIS = { ...BARE_AXIS, width: 72, interval: 0 };
const LINE = { dot: false, activeDot: false, isAnimationActive: false };
const TIME_LABELS = 8;

const SPAN_KEY: LegendEntry = { title: 'Flagged span', shape: 'dotted', colour: 'var(--ink)' };
const ORDER_KEYS = Object.entries(ORDER_MARKS).map(([name, shape]) => ({
  title: `Order ${name}`,
  shape,
  colour: 'var(--ink)',
}));
const SCORE_KEYS: LegendEntry[] = [
  { title: 'Score', shape: 'solid', colour: 'var(--ink)' },
  { title: 'Threshold', shape: 'dashed', colour: 'var(--danger)' },
  SPAN_KEY,
];

const leftTitle = (value: string): object => ({
  ...BARE_AXIS.tick,
  value,
  angle: -90,
  position: 'insideLeft',
  offset: 8,
  style: { textAnchor: 'middle' },
});

export function EvidencePanel({ alert }: { alert: OpenedAlert }): ReactNode {
  const { evidence, threshold, zone, events, simulated, scan } = alert;
  const isNarrow = useNarrow();
  const name = `alert ${alert.rank} in ${alert.stock}`;
  const caption = `${alert.stock}, alert ${alert.rank}`;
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
      height={42}
      label={axisTitle(isNarrow ? 'Time' : `Time on ${alert.date} (${zone}), by ${orders ? 'event' : 'snapshot'}`)}
      interval="equidistantPreserveStart"
    />
  );
  const span = {
    x1: flaggedStart,
    x2: flaggedEnd,
    stroke: 'var(--ink)',
    strokeDasharray: LINE_DASHES.dotted,
    fill: 'var(--ink)',
  };

  return (
    <Panel title="Evidence">
      <Figure
        label={`Depth around ${name}`}
        caption={caption}
        simulated={simulated}
        legend={[{ title: 'Mid-price', shape: 'solid', colour: 'var(--ink)' }, SPAN_KEY, ...(orders ? ORDER_KEYS : [])]}
      >
        <Legend>
          <DepthKeys largestSize={largestSize} />
        </Legend>
        <LineChart {...chart} aria-label="Depth heat map" style={{ width: '100%', height: 360 }}>
          {timeAxis}
          <YAxis
            {...Y_AXIS}
            {...priceAxis}
            label={leftTitle('Price')}
            domain={[low, high]}
            ticks={priceAxis.ticks.filter((price) => price >= low && price <= high)}
          />
          <DepthShades cells={cells} step={step} largestSize={largestSize} />
          <ReferenceArea {...span} fillOpacity={0} strokeWidth={1.5} />
          <Line {...LINE} type="stepAfter" dataKey="mid" name="Mid" stroke="var(--ink)" strokeWidth={1.5} />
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
      </Figure>
      <Figure
        label={`Score around ${name}`}
        caption={caption}
        simulated={simulated || scan.simulated}
        legend={SCORE_KEYS}
      >
        <LineChart {...chart} aria-label="Score over time" style={{ width: '100%', height: 180 }}>
          <CartesianGrid {...GRID} vertical={false} />
          {timeAxis}
          <YAxis {...Y_AXIS} {...roundTicks([...scores, threshold], 4, 0.001)} label={leftTitle('Score')} />
          <ReferenceArea {...span} fillOpacity={0.06} strokeWidth={1.5} />
          <ReferenceLine y={threshold} stroke="var(--danger)" strokeDasharray={DASHES} />
          <Line {...LINE} dataKey="score" name="Score" stroke="var(--ink)" strokeWidth={1.5} />
          <Tooltip {...TOOLTIP} labelFormatter={clockAt} formatter={(score) => formatScore(Number(score))} />
        </LineChart>
      </Figure>
      <Note>
        Each {orders ? 'event' : 'snapshot'} gets the same width, so time runs unevenly. Shade follows the square root
        of size. Only the levels that the detector read are shown.
        {flaggedEnd - flaggedStart < events && ' This alert is long, so only its start is drawn.'}
      </Note>
    </Panel>
  );
}
