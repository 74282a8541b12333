import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBestLevels, readBookBlockHeader } from '@lobscope/market/book/block-codec';
import { usableTicks } from '@lobscope/market/book/usable';
import { horizonInTicks } from '../price/data/labels.js';
import type { SampleSettings, Selection } from '../price/data/selection.js';
import { clipRanges, countTicks, type Series, type TickRange } from '../price/data/series.js';
import type { SplitPart } from '../price/data/split.js';
import { cutTest } from '../price/slices.js';
import type { Predictions } from '../price/types.js';
import { modelSignals, momentumSignals } from './signals.js';
import type { Scale, Segment, Side, Tape, TestSlices } from './tape.js';
import { candidateThresholds } from './threshold.js';

interface Decoded extends TickRange {
  readonly block: BookBlock;
}

/** Blocks have decimals of their own. */
function readSide(series: Series, scale: Scale, range: TickRange, name: 'bid' | 'ask', blocks: Decoded[]): Side {
  const [prices, sizes] = [0, 1].map(() => new Float64Array(range.end - range.start));
  const lastLevels: Side['lastLevels'][number][] = [];
  for (const { start, end, block } of blocks) {
    const usable = usableTicks(block, series.symbol);
    const [storedPrices, storedSizes] = [block[`${name}Prices`], block[`${name}Sizes`]];
    const priceFactor = 10 ** (scale.priceDecimals - block.priceDecimals);
    const sizeFactor = 10 ** (scale.sizeDecimals - block.sizeDecimals);
    for (let tick = Math.max(start, range.start); tick < Math.min(end, range.end); tick++) {
      const best = usable[tick - start] * block.levels;
      prices[tick - range.start] = storedPrices[best] * priceFactor;
      sizes[tick - range.start] = storedSizes[best] * sizeFactor;
      if (tick < range.end - 1) continue;
      for (let at = best; at < best + block.levels && storedPrices[at] > 0; at++) {
        lastLevels.push({ price: storedPrices[at] * priceFactor, size: storedSizes[at] * sizeFactor });
      }
    }
  }
  return { prices, sizes, lastLevels };
}

function readBooks(series: Series, scale: Scale, range: TickRange): Omit<Segment, 'day' | 'firstTick' | 'signals'> {
  const blocks = series.blocks
    .filter(({ start, end }) => start < range.end && range.start < end)
    .map(({ start, end, bytes }) => ({ start, end, block: decodeBestLevels(bytes, end < range.end ? 1 : Infinity) }));
  return {
    timesNs: series.timesNs.slice(range.start, range.end),
    bids: readSide(series, scale, range, 'bid', blocks),
    asks: readSide(series, scale, range, 'ask', blocks),
    lastTickSize: series.tickSizes[range.end - 1],
  };
}

function tickOfSample(spans: readonly TickRange[], sample: number): number {
  let [at, within] = [0, sample];
  for (; within >= spans[at].end - spans[at].start; at++) within -= spans[at].end - spans[at].start;
  return spans[at].start + within;
}

function testSlices({ spans }: SplitPart, horizon: number, isFixedTest: boolean): TestSlices {
  const { slicing, slices } = cutTest({ spans, horizon, isFixedTest });
  return { slicing, slices: slices.map(({ day, start }) => ({ day, firstTick: tickOfSample(spans, start) })) };
}

/** Lays a run's predictions, and the momentum rule's, beside the best quotes of its validation and test data. */
export function recordTape(
  selection: Pick<Selection, 'series' | 'split' | 'labels' | 'isFixedTest'>,
  { horizon, label }: Pick<SampleSettings, 'horizon' | 'label'>,
  predicted: { readonly test: Predictions; readonly validation?: Predictions },
): Tape {
  const { series, split } = selection;
  const sizeDecimals = series.blocks.reduce(
    (most, { bytes }) => Math.max(most, readBookBlockHeader(bytes).sizeDecimals),
    0,
  );
  const scale = { priceDecimals: series.decimals, sizeDecimals };
  const window = { ticks: horizonInTicks(label, horizon), lagTicks: label === 'shipped' ? 1 : 0 };

  function segmentsOf(part: SplitPart, predictions: Predictions): Segment[] {
    let samples = 0;
    return part.segments.flatMap((segment) => {
      const spans = clipRanges(part.spans, segment);
      if (spans.length === 0) return [];
      const range = { start: spans[0].start, end: segment.end, spans };
      const model = modelSignals(range, predictions, samples);
      samples += countTicks(spans);
      const signals = { model, momentum: momentumSignals(range, selection, window) };
      return { day: segment.day, firstTick: range.start, ...readBooks(series, scale, range), signals };
    });
  }

  const validation = predicted.validation?.probabilities
    ? segmentsOf(split.parts.validation, predicted.validation)
    : [];
  return {
    symbol: series.symbol,
    horizonTicks: window.ticks,
    ...scale,
    ...testSlices(split.parts.test, horizon, selection.isFixedTest),
    hasProbabilities: predicted.test.probabilities !== undefined,
    test: segmentsOf(split.parts.test, predicted.test),
    validation,
    thresholds: {
      model: candidateThresholds(validation.map(({ signals }) => signals.model)),
      momentum: candidateThresholds(validation.map(({ signals }) => signals.momentum)),
    },
  };
}
