import { InputError } from '@lobscope/market/errors';
import type { Random } from '@lobscope/market/random';
import type { Latents } from './detector.js';

export function rowCount({ values, width }: Latents): number {
  return values.length / width;
}

export function checkFittable({ values }: Latents): void {
  if (values.length === 0) throw new InputError('There are no normal windows to fit the detector on.');
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  if (!Number.isFinite(sum))
    throw new InputError('The detector cannot be fitted: some latents are not finite numbers.');
}

export function pickRows({ values, width }: Latents, rows: ArrayLike<number>): Latents {
  const picked = new Float32Array(rows.length * width);
  for (let at = 0; at < rows.length; at++) {
    picked.set(values.subarray(rows[at] * width, (rows[at] + 1) * width), at * width);
  }
  return { values: picked, width };
}

export function splitRows(all: Latents, rowsEach: number): Latents[] {
  const size = rowsEach * all.width;
  return Array.from({ length: Math.ceil(rowCount(all) / rowsEach) }, (_, part) => ({
    values: all.values.subarray(part * size, (part + 1) * size),
    width: all.width,
  }));
}

/** Draws `most` different rows, or all where there are fewer, by Floyd's method. */
export function sampleRows(all: Latents, most: number, random: Random): Int32Array {
  const count = rowCount(all);
  const rows = new Set<number>();
  for (let last = Math.max(0, count - most); last < count; last++) {
    const row = random.below(last + 1);
    rows.add(rows.has(row) ? last : row);
  }
  return Int32Array.from(rows);
}
