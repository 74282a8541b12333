import { decodeBestLevels, readBookBlockHeader } from '@lobscope/market/book/block-codec';
import { usableTicks } from '@lobscope/market/book/usable';
import { CLASS_COUNT } from '@lobscope/ml/price/data/labels';
import { sampleClasses } from '@lobscope/ml/price/data/samples';
import type { Selection } from '@lobscope/ml/price/data/selection';
import { countTicks } from '@lobscope/ml/price/data/series';
import type { Predictions } from '@lobscope/ml/price/types';
import type { StockData } from '@lobscope/ml/study/stock-data';

/** A run's test samples on one day, in time order. */
export interface DayPredictions extends Predictions {
  readonly date: string;
  /** Each sample's number among all the day's stored ticks, counted from 1. */
  readonly ticks: Int32Array;
  /** Since midnight UTC of the date. */
  readonly timesNs: Float64Array;
  readonly actual: Uint8Array;
}

/** A study numbers only the usable ticks. */
function usableTickNumbers({ books, symbol }: StockData, date: string): number[] {
  const numbers: number[] = [];
  let firstTick = 1;
  for (const bytes of books.filter((each) => readBookBlockHeader(each).day === date)) {
    const block = decodeBestLevels(bytes, 1);
    for (const tick of usableTicks(block, symbol)) numbers.push(firstTick + tick);
    firstTick += block.offsetsNs.length;
  }
  return numbers;
}

export function predictionsOnDay(
  stock: StockData,
  { series, split, labels }: Selection,
  { classes, probabilities }: Predictions,
  date: string,
): DayPredictions {
  const spans = split.parts.test.spans.filter(({ day }) => day === date);
  const first = countTicks(split.parts.test.spans.filter(({ day }) => day < date));
  const count = countTicks(spans);
  const numbers = usableTickNumbers(stock, date);
  const dayStart = series.days.find(({ day }) => day === date)?.start ?? 0;
  const [ticks, timesNs] = [new Int32Array(count), new Float64Array(count)];
  let filled = 0;
  for (const { start, end } of spans) {
    ticks.set(numbers.slice(start - dayStart, end - dayStart), filled);
    timesNs.set(series.timesNs.subarray(start, end), filled);
    filled += end - start;
  }
  return {
    date,
    ticks,
    timesNs,
    actual: sampleClasses(labels.actual, { spans }),
    classes: classes.slice(first, first + count),
    probabilities: probabilities?.slice(first * CLASS_COUNT, (first + count) * CLASS_COUNT),
  };
}
