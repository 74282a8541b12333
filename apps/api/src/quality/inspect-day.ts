import { clamp } from '@lobscope/market/arithmetic';
import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import { LONGEST_GAP_NS } from '@lobscope/market/book/usable';
import { marketOf } from '@lobscope/market/markets/registry';
import { labelSamples } from '@lobscope/ml/price/data/labels';
import { joinQueues } from '@lobscope/ml/price/data/queue-join';
import { countEachClass, sampleClasses } from '@lobscope/ml/price/data/samples';
import { countTicks, readSeries } from '@lobscope/ml/price/data/series';
import { sampleSpans } from '@lobscope/ml/price/data/split';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { countOffGrid, noTopFaults, topFault, type TopFaults } from './book-faults.js';
import type { Labelling } from './labelling.js';

const SHORTEST_GAP_MS = 120_000;
const LONGEST_GAP_MS = LONGEST_GAP_NS / 1e6;
/** Where ticks come at random at a steady rate, one wait in 500 million is this many times the mean. */
const GAP_IN_MEAN_WAITS = 20;

/** Milliseconds since 1970. */
export type Span = readonly [startMs: number, endMs: number];

/** What one day's blocks show, whatever the other days hold. It is stored as JSON. */
export interface DayFindings {
  readonly inHours: TopFaults;
  readonly outOfHours: TopFaults;
  readonly outOfHoursTicks: number;
  readonly offGridTicks: number;
  /** From the first to the last book in trading hours. */
  readonly traded: Span | null;
  /** Waits between those books that are longer than `gapMs`. Breaks are still among them. */
  readonly pauses: readonly Span[];
  readonly gapMs: number;
  /** Usable ticks that have a queue on both sides. */
  readonly coveredTicks: number;
}

export interface Inspection {
  readonly findings: DayFindings;
  readonly classCounts: number[];
}

/** `day` holds one day's books, queues and labels. Only one block is decoded at a time. */
export async function inspectDay({ day, label, horizon }: Labelling & { day: StockData }): Promise<Inspection> {
  const { signal } = new AbortController();
  const series = await readSeries(day, signal);
  const spans = sampleSpans(series.segments, horizon);
  const { actual } = labelSamples(series, spans, label, horizon);
  const joined = day.queues.length > 0 && (await joinQueues(series, day.queues, { slots: 0, lagMs: 0 }, signal));
  return {
    findings: { ...inspectBooks(day), coveredTicks: joined ? countTicks(joined.covered) : 0 },
    classCounts: countEachClass(sampleClasses(actual, { spans })),
  };
}

function inspectBooks(day: StockData): Omit<DayFindings, 'coveredTicks'> {
  const counts = { inHours: noTopFaults(), outOfHours: noTopFaults(), outOfHoursTicks: 0, offGridTicks: 0 };
  const waits: Span[] = [];
  let tradedTicks = 0;
  let firstMs = 0;
  let lastMs = 0;
  for (const bytes of day.books) {
    const block = decodeBookBlock(bytes);
    const isTrading = marketOf(day.symbol)?.isContinuousTrading?.(block);
    const startMs = Number(block.startNs / 1000n) / 1000;
    counts.offGridTicks += countOffGrid(block, day);
    for (let tick = 0; tick < block.offsetsNs.length; tick++) {
      const isInHours = !isTrading || isTrading(tick);
      const fault = topFault(block, tick);
      if (fault) (isInHours ? counts.inHours : counts.outOfHours)[fault]++;
      if (!isInHours) {
        counts.outOfHoursTicks++;
        continue;
      }
      const timeMs = Math.floor(startMs + block.offsetsNs[tick] / 1e6);
      if (tradedTicks++ === 0) firstMs = timeMs;
      else if (timeMs - lastMs > SHORTEST_GAP_MS) waits.push([lastMs, timeMs]);
      lastMs = timeMs;
    }
  }
  const meanWaitMs = (lastMs - firstMs) / Math.max(1, tradedTicks - 1);
  const gapMs = clamp(GAP_IN_MEAN_WAITS * meanWaitMs, SHORTEST_GAP_MS, LONGEST_GAP_MS);
  const pauses = waits.filter(([startMs, endMs]) => endMs - startMs > gapMs);
  return { ...counts, traded: tradedTicks > 0 ? [firstMs, lastMs] : null, pauses, gapMs };
}
