import { clamp } from '@lobscope/market/arithmetic';
import { countConfusion } from '../metrics/classification.js';
import { CLASS_COUNT } from './data/labels.js';
import { countTicks, type DatedRange } from './data/series.js';
import { meanCrossEntropy } from './decisions.js';
import { WINDOW_TICKS } from './settings.js';
import type { PriceRunResult, TestSlice } from './types.js';

/** An interval needs this many. */
const MIN_SLICES = 10;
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

/** Cuts the test samples into days, or into equal blocks where days are few. The cuts follow from the samples alone. */
export function sliceTest(
  { spans, horizon, isFixedTest }: TestPart,
  classes: TestClasses,
  logits?: Float32Array,
): Pick<PriceRunResult, 'slicing' | 'slices'> {
  let samples = 0;
  const days = [...Map.groupBy(spans, ({ day }) => day)].map(([day, ofDay]) => {
    const start = samples;
    samples += countTicks(ofDay);
    return { day, start };
  });
  const slicing = days.length >= MIN_SLICES ? 'days' : 'blocks';
  const fitting = Math.floor(samples / (REACHES_PER_BLOCK * (WINDOW_TICKS + horizon)));
  const fitsShortBlocks = samples >= MIN_SLICES * WINDOWS_PER_SHORT_BLOCK * Math.max(WINDOW_TICKS, horizon);
  const fewest = isFixedTest && fitsShortBlocks ? MIN_SLICES : 1;
  const blocks = clamp(fitting, fewest, MAX_BLOCKS);
  const starts =
    slicing === 'days'
      ? days.map(({ start }) => start)
      : Array.from({ length: blocks }, (_, block) => Math.floor((block * samples) / blocks));

  const slices = starts.map((start, at): TestSlice => {
    const end = starts[at + 1] ?? samples;
    const actual = classes.actual.subarray(start, end);
    const [model, momentum, majority] = [classes.model, classes.momentum, classes.majority].map((predicted) =>
      countConfusion(actual, predicted.subarray(start, end), CLASS_COUNT),
    );
    const slice = { day: days.findLast((each) => each.start <= start)!.day, model, momentum, majority };
    if (!logits) return slice;
    const nats = meanCrossEntropy(logits.subarray(start * CLASS_COUNT, end * CLASS_COUNT), actual);
    return { ...slice, lossBits: (nats * actual.length) / Math.LN2 };
  });
  return { slicing, slices };
}
