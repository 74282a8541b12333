import { InputError } from '@lobscope/market/errors';
import { isFi2010Stock } from '@lobscope/market/formats/fi-2010/benchmark';
import { mapParts, PARTS } from '../../study/parts.js';
import type { StockData } from '../../study/stock-data.js';
import type { PriceRunSettings } from '../settings.js';
import type { Application } from '../types.js';
import { labelSamples, type Labels } from './labels.js';
import { joinQueues, type JoinedQueues } from './queue-join.js';
import { commonestClass, summarisePart } from './samples.js';
import { readSeries, type Series } from './series.js';
import { keepCovered, sampleSpans, splitSeries, type Split, type SplitPart } from './split.js';

/** Those of a run that trains, or of one that applies a trained model. */
export type SampleSettings = PriceRunSettings & { readonly application?: Application };

/** The samples of one stock and horizon, which every model of an experiment shares. */
export interface Selection {
  readonly series: Series;
  readonly split: Split;
  readonly labels: Labels;
  /** The commonest class of the samples that were trained on. */
  readonly majority: number;
  readonly tradingSeconds: number;
  /** The test part is a benchmark's, which more data cannot lengthen. */
  readonly isFixedTest: boolean;
  readonly joined?: JoinedQueues;
}

const NO_PART: SplitPart = { start: 0, end: 0, segments: [], spans: [], droppedSamples: 0 };

/** The same samples in every part, so that none is empty while they are checked. */
function splitOfDays(series: Series, days: readonly string[], horizon: number): Split {
  const segments = series.segments.filter(({ day }) => days.includes(day));
  const spans = sampleSpans(segments, horizon);
  if (spans.length === 0) {
    throw new InputError(`${series.symbol} has too few usable ticks in a row on these days for a sample.`);
  }
  const part = { start: segments[0].start, end: segments[segments.length - 1].end, segments, spans, droppedSamples: 0 };
  return { by: 'dates', parts: mapParts(() => part) };
}

/** `slots` is how much of each queue to keep, where the experiment has queues. */
export async function selectSamples(
  stock: StockData,
  settings: SampleSettings,
  slots: number,
  signal: AbortSignal,
): Promise<Selection> {
  const { application, horizon, needsQueues } = settings;
  if (needsQueues && stock.queues.length === 0) {
    throw new InputError(
      `${stock.symbol} has no broker queues, and a model of this experiment reads them. ` +
        'Import its queues, or leave the broker models out.',
    );
  }
  const series = await readSeries(stock, signal);
  let split = application
    ? splitOfDays(series, application.days, horizon)
    : splitSeries(series, horizon, settings.dates);
  let joined: JoinedQueues | undefined;
  if (needsQueues) {
    joined = await joinQueues(series, stock.queues, { slots, lagMs: settings.queueLagMs }, signal);
    split = keepCovered(split, joined.covered, stock.symbol);
  }
  if (application) split = { ...split, parts: { train: NO_PART, validation: NO_PART, test: split.parts.test } };

  const spans = PARTS.flatMap((part) => split.parts[part].spans);
  const labels = labelSamples(series, spans, settings.label, horizon);
  const majority = application?.majority ?? commonestClass(summarisePart(labels, split.parts.train).classCounts);
  const { timesNs } = series;
  const segments = application ? split.parts.test.segments : series.segments;
  const tradingSeconds = segments.reduce((sum, { start, end }) => sum + (timesNs[end - 1] - timesNs[start]) / 1e9, 0);
  return { series, split, labels, majority, tradingSeconds, isFixedTest: isFi2010Stock(stock.symbol), joined };
}
