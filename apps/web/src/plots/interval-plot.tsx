import type { ReactNode } from 'react';
import { LINE_DASHES, Marker } from '@/charts/marker';
import { roundTicks, type RoundTicks } from '@/charts/round-ticks';
import { AXIS_PX, LABEL_LINE_PX, LANE_PX, layOutPanes, type PaneBox } from './pane-layout';
import { excludesZero, figureText, type Lane, type Pane } from './panes';
import styles from './plots.module.css';
import { shorten } from './text-fit';
import { useWidth } from './use-width';

const TICK_SPACING_PX = 58;
const CAP_PX = 3;
/** Of the figures' range, on either side. */
const MARGIN = 0.08;
const LEAST_SPAN = 0.02;

interface Props {
  label: string;
  panes: readonly Pane[];
  /** Whether all panes have the same rows, which need then be named only once. */
  sharesRows?: boolean;
}

/** Figures as dots with their intervals, in one SVG that arranges its panes to suit its width. */
export function IntervalPlot({ label, panes, sharesRows = false }: Props): ReactNode {
  const [ref, widthPx, isSaved] = useWidth();
  const boxes = layOutPanes(panes, widthPx, sharesRows, isSaved);
  const heightPx = Math.max(...boxes.map(({ top, rowEdges }) => top + rowEdges.at(-1)! + AXIS_PX));
  return (
    <div ref={ref} className={styles.frame}>
      {widthPx > 0 && (
        <svg className={styles.plot} width="100%" height={heightPx} role="img" aria-label={label}>
          {panes.map((pane, at) => (
            <PaneView key={at} pane={pane} box={boxes[at]} />
          ))}
        </svg>
      )}
    </div>
  );
}

function axisOf({ rows, isDifference }: Pane, widthPx: number): RoundTicks {
  const values = rows
    .flatMap(({ lanes }) => lanes)
    .flatMap(({ estimate: { value, low, high }, thresholds = [], from = null }) => [
      ...[value, low, high, from],
      ...thresholds.map((threshold) => threshold.value),
    ])
    .filter((value) => value !== null);
  if (isDifference) values.push(0);
  // The axis hugs the figures, since whole ticks at its ends could leave them half of its length.
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(MARGIN * (high - low), (LEAST_SPAN - (high - low)) / 2);
  const domain: [number, number] = [low - margin, high + margin];
  const { ticks, tickFormatter } = roundTicks(domain, Math.max(5, widthPx / TICK_SPACING_PX), LEAST_SPAN);
  return { domain, tickFormatter, ticks: ticks.filter((tick) => tick >= domain[0] && tick <= domain[1]) };
}

function PaneView({ pane, box }: { pane: Pane; box: PaneBox }): ReactNode {
  const { left, top, width, plotLeft, plotRight, labels, rowEdges } = box;
  const { ticks, domain, tickFormatter } = axisOf(pane, plotRight - plotLeft);
  const xOf = (value: number): number =>
    plotLeft + ((plotRight - plotLeft) * (value - domain[0])) / (domain[1] - domain[0]);
  const bottom = rowEdges.at(-1)!;
  const hasGroups = pane.rows.some((_, at) => rowEdges[at + 1] - rowEdges[at] > 2 * LANE_PX);
  return (
    <g transform={`translate(${left} ${top})`}>
      {pane.rows.map(({ label, lanes, onOpen }, at) => {
        const [rowTop, end] = [rowEdges[at], rowEdges[at + 1]];
        const start = rowTop + (labels === 'above' ? LABEL_LINE_PX : 0);
        const middle = (start + end) / 2;
        return (
          <g key={at}>
            {hasGroups && at > 0 && <line x2={width} y1={rowTop} y2={rowTop} stroke="var(--line)" />}
            {ticks.map((tick) => (
              <line
                key={tick}
                {...{ x1: xOf(tick), x2: xOf(tick), y1: start, y2: end }}
                stroke={pane.isDifference && tick === 0 ? 'var(--ink-soft)' : 'var(--line)'}
              />
            ))}
            {labels !== 'none' && (
              <text y={labels === 'above' ? start - 6 : middle} dy="0.35em">
                {shorten(label, box.labelWidth)}
              </text>
            )}
            {lanes.map((lane, place) => {
              const y = middle + (place - (lanes.length - 1) / 2) * LANE_PX;
              const span = [place === 0 ? start : y - LANE_PX / 2, place === lanes.length - 1 ? end : y + LANE_PX / 2];
              return <LaneView key={place} {...{ pane, box, lane, xOf, y, span }} />;
            })}
            <rect
              data-transient
              className={onOpen && styles.opener}
              {...{ y: rowTop, width, height: end - rowTop, fill: 'transparent' }}
              onClick={onOpen}
            >
              <title>{onOpen ? `Open ${label}` : label}</title>
            </rect>
          </g>
        );
      })}
      <line x1={plotLeft} x2={plotRight} y1={bottom} y2={bottom} stroke="var(--line-strong)" />
      <g textAnchor="middle" fill="var(--ink-soft)">
        {ticks.map((tick) => (
          <text key={tick} x={xOf(tick)} y={bottom + 16}>
            {tick === 0 ? 0 : tickFormatter(tick).replace('-', '−')}
          </text>
        ))}
        <text x={labels === 'above' ? width / 2 : (plotLeft + plotRight) / 2} y={bottom + 35}>
          {shorten(pane.axis, labels === 'above' ? width : 2 * width - plotLeft - plotRight)}
        </text>
      </g>
    </g>
  );
}

interface LaneProps {
  pane: Pane;
  box: PaneBox;
  lane: Lane;
  xOf: (value: number) => number;
  y: number;
  /** From where to where its thresholds reach, so that they join those of its neighbours. */
  span: readonly number[];
}

function LaneView({ pane, box, lane, xOf, y, span: [y1, y2] }: LaneProps): ReactNode {
  const { estimate, shape, colour, thresholds = [], from = null } = lane;
  const { value, low, high } = estimate;
  const text = figureText(pane, lane);
  return (
    <>
      {from !== null && value !== null && (
        <path d={`M${xOf(from)} ${y}H${xOf(value)}`} stroke={colour} strokeWidth={LANE_PX} strokeOpacity={0.3} />
      )}
      {thresholds.map(
        ({ value, line, colour }) =>
          value !== null && (
            <line
              key={line}
              {...{ x1: xOf(value), x2: xOf(value), y1, y2, stroke: colour, strokeWidth: 1.5 }}
              strokeDasharray={LINE_DASHES[line]}
              strokeDashoffset={y1}
            />
          ),
      )}
      {low !== null && high !== null && (
        <path
          d={`M${xOf(low)} ${y - CAP_PX}v${2 * CAP_PX}m0 ${-CAP_PX}H${xOf(high)}m0 ${-CAP_PX}v${2 * CAP_PX}`}
          {...{ stroke: colour, strokeWidth: 1.5, fill: 'none' }}
        />
      )}
      {value !== null && <Marker shape={shape} colour={colour} x={xOf(value)} y={y} />}
      <text x={box.plotRight + 14} y={y} dy="0.35em">
        <tspan fontWeight={pane.isDifference && excludesZero(estimate) ? 650 : undefined}>{text.value}</tspan>
        {box.withIntervals && <tspan fill="var(--ink-soft)"> {text.interval}</tspan>}
      </text>
    </>
  );
}
