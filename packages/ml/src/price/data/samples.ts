import { countConfusion } from '../../metrics/classification.js';
import type { PartSummary, PriceRunResult } from '../types.js';
import { CLASS_COUNT, type Labels } from './labels.js';
import { countTicks } from './series.js';
import type { Split, SplitPart } from './split.js';

/** Picks a part's samples, in time order, out of classes by tick number. */
export function sampleClasses(byTick: Uint8Array, { spans }: SplitPart): Uint8Array {
  const classes = new Uint8Array(countTicks(spans));
  let filled = 0;
  for (const { start, end } of spans) {
    classes.set(byTick.subarray(start, end), filled);
    filled += end - start;
  }
  return classes;
}

export function summarisePart(labels: Labels, part: SplitPart): PartSummary {
  const classes = sampleClasses(labels.actual, part);
  const classCounts = Array<number>(CLASS_COUNT).fill(0);
  for (const each of classes) classCounts[each]++;
  const { spans } = part;
  return { samples: classes.length, classCounts, firstDay: spans[0].day, lastDay: spans[spans.length - 1].day };
}

/** What the rules that learn nothing score on the test samples. */
export function scoreBaselines(labels: Labels, { parts }: Split): PriceRunResult['baselines'] {
  const actual = sampleClasses(labels.actual, parts.test);
  const { classCounts } = summarisePart(labels, parts.train);
  const majority = new Uint8Array(actual.length).fill(classCounts.indexOf(Math.max(...classCounts)));
  return {
    momentum: countConfusion(actual, sampleClasses(labels.momentum, parts.test), CLASS_COUNT),
    majority: countConfusion(actual, majority, CLASS_COUNT),
  };
}
