import { InputError } from '../../errors.js';
import type { WrittenTime } from '../../tables/time-reader.js';
import { DAY_SECONDS } from '../../time.js';
import type { BookRow } from '../book-format.js';

export const MBP_LEVELS = 10;

/** Databento's numbers for the American stock and option venues, in runs. Those between them are ICE's. */
const AMERICAN_PUBLISHERS = [
  [2, 56],
  [59, 83],
  [86, 96],
];

export interface Origin {
  readonly publisher: number;
  readonly instrument: number;
  readonly symbol: string | undefined;
}

/** What the two encodings of MBP-10 share: whose book a record is, and on which clock its day runs. */
export class Mbp10Rows {
  private readonly origins = new Map<string | undefined, Origin & { utcDay: number; zone: string | undefined }>();

  row(origin: Origin, time: WrittenTime, values: Float64Array): BookRow {
    const { publisher, instrument, symbol } = origin;
    const utcDay = Math.floor((time.seconds - (time.offsetSeconds ?? 0)) / DAY_SECONDS);
    let known = this.origins.get(symbol);
    if (known && known.publisher !== publisher) {
      throw new InputError(
        `The file mixes the books of publishers ${known.publisher} and ${publisher}. Keep one venue's records.`,
      );
    }
    // An instrument's number holds for a day only, so it cannot name a stock.
    if (known?.utcDay === utcDay && symbol === undefined && known.instrument !== instrument) {
      throw new InputError(
        `The file holds instruments ${known.instrument} and ${instrument}, but no symbols. ` +
          'Download it with symbols mapped, or one instrument a file.',
      );
    }
    if (known?.utcDay !== utcDay) {
      // After-hours trading runs past midnight in UTC.
      const isAmerican = AMERICAN_PUBLISHERS.some(([first, last]) => publisher >= first && publisher <= last);
      known = { ...structuredClone(origin), utcDay, zone: isAmerican ? 'America/New_York' : undefined };
      this.origins.set(known.symbol, known);
    }
    return { symbol, time, values, formatZone: known.zone };
  }
}
