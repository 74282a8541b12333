import { countTicks } from '../data/series.js';
import type { SplitPart } from '../data/split.js';
import { scoringStretches } from '../training/stretches.js';

/** A scoring stretch. `firstSample` counts through the part. */
export interface Stretch {
  readonly firstTick: number;
  readonly firstSample: number;
  readonly length: number;
}

/** Consecutive samples that are taken as independent of other blocks'. */
export interface Block {
  readonly key: string;
  readonly stretches: readonly Stretch[];
  readonly firstSample: number;
  readonly samples: number;
}

/** Into days, or into about equal parts. No stretch is cut, so each block is scored as the run scored it. */
export function cutBlocks(spans: SplitPart['spans'], stretchLength: number, parts: number | 'days'): Block[] {
  const samples = countTicks(spans);
  const byKey = new Map<string, Stretch[]>();
  let firstSample = 0;
  for (const span of spans) {
    const { firstTicks, lengths } = scoringStretches([span], stretchLength);
    lengths.forEach((length, at) => {
      const key = parts === 'days' ? span.day : String(Math.floor(((firstSample + length / 2) * parts) / samples));
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)!.push({ firstTick: firstTicks[at], firstSample, length });
      firstSample += length;
    });
  }
  return [...byKey].map(([key, stretches]) => ({
    key,
    stretches,
    firstSample: stretches[0].firstSample,
    samples: stretches.reduce((sum, { length }) => sum + length, 0),
  }));
}
