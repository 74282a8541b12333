import { InputError } from '../../errors.js';
import type { ImportOptions, SourceFile } from '../../importing/types.js';
import { formatCount } from '../../wording.js';
import { tableFormat } from '../table-format.js';
import { BOOK_VALUES, DAYS, EVENTS_PER_TICK, FIRST_LABEL, SAMPLE_VALUES, SHIPPED_HORIZONS } from './benchmark.js';
import { readPublishedName } from './file-name.js';
import { PUBLISHED_CODES, type Samples } from './labelled-rows.js';
import { MAX_SAMPLES } from './limits.js';
import { numberIn } from './number-lines.js';
import { daysOfFile } from './stock-days.js';
import { centsFactor } from './whole-amounts.js';

/** A text file as pandas saves it once transposed. */
const NUMBERED_COLUMNS = Array.from({ length: SAMPLE_VALUES }, (_, at) => String(at)).filter(
  (_, at) => at < BOOK_VALUES || at >= FIRST_LABEL,
);

/** The table of the `fi2010` Python package. Its STOCK column is often wrong, so the prices decide. */
const NAMED_COLUMNS = [
  ...Array.from({ length: 10 }, (_, level) =>
    ['price_ask', 'volume_ask', 'price_bid', 'volume_bid'].map((name) => `${name}_${level}`),
  ).flat(),
  ...SHIPPED_HORIZONS.map((events) => `label_${events / EVENTS_PER_TICK}tick`),
  'day',
];
const KEPT_VALUES = NUMBERED_COLUMNS.length;

/** The end of either header. It spares other files a search for one. */
const HEADER_SIGN = /label_10tick|\b147\W{1,4}148\b/i;

export function mayBeSampleTable(start: string): boolean {
  return HEADER_SIGN.test(start);
}

function columnsIn(header: readonly string[]): number[] | undefined {
  const names = header.map((name) => name.toLowerCase());
  return [NAMED_COLUMNS, NUMBERED_COLUMNS]
    .map((wanted) => wanted.map((name) => names.indexOf(name)))
    .find((columns) => !columns.includes(-1));
}

/** Gives each row's books and labels in the published order, then its day if it has one. */
const sampleTable = tableFormat({
  kind: 'untimedBooks',
  title: 'FI-2010 table',
  isHeader: (names) => columnsIn(names) !== undefined,
  parser({ header }) {
    const columns = columnsIn(header) ?? [];
    const values = new Float64Array(columns.length);
    const parser = {
      column: -1,
      parse(cells: readonly string[], add: (row: Float64Array) => void): void {
        for (let at = 0; at < columns.length; at++) values[at] = numberIn(cells[(parser.column = columns[at])]);
        parser.column = -1;
        add(values);
      },
    };
    return parser;
  },
});

function dayOf(row: Float64Array): string | undefined {
  if (row.length === KEPT_VALUES) return undefined;
  const day = DAYS[row[KEPT_VALUES] - 1];
  if (!day) throw new InputError(`The day is ${row[KEPT_VALUES]}. FI-2010's are numbered 1 to ${DAYS.length}.`);
  return day;
}

/** Opens a table with one sample a row. Its reader yields the bytes read. */
export async function openSampleTable(
  file: SourceFile,
  options: ImportOptions,
): Promise<(() => AsyncGenerator<number, Samples[]>) | undefined> {
  const reader = await sampleTable.open(file, options);
  if (!reader) return undefined;
  return async function* () {
    const linesByDay = new Map<string | undefined, number[][]>();
    let samples = 0;
    yield* reader.read((row) => {
      if (++samples > MAX_SAMPLES) throw new InputError(`There are over ${formatCount(MAX_SAMPLES)} samples.`);
      // Z-scores are refused at the first row.
      if (samples === 1) centsFactor(row.slice(0, BOOK_VALUES).filter((_, at) => at % 2 === 0));
      const day = dayOf(row);
      const lines = linesByDay.get(day) ?? Array.from({ length: KEPT_VALUES }, (): number[] => []);
      linesByDay.set(day, lines);
      lines.forEach((line, at) => line.push(row[at]));
    });
    return Array.from(linesByDay, ([day, growing]): Samples => {
      const lines = growing.map((line) => Float64Array.from(line.splice(0)));
      if (day) return { lines, days: [day], codes: [-1, 0, 1] };
      return { lines, days: daysOfFile(readPublishedName(file.name)?.days, samples), codes: PUBLISHED_CODES };
    });
  };
}
