import { stemOf } from './stock-of-path.js';

const DATE = /(?<!\d)((?:19|2[01])\d\d)([-_.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/;
const ROLE = /(?<![a-z])(?:messages?|order[-_ ]?books?|books?)(?![a-z])(?:[-_ ](\d{1,4})(?![-_.]?\d))?/gi;
const WINDOW = /^_(\d+)_(\d+)_/;

/** What a name like AMZN_2012-06-21_34200000_57600000_message_10.csv says. A renamed file says less. */
export interface LobsterName {
  readonly ticker: string | undefined;
  readonly date: string | undefined;
  /** After midnight. A file that was cut down keeps its name, so these only tell files apart. */
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
  readonly depth: number | undefined;
}

export function parseLobsterName(fileName: string): LobsterName {
  const stem = stemOf(fileName);
  const date = DATE.exec(stem);
  // The last, since BOOK may be a ticker.
  const role = [...stem.matchAll(ROLE)].at(-1);
  const window = date && WINDOW.exec(stem.slice(date.index + date[0].length));
  const tickerEnd = date && role ? Math.min(date.index, role.index) : (date ?? role)?.index;
  const numberOf = (digits: string | undefined): number | undefined => (digits ? Number(digits) : undefined);
  return {
    ticker:
      stem
        .slice(0, tickerEnd ?? 0)
        .replace(/(?<![-_. ])[-_. ]+$/, '')
        .toUpperCase() || undefined,
    date: date ? `${date[1]}-${date[3]}-${date[4]}` : undefined,
    startMs: numberOf(window?.[1]),
    endMs: numberOf(window?.[2]),
    depth: numberOf(role?.[1]),
  };
}
