import type { StockData } from '../study/stock-data.js';
import { labelSamples } from './data/labels.js';
import { countEachClass, sampleClasses } from './data/samples.js';
import { clipRanges, readSeries } from './data/series.js';
import { sampleSpans } from './data/split.js';
import type { LabelKind, PriceRunSettings } from './settings.js';
import { sizeSchedule, trialsOf } from './training/plan.js';

/**
 * Counts down, flat and up for each horizon, over all samples of the books given, or those before `upTo`: a day, and
 * how many of its usable ticks count. No queue is read.
 */
export async function countClasses(
  stock: StockData,
  label: LabelKind,
  horizons: readonly number[],
  upTo?: { readonly day: string; readonly ticks: number },
): Promise<{ usableTicks: number; classCounts: number[][] }> {
  const series = await readSeries(stock, new AbortController().signal);
  const lastDay = series.days.find(({ day }) => day === upTo?.day);
  const segments = clipRanges(series.segments, {
    start: 0,
    end: upTo && lastDay ? lastDay.start + upTo.ticks : Infinity,
  });
  const classCounts = horizons.map((horizon) => {
    const spans = sampleSpans(segments, horizon);
    return countEachClass(sampleClasses(labelSamples(series, spans, label, horizon).actual, { spans }));
  });
  return { usableTicks: series.twiceMids.length, classCounts };
}

/**
 * The labels that a run's whole grid trains on, unless it stops early. The epochs added for small data are those for
 * samples in one segment, which many short segments can change a little.
 */
export function plannedLabels(settings: PriceRunSettings, trainSamples: number): number {
  if (trainSamples < 1) return 0;
  const stretches = Math.ceil(trainSamples / settings.stretchLength);
  const longest = Math.ceil(trainSamples / stretches);
  return trialsOf(settings).reduce(
    (sum, trial) => sum + sizeSchedule(stretches, longest, trial).epochs * trainSamples,
    0,
  );
}
