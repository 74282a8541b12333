import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { CurvePanel } from './dossier.js';
import { LegendKey, Marker, seriesClass } from './marker.js';
import type { StudyContent } from './study-content.js';

const [WIDTH, HEIGHT] = [290, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, WIDTH - 14, 8, HEIGHT - 36];
const TICKS = 4;

interface ChartProps {
  readonly panel: CurvePanel;
  readonly axes: StudyContent['curveAxes'];
  readonly series: readonly string[];
}

function CurveChart({ panel: { title, lines }, axes, series }: ChartProps): ReactNode {
  const points = lines.flatMap((line) => line.points);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const x = scaleLinear([0, Math.max(...xs)], [LEFT, RIGHT]).nice(TICKS);
  const y = scaleLinear([Math.min(...ys), Math.max(...ys)], [BOTTOM, TOP]).nice(TICKS);
  const pathOf = (line: (typeof lines)[number]): string =>
    `M${line.points.map(([along, value]) => `${x(along).toFixed(1)} ${y(value).toFixed(1)}`).join('L')}`;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${axes.y} in training, for ${title}`}>
        {y.ticks(TICKS).map((tick) => (
          <g key={tick} className="grid" transform={`translate(0 ${y(tick).toFixed(1)})`}>
            <line x1={LEFT} x2={RIGHT} />
            <text x={LEFT - 5} y="4" textAnchor="end">
              {y.tickFormat(TICKS)(tick)}
            </text>
          </g>
        ))}
        <g textAnchor="middle">
          {x.ticks(TICKS).map((tick) => (
            <text key={tick} x={x(tick).toFixed(1)} y={BOTTOM + 15}>
              {x.tickFormat(TICKS)(tick)}
            </text>
          ))}
          <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 4}>
            {axes.x}
          </text>
          <text transform={`translate(10 ${(TOP + BOTTOM) / 2}) rotate(-90)`}>{axes.y}</text>
        </g>
        {lines.map((line, at) => {
          const place = series.indexOf(line.series);
          const [along, value] = line.points[line.points.length - 1];
          return (
            <g key={at} className={seriesClass(place)}>
              <path className="curve" d={pathOf(line)} />
              <Marker place={place} x={x(along).toFixed(1)} y={Math.round(y(value))} />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

export function CurveCharts({ panels, content }: { panels: readonly CurvePanel[]; content: StudyContent }): ReactNode {
  const names = [...new Set(panels.flatMap(({ lines }) => lines.map((line) => line.series)))];
  // A model keeps the colour that it has in the other charts.
  const series = names.every((name) => content.series.includes(name)) ? content.series : names;
  return (
    <>
      <p className="legend">
        {names.map((name) => (
          <LegendKey key={name} label={name} className={seriesClass(series.indexOf(name))}>
            <path className="curve" d="M1 7h20" />
            <Marker place={series.indexOf(name)} x={21} y={7} />
          </LegendKey>
        ))}
      </p>
      <div className="curves">
        {panels.map((panel) => (
          <CurveChart key={panel.title} panel={panel} axes={content.curveAxes} series={series} />
        ))}
      </div>
      <p className="note">{content.curveAxes.note}</p>
    </>
  );
}
