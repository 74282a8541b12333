import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { AXIS, GRID } from '@/charts/chart-style';
import { Figure, type LegendEntry } from '@/charts/figure';
import { Marker } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { shortenMiddle, widestPx } from '@/plots/text-fit';
import { formatScore } from '@/ui/format';
import type { Metric, Scores } from './comparison-query';
import { Measured } from './measured';
import { marksOf, type Series } from './series';
import { ruleScore, type StudyTerms } from './study-terms';

const LINE_PX = 19;
const AXIS_PX = 44;
const TICK_LABEL_PX = 34;
const NARROW_PX = 520;

/** One series' scores on one group of stocks. */
export interface Line {
  readonly group: string | null;
  readonly title: string;
  readonly series: Series;
  readonly scores: Scores;
}

interface Props {
  label: string;
  warnings: readonly string[];
  groups: readonly Line[][];
  /** The lines of every page, so that the axis holds still. */
  scaleOver: readonly Line[];
  horizon: number | null;
  metric: Metric;
  terms: StudyTerms;
  singles: boolean;
}

/** A dot plot, with a labelled line for each series under each group's name. */
export function ScorePlot(props: Props): ReactNode {
  const { label, groups, metric, terms, singles } = props;
  const all = groups.flat().map(({ scores }) => scores);
  const hasSeeds = all.some(({ seedSd }) => seedSd[metric] !== null);
  const sole = new Set(props.scaleOver.map(({ series }) => series.id)).size === 1 ? groups[0][0].series : undefined;
  const legend: (LegendEntry | false | undefined)[] = [
    sole && { ...sole, title: sole.name },
    ...terms.rules,
    hasSeeds && { title: '± 1 standard deviation over seeds', shape: 'solid', colour: 'var(--ink-soft)' },
  ];
  const caption = [...props.warnings, ...(hasSeeds && singles ? ['Strokes mark single seeds'] : [])].join(' · ');
  return (
    <Figure
      label={label}
      caption={caption}
      legend={legend.filter((entry) => !!entry)}
      simulated={all.some(({ simulated }) => simulated)}
    >
      <Measured>{(widthPx) => <Plot {...props} widthPx={widthPx} isSole={sole !== undefined} />}</Measured>
    </Figure>
  );
}

function Plot(props: Props & { widthPx: number; isSole: boolean }): ReactNode {
  const { label, groups, scaleOver, horizon, metric, terms, singles, widthPx, isSole } = props;
  const isNarrow = widthPx < NARROW_PX;
  const rows = groups.flatMap((lines): (Line | string)[] => (isSole ? lines : [lines[0].title, ...lines]));
  const nameOf = (line: Line): string => (isSole ? line.title : line.series.name);
  const namePx = Math.min(0.36 * widthPx, widestPx(scaleOver.map(nameOf)));
  const showsSd = !isNarrow && scaleOver.some(({ scores }) => scores.seedSd[metric] !== null);
  const [left, right] = [namePx + 28, widthPx - (showsSd ? 112 : 58)];

  const seedsOf = ({ bySeed }: Scores): number[] =>
    singles && bySeed.length > 1 ? bySeed.flatMap((each) => each[metric] ?? []) : [];
  const spanOf = ({ [metric]: value, seedSd: { [metric]: sd } }: Scores): number[] =>
    value === null ? [] : [Math.max(0, value - (sd ?? 0)), Math.min(1, value + (sd ?? 0))];
  const values = scaleOver.flatMap(({ scores }) => [
    ...[...spanOf(scores), ...seedsOf(scores)],
    ...terms.rules.flatMap(({ name }) => ruleScore(scores, name, metric) ?? []),
  ]);
  const { ticks, domain, tickFormatter } = roundTicks(values, Math.max(5, Math.floor((right - left) / 60)), 0.05);
  const x = scaleLinear(domain, [left, right]);
  const labelEvery = Math.ceil(TICK_LABEL_PX / (x(ticks[1]) - left));
  const bottom = (rows.length + 0.3) * LINE_PX;

  function draw(line: Line): ReactNode {
    const { series, scores } = line;
    const [value, sd, [low, high]] = [scores[metric], scores.seedSd[metric], spanOf(scores)];
    return (
      <>
        <text x={isSole ? 0 : 8} dy="0.35em" fill="var(--ink)">
          {shortenMiddle(nameOf(line), namePx)}
          <title>{nameOf(line)}</title>
        </text>
        <line x1={left} x2={right} stroke="var(--line-strong)" strokeDasharray="1 4" />
        {terms.rules.map(({ name, shape, colour }) => {
          const score = ruleScore(scores, name, metric);
          return score !== null && <Marker key={name} shape={shape} colour={colour} x={x(score)} />;
        })}
        {value !== null && sd !== null && <line x1={x(low)} x2={x(high)} stroke={series.colour} strokeWidth={2} />}
        {value !== null && <Marker shape={series.shape} colour={series.colour} x={x(value)} />}
        {seedsOf(scores).map((each, at) => (
          <line key={at} x1={x(each)} x2={x(each)} y1={-7} y2={7} stroke="var(--ink)" strokeOpacity={0.7} />
        ))}
        <text x={right + 14} dy="0.35em" fill="var(--ink)">
          {value === null ? 'n/a' : formatScore(value)}
          {showsSd && sd !== null && <tspan fill="var(--ink-soft)"> ±{formatScore(sd)}</tspan>}
          {marksOf(scores)}
        </text>
      </>
    );
  }

  return (
    <svg
      width={widthPx}
      height={bottom + AXIS_PX}
      role="img"
      aria-label={`${label}. The table below has the same figures.`}
      {...AXIS.tick}
    >
      {ticks.map((tick, at) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`}>
          <line y1={isSole ? 0 : LINE_PX} y2={bottom + 4} {...GRID} />
          <text y={bottom + 17} textAnchor="middle">
            {at % labelEvery === 0 && tickFormatter(tick)}
          </text>
        </g>
      ))}
      <line x1={left} x2={right} y1={bottom} y2={bottom} stroke={AXIS.stroke} />
      <text x={isNarrow ? widthPx / 2 : (left + right) / 2} y={bottom + 37} textAnchor="middle">
        {terms.axisTitle(metric)}
        {horizon !== null && `, k = ${horizon}`}
      </text>
      {rows.map((row, at) => (
        <g key={at} transform={`translate(0 ${(at + 0.5) * LINE_PX})`}>
          {typeof row === 'string' ? (
            <text dy="0.5em" fill="var(--ink)" fontWeight={600}>
              {shortenMiddle(row, 0.9 * widthPx)}
            </text>
          ) : (
            draw(row)
          )}
        </g>
      ))}
    </svg>
  );
}
