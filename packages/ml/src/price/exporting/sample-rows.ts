import { ASK, BID } from '@lobscope/market/book/queue-block';
import type { ColumnValues } from '@lobscope/market/exporting/data-table';
import { utcMidnightNs } from '@lobscope/market/time';
import { PARTS, type Part } from '../../study/parts.js';
import { BookReader } from '../data/book-reader.js';
import { CLASS_COUNT } from '../data/labels.js';
import type { QueueRows } from '../data/queue-join.js';
import { formatSampleId } from '../data/sample-ids.js';
import { CLASS_NAMES } from '../data/samples.js';
import type { Selection } from '../data/selection.js';
import type { DatedRange, TickRange } from '../data/series.js';
import { isExternal } from '../external/naming.js';
import { WINDOW_TICKS } from '../settings.js';
import type { Predictions } from '../types.js';
import type { SampleShape } from './columns.js';

const ROWS_PER_BATCH = 4096;

/** Ticks with no part are not samples, and only fill a window. */
type Rows = DatedRange & { readonly part: Part | null };

function* inBatches(ranges: readonly Rows[]): Generator<Rows> {
  for (const range of ranges) {
    for (let start = range.start; start < range.end; start += ROWS_PER_BATCH) {
      yield { ...range, start, end: Math.min(range.end, start + ROWS_PER_BATCH) };
    }
  }
}

const repeat = <Value>(value: Value, { start, end }: TickRange): Value[] => Array<Value>(end - start).fill(value);
const named = (classes: Uint8Array): string[] => Array.from(classes, (each) => CLASS_NAMES[each]);

function keyValues({ series, labels }: Selection, horizon: number, rows: Rows): ColumnValues[] {
  const { symbol } = series;
  const { day, start, end, part } = rows;
  const firstOfDay = start - series.days.find((each) => each.day === day)!.start;
  const midnightNs = utcMidnightNs(day);
  const blanks = repeat(null, rows);
  return [
    part ? blanks.map((_, row) => formatSampleId({ symbol, horizon, day, tickOfDay: firstOfDay + row })) : blanks,
    repeat(symbol, rows),
    new Int32Array(end - start).fill(horizon),
    new BigInt64Array(end - start).map((_, row) => midnightNs + BigInt(series.timesNs[start + row])),
    repeat(day, rows),
    repeat(part, rows),
    ...[labels.actual, labels.momentum].map((classes) => (part ? named(classes.subarray(start, end)) : blanks)),
  ];
}

async function bookValues(books: BookReader, rows: TickRange): Promise<Float64Array[]> {
  const { levels } = books;
  const columns = Array.from({ length: 4 * levels }, () => new Float64Array(rows.end - rows.start));
  await books.forEach(rows, ({ prices, sizes }, tick) => {
    for (let level = 0, row = tick - rows.start; level < levels; level++) {
      columns[4 * level][row] = prices[level];
      columns[4 * level + 1][row] = sizes[level];
      columns[4 * level + 2][row] = prices[levels + level];
      columns[4 * level + 3][row] = sizes[levels + level];
    }
  });
  return columns;
}

function brokerValues({ slots, values, rowOf }: QueueRows, { start, end }: TickRange): Float64Array[] {
  return [BID, ASK].flatMap((side) =>
    Array.from({ length: slots }, (_, slot) =>
      new Float64Array(end - start).map(
        (_, row) => (values[rowOf[2 * (start + row) + side] * slots + slot] || NaN) - 1,
      ),
    ),
  );
}

/** In time order. With windows, the 99 rows above any sample are the ticks before it. */
export async function* sampleRows(
  selection: Selection,
  horizon: number,
  { levels, slots, windows }: SampleShape,
  signal: AbortSignal,
): AsyncGenerator<ColumnValues[], void> {
  const { series, split, joined } = selection;
  const spans = PARTS.flatMap((part) => split.parts[part].spans.map((span): Rows => ({ ...span, part })));
  const ranges = spans
    .sort((a, b) => a.start - b.start)
    .flatMap((span) =>
      windows ? [{ day: span.day, start: span.start + 1 - WINDOW_TICKS, end: span.start, part: null }, span] : span,
    );
  const books = new BookReader(series, levels, signal);
  for (const rows of inBatches(ranges)) {
    const brokers = joined
      ? brokerValues(joined.rows, rows)
      : Array.from({ length: 2 * slots }, () => repeat(null, rows));
    yield [...keyValues(selection, horizon, rows), ...(await bookValues(books, rows)), ...brokers];
  }
}

export function* predictionRows(
  selection: Selection,
  { model, horizon, seed }: { model: string; horizon: number; seed: number },
  { classes, probabilities }: Predictions,
): Generator<ColumnValues[], void> {
  let first = 0;
  for (const rows of inBatches(selection.split.parts.test.spans.map((span) => ({ ...span, part: 'test' })))) {
    const count = rows.end - rows.start;
    yield [
      ...keyValues(selection, horizon, rows),
      ...[repeat(model, rows), repeat(seed, rows), repeat(isExternal(model), rows)],
      ...CLASS_NAMES.map((_, index) =>
        new Float32Array(count).map((_, row) => probabilities?.[(first + row) * CLASS_COUNT + index] ?? NaN),
      ),
      named(classes.subarray(first, first + count)),
    ];
    first += count;
  }
}
