import type { LINE_DASHES, Shape } from '@/charts/marker';
import { formatEstimate, formatGain, formatInterval, formatScore, type Estimate } from '../ui/format';

/** A baseline, drawn as a line across a lane. */
export interface Threshold {
  readonly value: number | null;
  readonly line: keyof typeof LINE_DASHES;
  readonly colour: string;
}

/** One figure with its interval. */
export interface Lane {
  readonly estimate: Estimate;
  readonly shape: Shape;
  readonly colour: string;
  readonly thresholds?: readonly Threshold[];
  /** A pale bar reaches from here to the figure. */
  readonly from?: number | null;
}

export interface PlotRow {
  readonly label: string;
  readonly lanes: readonly Lane[];
  /** For the pointer. The keyboard needs a link elsewhere. */
  readonly onOpen?: () => void;
}

/** Rows along one axis. */
export interface Pane {
  readonly axis: string;
  /** Such figures are signed, and drawn around zero. */
  readonly isDifference?: boolean;
  /** For figures that are not scores. */
  readonly format?: (value: number) => string;
  readonly rows: readonly PlotRow[];
}

export function figureText(pane: Pane, { estimate }: Lane): { value: string; interval: string } {
  const format = pane.format ?? (pane.isDifference ? formatGain : formatScore);
  const interval = formatInterval(estimate, format);
  return { value: formatEstimate(estimate, format), interval: interval ? `(${interval})` : '' };
}

export const excludesZero = ({ low, high }: Estimate): boolean =>
  low !== null && high !== null && (low > 0 || high < 0);

/** Said once for a whole figure. */
export function intervalCaption(panes: readonly Pane[]): string {
  const lanes = panes.flatMap(({ rows }) => rows.flatMap((row) => row.lanes));
  if (lanes.every(({ estimate }) => estimate.low === null)) return 'Too little data for intervals';
  return `Bars are 95% intervals${panes.some(({ isDifference }) => isDifference) ? '; bold ones exclude zero' : ''}`;
}
