import { sum } from '../ui/numbers';
import { figureText, type Pane } from './panes';
import { widestPx } from './text-fit';

export const LANE_PX = 18;
export const AXIS_PX = 42;
export const LABEL_LINE_PX = 18;
const ROW_PADDING_PX = 8;
const GAP_PX = { columns: 14, sideBySide: 28, stacked: 16 };
const LEAST_PLOT_PX = 190;
const LONGEST_LABEL_PX = 280;

export interface PaneBox {
  readonly left: number;
  readonly top: number;
  /** The rest are measured from its own corner. */
  readonly width: number;
  readonly plotLeft: number;
  readonly plotRight: number;
  /** On a phone a row's name has a line of its own. */
  readonly labels: 'beside' | 'above' | 'none';
  readonly labelWidth: number;
  readonly withIntervals: boolean;
  /** Where each row starts, and then where the last ends. */
  readonly rowEdges: readonly number[];
}

/** Whole, so that taking the gap off again cannot leave the widest text a rounding error short. */
const widest = (texts: readonly string[]): number => Math.ceil(widestPx(texts)) + GAP_PX.columns;
const labelsPx = ({ rows }: Pane): number => Math.min(LONGEST_LABEL_PX, widest(rows.map(({ label }) => label)));

function figuresPx(pane: Pane, withIntervals: boolean): number {
  const texts = pane.rows.flatMap(({ lanes }) => lanes.map((lane) => figureText(pane, lane)));
  return widest(texts.map(({ value, interval }) => (withIntervals ? `${value} ${interval}` : value)));
}

function edgesOf(laneCounts: readonly number[], extraPx: number): number[] {
  const edges = [0];
  for (const lanes of laneCounts) edges.push(edges.at(-1)! + Math.max(1, lanes) * LANE_PX + ROW_PADDING_PX + extraPx);
  return edges;
}

function sideBySide(panes: readonly Pane[], widthPx: number, sharesRows: boolean, withIntervals: boolean): PaneBox[] {
  const labels = panes.map((pane, at) => (sharesRows && at > 0 ? 0 : labelsPx(pane)));
  const figures = panes.map((pane) => figuresPx(pane, withIntervals));
  const plotPx = (widthPx - sum(labels) - sum(figures) - GAP_PX.sideBySide * (panes.length - 1)) / panes.length;
  const widths = panes.map((_, at) => labels[at] + plotPx + figures[at]);
  return panes.map((pane, at) => ({
    left: sum(widths.slice(0, at)) + at * GAP_PX.sideBySide,
    top: 0,
    width: widths[at],
    withIntervals,
    plotLeft: labels[at],
    plotRight: labels[at] + plotPx,
    labels: labels[at] ? 'beside' : 'none',
    labelWidth: labels[at] - GAP_PX.columns,
    rowEdges: edgesOf(
      pane.rows.map((_, row) => Math.max(...(sharesRows ? panes : [pane]).map(({ rows }) => rows[row].lanes.length))),
      0,
    ),
  }));
}

function stacked(
  panes: readonly Pane[],
  widthPx: number,
  labels: PaneBox['labels'],
  withIntervals: boolean,
): PaneBox[] {
  const isAbove = labels === 'above';
  const plotLeft = isAbove ? GAP_PX.columns : Math.max(...panes.map(labelsPx));
  const plotRight = widthPx - Math.max(...panes.map((pane) => figuresPx(pane, withIntervals)));
  const labelWidth = isAbove ? widthPx : plotLeft - GAP_PX.columns;
  let next = 0;
  return panes.map(({ rows }) => {
    const top = next;
    const rowEdges = edgesOf(
      rows.map(({ lanes }) => lanes.length),
      isAbove ? LABEL_LINE_PX : 0,
    );
    next += rowEdges.at(-1)! + AXIS_PX + GAP_PX.stacked;
    return { left: 0, top, width: widthPx, plotLeft, plotRight, labels, labelWidth, withIntervals, rowEdges };
  });
}

/**
 * The first arrangement that leaves every plot enough room. With `sharesRows`, all panes have the same rows. A saved
 * chart has no table beside it, so it would rather be tall than go without its printed intervals.
 */
export function layOutPanes(panes: readonly Pane[], widthPx: number, sharesRows: boolean, isSaved = false): PaneBox[] {
  const arrangements = [
    sideBySide(panes, widthPx, sharesRows, true),
    ...(isSaved ? [] : [sideBySide(panes, widthPx, sharesRows, false)]),
    stacked(panes, widthPx, 'beside', true),
    stacked(panes, widthPx, 'beside', false),
  ];
  return (
    arrangements.find(([{ plotLeft, plotRight }]) => plotRight - plotLeft >= LEAST_PLOT_PX) ??
    stacked(panes, widthPx, 'above', false)
  );
}
