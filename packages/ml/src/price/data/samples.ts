import type { PartSummary } from '../types.js';
import { CLASS_COUNT, type Labels } from './labels.js';
import { countTicks } from './series.js';
import type { SplitPart } from './split.js';

export const CLASS_NAMES = ['down', 'flat', 'up'] as const;

/** Picks a part's samples, in time order, out of classes by tick number. */
export function sampleClasses(byTick: Uint8Array, { spans }: Pick<SplitPart, 'spans'>): Uint8Array {
  const classes = new Uint8Array(countTicks(spans));
  let filled = 0;
  for (const { start, end } of spans) {
    classes.set(byTick.subarray(start, end), filled);
    filled += end - start;
  }
  return classes;
}

export function countEachClass(classes: Uint8Array): number[] {
  const counts = Array<number>(CLASS_COUNT).fill(0);
  for (const each of classes) counts[each]++;
  return counts;
}

export function summarisePart(labels: Labels, part: SplitPart): PartSummary {
  const classes = sampleClasses(labels.actual, part);
  const { spans, droppedSamples } = part;
  const days = { firstDay: spans[0].day, lastDay: spans[spans.length - 1].day };
  return { samples: classes.length, droppedSamples, classCounts: countEachClass(classes), ...days };
}

export function commonestClass(classCounts: readonly number[]): number {
  return classCounts.indexOf(Math.max(...classCounts));
}
