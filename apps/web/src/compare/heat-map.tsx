import Link from 'next/link';
import type { ReactNode } from 'react';
import { AXIS } from '@/charts/chart-style';
import { COLOUR_KEY_PX, ColourKey } from '@/charts/colour-key';
import { divergingRgb, hexOf, inkOn, sequentialRgb, type Rgb } from '@/charts/colour-scales';
import { roundTicks } from '@/charts/round-ticks';
import { shortenMiddle, widestPx } from '@/plots/text-fit';
import { formatGain, formatScore } from '@/ui/format';

const ROW_PX = 21;
const GAP_PX = 16;
const CELL_PX = { least: 54, most: 96 };
const LEAST_MAP_PX = 132;
const BOLD_WIDENING = 1.08;

interface Cell {
  readonly stock: string;
  readonly horizon: number | null;
  readonly value: number;
  readonly marks: string;
  readonly href: () => string;
}

/** One series' map. */
export interface Facet {
  readonly id: string;
  readonly name: string;
  readonly cells: readonly Cell[];
}

interface Props {
  facets: readonly Facet[];
  stocks: readonly string[];
  horizons: readonly (number | null)[];
  /** Of every page, so that the colours hold still. */
  values: readonly number[];
  title: string;
  isDifference: boolean;
  widthPx: number;
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Maps stand side by side as far as they fit. One with too many horizons continues below. */
export function HeatMap({ facets, stocks, horizons, values, title, isDifference, widthPx }: Props): ReactNode {
  const namePx = Math.min(0.3 * widthPx, widestPx(stocks));
  const left = namePx + 12;
  const room = widthPx - left + GAP_PX;
  const perMap = Math.max(1, Math.min(horizons.length, Math.floor((room - GAP_PX) / CELL_PX.least)));
  const maps = facets.flatMap((facet) => chunks(horizons, perMap).map((columns) => ({ ...facet, columns })));
  const titlePx = Math.min(2 * LEAST_MAP_PX, 1 + BOLD_WIDENING * widestPx(facets.map(({ name }) => name)));
  const leastPx = Math.max(LEAST_MAP_PX, titlePx, perMap * CELL_PX.least) + GAP_PX;
  const perBand = Math.max(1, Math.min(maps.length, Math.floor(room / leastPx)));
  const mapPx = Math.min(room / perBand - GAP_PX, Math.max(2 * LEAST_MAP_PX, perMap * CELL_PX.most));
  const cellPx = mapPx / perMap;
  const headPx = horizons[0] === null ? 22 : 40;
  const bandPx = headPx + stocks.length * ROW_PX + GAP_PX;
  const bands = chunks(maps, perBand);

  const [low, high] = roundTicks(isDifference ? values.flatMap((each) => [each, -each]) : values, 10, 0.02).domain;
  const colourAt = (share: number): Rgb => (isDifference ? divergingRgb(2 * share - 1) : sequentialRgb(share));
  const reach = Math.max(-low, high);
  const [from, to] = isDifference ? [-reach, reach] : [low, high];
  const format = isDifference ? formatGain : formatScore;

  function drawCell(cell: Cell | undefined, name: string): ReactNode {
    const text = { x: cellPx / 2, y: ROW_PX / 2, dy: '0.3em', textAnchor: 'middle' } as const;
    if (!cell) return <text {...text}>–</text>;
    const colour = colourAt((cell.value - from) / (to - from));
    // The table of scores by stock has the same links, and spares the keyboard hundreds of stops here.
    return (
      <Link href={cell.href()} prefetch={false} tabIndex={-1} aria-label={`${name}: ${format(cell.value)}`}>
        <rect width={cellPx - 1} height={ROW_PX - 1} fill={hexOf(colour)} />
        <text {...text} fill={inkOn(colour)}>
          {format(cell.value) + cell.marks}
        </text>
      </Link>
    );
  }

  function drawMap({ name, cells, columns }: (typeof maps)[number]): ReactNode {
    const byPlace = new Map(cells.map((cell) => [`${cell.horizon} ${cell.stock}`, cell]));
    return (
      <>
        <text x={mapPx / 2} y={14} textAnchor="middle" fill="var(--ink)" fontWeight={600}>
          {shortenMiddle(name, mapPx / BOLD_WIDENING)}
          <title>{name}</title>
        </text>
        {columns.map((horizon, column) => (
          <g key={horizon} transform={`translate(${column * cellPx} ${headPx})`}>
            <text x={cellPx / 2} y={-7} textAnchor="middle">
              {horizon !== null && `k = ${horizon}`}
            </text>
            {stocks.map((stock, row) => (
              <g key={stock} transform={`translate(0 ${row * ROW_PX})`}>
                {drawCell(
                  byPlace.get(`${horizon} ${stock}`),
                  [name, stock, horizon && `k = ${horizon}`].filter(Boolean).join(', '),
                )}
              </g>
            ))}
          </g>
        ))}
      </>
    );
  }

  return (
    <svg width={widthPx} height={bands.length * bandPx + COLOUR_KEY_PX} role="group" aria-label={title} {...AXIS.tick}>
      {bands.map((band, at) => (
        <g key={at} transform={`translate(0 ${at * bandPx})`}>
          {stocks.map((stock, row) => (
            <text key={stock} y={headPx + (row + 0.5) * ROW_PX} dy="0.3em" fill="var(--ink)">
              {shortenMiddle(stock, namePx)}
            </text>
          ))}
          {band.map((map, place) => (
            <g key={place} transform={`translate(${left + place * (mapPx + GAP_PX)} 0)`}>
              {drawMap(map)}
            </g>
          ))}
        </g>
      ))}
      <ColourKey
        title={shortenMiddle(title, widthPx - left)}
        colourAt={colourAt}
        labels={[from, (from + to) / 2, to].map(format)}
        x={left}
        y={bands.length * bandPx}
      />
    </svg>
  );
}
