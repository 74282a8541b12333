import { textWidthPx } from '../plots/text-fit';

const GAP_PX = 8;
const LINE_PX = 13;

interface MapLabel {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

/** Puts each name beside its point, in order, and leaves out those that would cover an earlier one. */
export function placeLabels(points: readonly MapLabel[], [leftPx, rightPx]: readonly number[]): MapLabel[] {
  const placed: (MapLabel & { end: number })[] = [];
  for (const { text, x, y } of points) {
    const widthPx = textWidthPx(text);
    const start = [x + GAP_PX, x - GAP_PX - widthPx].find(
      (from) =>
        from >= leftPx &&
        from + widthPx <= rightPx &&
        placed.every((other) => Math.abs(other.y - y) >= LINE_PX || other.end < from || other.x > from + widthPx),
    );
    if (start !== undefined) placed.push({ text, x: start, y, end: start + widthPx });
  }
  return placed;
}
