import type { ReactNode } from 'react';
import { sum } from '@/ui/numbers';
import type { Predictions } from './overlay-queries';
import { boxesPath, TEXT, type Plot } from './plot';
import type { Picture } from './queries';
import { holds } from './range';

const [DOWN, UP] = [0, 2];

const LANE_PX = 30;
const LANE_GAP_PX = 6;
export const LANES_PX = 3 * (LANE_PX + LANE_GAP_PX);
/** Marks on the mid-price need this much room each. */
const MARK_PX = 9;
const MARKS = ['m-4.5-3.5h9l-4.5 8z', 'm-3-3h6v6h-6z', 'm-4.5 3.5h9l-4.5-8z'];

// A column's `counts` are a confusion matrix, with a row of three for each actual class.
const predictedAs = (counts: number[], guess: number): number => counts[guess] + counts[3 + guess] + counts[6 + guess];
const actually = (counts: number[], truth: number): number =>
  counts[3 * truth] + counts[3 * truth + 1] + counts[3 * truth + 2];
export const rightIn = (counts: number[]): number => counts[0] + counts[4] + counts[8];

/** The classes of a column that has one sample. */
export function outcomeOf(counts: number[]): { predicted: number; actual: number } {
  const cell = counts.indexOf(1);
  return { predicted: cell % 3, actual: Math.floor(cell / 3) };
}

/** Each column's shares of up and down stand above and below a line, and its share of right predictions on one. */
export function PredictionLanes({ predictions, plot }: { predictions?: Predictions; plot: Plot }): ReactNode {
  const { starts = [], width = 1, samples = [], confusions = [] } = predictions ?? {};
  const bars = (countOf: (counts: number[]) => number, basePx: number, reachPx: number): string =>
    boxesPath(
      starts.flatMap((start, at) => {
        const [left, right] = [Math.max(0, plot.x(start)), Math.min(plot.widthPx, plot.x(start + width))];
        const lengthPx = (reachPx * countOf(confusions[at])) / samples[at];
        const gapPx = right - left > MARK_PX ? 1 : 0;
        return right > left
          ? [[left, right - gapPx, Math.min(basePx, basePx + lengthPx), Math.abs(lengthPx)] as const]
          : [];
      }),
    );
  const half = LANE_PX / 2;
  const lanes = [
    { title: 'Predicted', countOf: predictedAs },
    { title: 'Actual', countOf: actually },
    { title: 'Right', countOf: undefined },
  ];
  return lanes.map(({ title, countOf }, lane) => (
    <g
      key={title}
      data-layer={title.toLowerCase()}
      transform={`translate(0 ${LANE_GAP_PX + lane * (LANE_PX + LANE_GAP_PX)})`}
    >
      <text x={-7} y={half + 4} textAnchor="end" {...TEXT}>
        {title}
      </text>
      <g shapeRendering="crispEdges">
        <path d={bars(sum, 0, LANE_PX)} fill="var(--surface-sunken)" />
        {countOf ? (
          <>
            <path d={bars((counts) => countOf(counts, UP), half, -half)} fill="var(--model-deeplob)" />
            <path d={bars((counts) => countOf(counts, DOWN), half, half)} fill="var(--model-other-0)" />
            <path d={bars(sum, half - 0.5, 1)} fill="var(--ink-soft)" />
          </>
        ) : (
          <path d={bars(rightIn, LANE_PX, -LANE_PX)} fill="var(--baseline-majority)" />
        )}
      </g>
    </g>
  ));
}

/** The single samples that there is room to mark on the mid-price. */
export function singleMarks(
  predictions: Predictions,
  picture: Picture,
  plot: Plot,
): { path: string; isRight: boolean }[] {
  const { starts, width, samples, confusions, lastTicks } = predictions;
  const shown = [...starts.keys()].filter((at) => holds(plot.range, starts[at] + width / 2));
  if (sum(shown.map((at) => samples[at])) * MARK_PX > plot.widthPx) return [];
  return shown.flatMap((at) => {
    const column = picture.lastTicks.indexOf(lastTicks[at]);
    const mid = picture.mids[column];
    if (samples[at] > 1 || typeof mid !== 'number') return [];
    const { predicted, actual } = outcomeOf(confusions[at]);
    const x = plot.x(picture.starts[column] + picture.width / 2);
    return { path: `M${x} ${plot.y(mid)}${MARKS[predicted]}`, isRight: predicted === actual };
  });
}

export function PredictionMarks({ marks }: { marks: ReturnType<typeof singleMarks> }): ReactNode {
  return (
    <g data-layer="marks" stroke="var(--ink)" strokeLinejoin="round">
      {marks.map(({ path, isRight }, at) => (
        <path key={at} d={path} fill={isRight ? 'var(--ink)' : 'var(--surface)'} />
      ))}
    </g>
  );
}
