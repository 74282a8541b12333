import type { PriceFrame } from './price-frame';
import type { Picture } from './queries';

/** They show through by size, and so suit a light page and a dark one alike. */
export const SIDE_RGB = { bid: [16, 112, 204], ask: [224, 104, 8] } as const;

const FAINTEST = 0.08;
/** Some viewers blur a picture that they enlarge, whatever it asks. */
const LEAST_PX = 400;

/** By the square root of the size, so that a few large orders do not blank the rest. */
export function opacityAt(shareOfScale: number): number {
  return FAINTEST + (1 - FAINTEST) * Math.min(1, shareOfScale);
}

/** A pixel for each column and row. Where a row spans several prices it shows the largest size. */
export function depthPixels(
  picture: Picture,
  { low, high, rowHeight, fullSize }: PriceFrame,
): { pixels: Uint8ClampedArray<ArrayBuffer>; columns: number; rows: number } {
  const { from, to, width, starts, ends } = picture;
  const [columns, rows] = [(to - from) / width, Math.round((high - low) / rowHeight)];
  const pixels = new Uint8ClampedArray(4 * columns * rows);
  for (const side of ['bid', 'ask'] as const) {
    const [red, green, blue] = SIDE_RGB[side];
    const sizes = picture[`${side}Sizes`];
    picture[`${side}Prices`].forEach((prices, item) => {
      const [first, end] = [Math.max(0, (starts[item] - from) / width), (ends[item] - from) / width];
      for (let level = 0; level < prices.length; level++) {
        const row = Math.floor((high - prices[level]) / rowHeight);
        if (row < 0 || row >= rows) continue;
        const alpha = 255 * opacityAt(Math.sqrt(sizes[item][level] / fullSize));
        for (let at = 4 * (row * columns + first); at < 4 * (row * columns + end); at += 4) {
          if (pixels[at + 3] > alpha) continue;
          pixels[at] = red;
          pixels[at + 1] = green;
          pixels[at + 2] = blue;
          pixels[at + 3] = alpha;
        }
      }
    });
  }
  return { pixels, columns, rows };
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

/** As a data URL. */
export function depthImage(picture: Picture, frame: PriceFrame): string {
  const { pixels, columns, rows } = depthPixels(picture, frame);
  const small = contextOf(columns, rows);
  small.putImageData(new ImageData(pixels, columns), 0, 0);
  const [width, height] = [columns, rows].map((count) => count * Math.ceil(LEAST_PX / count));
  const large = contextOf(width, height);
  large.imageSmoothingEnabled = false;
  large.drawImage(small.canvas, 0, 0, width, height);
  return large.canvas.toDataURL();
}
