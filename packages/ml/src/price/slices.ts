import { clamp } from '@lobscope/market/arithmetic';
import { MIN_SLICES } from '../comparison/bootstrap.js';
import { countConfusion } from '../metrics/classification.js';
import { CLASS_COUNT } from './data/labels.js';
import { countTicks, type DatedRange } from './data/series.js';
import { meanCrossEntropy } from './decisions.js';
import { WINDOW_TICKS } from './settings.js';
import type { PriceRunResult, TestSlice } from './types.js';

const MAX_BLOCKS = 200;
/** A block is this many times as long as a sample's window and horizon, so that neighbours share little. */
const REACHES_PER_BLOCK = 10;
/** A benchmark's test part cannot grow, so it gets an interval from blocks as short as this many windows or horizons. */
const WINDOWS_PER_SHORT_BLOCK = 5;

interface TestPart {
  readonly spans: readonly DatedRange[];
  readonly horizon: number;
  readonly isFixedTest?: boolean;
}

/** The class of each test sample, in time order. */
type TestClasses = Record<'actual' | 'model' | 'momentum' | 'majority', Uint8Array>;

/**
 * Cuts the test samples into days, or into equal blocks where days are few. The cuts follow from the samples alone.
 * `start` is a slice's first sample, counted through the test part.
 */
export function cutTest({ spans, horizon, isFixedTest }: TestPart): {
  slicing: PriceRunResult['slicing'];
  slices: { day: string; start: number }[];
} {
  let samples = 0;
  const days = [...Map.groupBy(spans, ({ day }) => day)].map(([day, ofDay]) => {
    const start = samples;
    samples += countTicks(ofDay);
    return { day, start };
  });
  if (days.length >= MIN_SLICES) return { slicing: 'days', slices: days };

  const fitting = Math.floor(samples / (REACHES_PER_BLOCK * (WINDOW_TICKS + horizon)));
  const fitsShortBlocks = samples >= MIN_SLICES * WINDOWS_PER_SHORT_BLOCK * Math.max(WINDOW_TICKS, horizon);
  const fewest = isFixedTest && fitsShortBlocks ? MIN_SLICES : 1;
  const blocks = clamp(fitting, fewest, MAX_BLOCKS);
  const slices = Array.from({ length: blocks }, (_, block) => {
    const start = Math.floor((block * samples) / blocks);
    return { day: days.findLast((each) => each.start <= start)!.day, start };
  });
  return { slicing: 'blocks', slices };
}

/** Scores each slice of the test samples apart. */
export function sliceTest(
  part: TestPart,
  classes: TestClasses,
  logits?: Float32Array,
): Pick<PriceRunResult, 'slicing' | 'slices'> {
  const { slicing, slices: cuts } = cutTest(part);
  const slices = cuts.map(({ day, start }, at): TestSlice => {
    const end = cuts.at(at + 1)?.start ?? classes.actual.length;
    const actual = classes.actual.subarray(start, end);
    const [model, momentum, majority] = [classes.model, classes.momentum, classes.majority].map((predicted) =>
      countConfusion(actual, predicted.subarray(start, end), CLASS_COUNT),
    );
    const slice = { day, model, momentum, majority };
    if (!logits) return slice;
    const nats = meanCrossEntropy(logits.subarray(start * CLASS_COUNT, end * CLASS_COUNT), actual);
    return { ...slice, lossBits: (nats * actual.length) / Math.LN2 };
  });
  return { slicing, slices };
}
