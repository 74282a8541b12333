import type { Estimate } from '@lobscope/ml/comparison/sampled';
import { count } from '@lobscope/ml/comparison/wording';
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { LegendKey, Marker, seriesClass } from './marker.js';
import type { Plot, PlotRow } from './study-content.js';

const LANE_PX = 15;
const MARGIN_PX = 7;
const TICKS = 4;

/** Places are in percent, so that a plot takes any width while its text and marks keep their size. */
interface Axis {
  readonly at: (value: number) => string;
  readonly ticks: readonly { readonly x: string; readonly label: string }[];
}

function axisOf({ rows, aside }: Plot): Axis {
  const values = rows
    .flatMap(({ marks, reference }) => [
      reference,
      ...marks.flatMap(({ estimate: { value, low, high } }) => [value, low, high]),
    ])
    .filter((value) => typeof value === 'number');
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const domain = most > least ? [least, most] : [least - 0.01, most + 0.01];
  // Marks that share a row have their values printed to the right of them.
  const scale = scaleLinear(domain, [6, aside ? 78 : 94]).nice(TICKS);
  const at = (value: number): string => `${scale(value).toFixed(1)}%`;
  const label = scale.tickFormat(TICKS);
  return {
    at,
    ticks: scale.ticks(TICKS).map((tick) => ({ x: at(tick), label: label(tick) })),
  };
}

function Figures({ estimate, format }: { estimate?: Estimate | null; format: Plot['format'] }): ReactNode {
  if (estimate?.value == null) return 'n/a';
  const { value, low, high } = estimate;
  return (
    <>
      {format(value)} {low !== null && high !== null && <small>{`${format(low)} to ${format(high)}`}</small>}
    </>
  );
}

interface RowProps {
  readonly plot: Plot;
  readonly row: PlotRow;
  readonly axis: Axis;
  readonly series: readonly string[];
}

function Row({ plot: { aside, format }, row, axis: { at, ticks }, series }: RowProps): ReactNode {
  const marks = row.marks.filter(({ estimate }) => estimate.value !== null);
  const heightPx = 2 * MARGIN_PX + LANE_PX * Math.max(1, marks.length);
  const spoken = marks.map((mark) => `${mark.series} ${format(mark.estimate.value!)}`).join(', ');
  const upright = (x: string): object => ({ x1: x, x2: x, y1: -40, y2: heightPx + 40 });
  return (
    <tr>
      <th scope="row">{row.label}</th>
      <td className="marks">
        <svg width="100%" height={heightPx} role="img" aria-label={spoken || 'No score'}>
          <g className="grid">
            {ticks.map(({ x }) => (
              <line key={x} {...upright(x)} />
            ))}
          </g>
          {typeof row.reference === 'number' && <line className="reference" {...upright(at(row.reference))} />}
          {marks.map(({ series: name, estimate: { value, low, high } }, lane) => {
            const y = MARGIN_PX + LANE_PX * (lane + 0.5);
            const place = series.indexOf(name);
            return (
              <g key={name} className={seriesClass(place)}>
                {low !== null && high !== null && <line x1={at(low)} x2={at(high)} y1={y} y2={y} />}
                <Marker place={place} x={at(value!)} y={y} />
                {aside && (
                  <text x={at(Math.max(value!, high ?? value!))} dx="8" y={y + 4}>
                    {format(value!)}
                  </text>
                )}
              </g>
            );
          })}
        </svg>
      </td>
      <td className="figures">
        <Figures estimate={aside ? row.aside : row.marks[0].estimate} format={aside?.format ?? format} />
      </td>
    </tr>
  );
}

interface PlotProps {
  readonly plot: Plot;
  readonly series: readonly string[];
  readonly simulated: boolean;
  readonly mostRows: number;
}

/** A table, so that long names wrap, pages break between rows, and a screen reader can walk it. */
export function IntervalPlot({ plot: whole, series, simulated, mostRows }: PlotProps): ReactNode {
  const plot = { ...whole, rows: whole.rows.slice(0, mostRows) };
  const { title, rowTitle, axisTitle, referenceTitle, aside, rows, note } = plot;
  const axis = axisOf(plot);
  const marks = rows.flatMap((row) => row.marks);
  const keyed = aside ? [...new Set(marks.map((mark) => mark.series))] : [];
  const omitted = whole.rows.length - rows.length;
  return (
    <figure>
      <figcaption>{simulated ? `${title} (simulated data)` : title}</figcaption>
      <p className="legend">
        {keyed.map((name) => (
          <LegendKey key={name} label={name} className={seriesClass(series.indexOf(name))}>
            <Marker place={series.indexOf(name)} x={16} y={7} />
          </LegendKey>
        ))}
        {marks.some(({ estimate }) => estimate.low !== null) && (
          <LegendKey label="95% interval" className="baseline">
            <line x1="4" x2="24" y1="7" y2="7" />
          </LegendKey>
        )}
        {rows.some(({ reference }) => typeof reference === 'number') && (
          <LegendKey label={referenceTitle} className="baseline">
            <line className="reference" x1="18" x2="18" y2="14" />
          </LegendKey>
        )}
      </p>
      <table className="plot">
        <thead>
          <tr>
            <th scope="col">{rowTitle}</th>
            <th scope="col" className="marks">
              {axisTitle}
              <svg width="100%" height="18" aria-hidden>
                {axis.ticks.map(({ x, label }) => (
                  <text key={x} x={x} y="13" textAnchor="middle">
                    {label}
                  </text>
                ))}
              </svg>
            </th>
            <th scope="col" className="figures">
              {aside?.title ?? 'Value'}
            </th>
          </tr>
        </thead>
        {[...Map.groupBy(rows, ({ heading }) => heading)].map(([heading, some]) => (
          <tbody key={heading ?? ''} className={aside && 'ruled'}>
            {heading && (
              <tr className="heading">
                <th scope="rowgroup" colSpan={3}>
                  {heading}
                </th>
              </tr>
            )}
            {some.map((row, at) => (
              <Row key={at} {...{ plot, row, axis, series }} />
            ))}
          </tbody>
        ))}
      </table>
      {note && <p className="note">{note}</p>}
      {omitted > 0 && (
        <p className="note">This leaves out the last {count(omitted, 'row')}. An export as CSV has every score.</p>
      )}
    </figure>
  );
}
