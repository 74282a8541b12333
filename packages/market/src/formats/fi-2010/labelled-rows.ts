import { DOWN, FLAT, UP } from '../../book/label-block.js';
import { InputError } from '../../errors.js';
import type { LabelledRow } from '../../importing/label-collector.js';
import { formatCount } from '../../wording.js';
import { LevelOrderCheck } from '../level-order-check.js';
import { BOOK_VALUES, SHIPPED_HORIZONS } from './benchmark.js';
import { cutStockDays } from './stock-days.js';
import { restoreAmounts } from './whole-amounts.js';

const ROWS_BETWEEN_PAUSES = 512;
const ZONE = 'Europe/Helsinki';

/** How a file writes down, flat and up. */
type LabelCodes = readonly [down: number, flat: number, up: number];

/** As the data set's record gives them. Several public projects have them the other way round. */
export const PUBLISHED_CODES: LabelCodes = [3, 2, 1];

/** Consecutive samples in the published order. */
export interface Samples {
  /** A value for each sample: 40 lines of books, then 5 of labels. */
  readonly lines: readonly Float64Array[];
  readonly days: readonly string[];
  readonly codes: LabelCodes;
}

function classOf(label: number, [down, flat, up]: LabelCodes, sample: number): number {
  if (label === flat) return FLAT;
  if (label === up) return UP;
  if (label === down) return DOWN;
  throw new InputError(
    `Sample ${formatCount(sample + 1)} has the label ${label}. Expected ${up} for up, ${flat} for flat or ${down} for down.`,
  );
}

/**
 * Hands over the samples as books, and pauses as a `FileReader` does. The data has no times, so each day's samples are
 * put a second apart from midnight on.
 */
export function* addRows(
  { lines, days, codes }: Samples,
  add: (row: LabelledRow) => void,
  bytesRead: number,
): Generator<number> {
  restoreAmounts(lines);
  const [values, classes] = [new Float64Array(BOOK_VALUES), new Uint8Array(SHIPPED_HORIZONS.length)];
  const order = new LevelOrderCheck();
  for (const { symbol, day, start, end } of cutStockDays(lines[0], days)) {
    const midnightSeconds = Date.parse(day) / 1000;
    for (let sample = start; sample < end; sample++) {
      for (let at = 0; at < BOOK_VALUES; at += 2) {
        const [cents, size] = [lines[at][sample], lines[at + 1][sample]];
        values[at] = size && cents / 100;
        values[at + 1] = cents && size;
      }
      for (let at = 0; at < classes.length; at++) classes[at] = classOf(lines[BOOK_VALUES + at][sample], codes, sample);
      order.add(values);
      const time = { seconds: midnightSeconds + sample - start, nanoseconds: 0, offsetSeconds: undefined };
      add({ symbol, day, time, formatZone: ZONE, values, horizons: SHIPPED_HORIZONS, classes });
      if (sample % ROWS_BETWEEN_PAUSES === 0) yield bytesRead;
    }
  }
  order.finish();
}
