/** A row, with any line breaks inside its quotes. A row of the deepest book takes about 50,000. */
export const MAX_LINE_CHARACTERS = 1_000_000;

/** As many as a spreadsheet has. */
export const MAX_COLUMNS = 16_384;

/** The header must be among this many lines at the top. */
export const MAX_HEADER_LINE = 100;

/** One after another. A spreadsheet may pad a table to its 1,048,576 rows. */
export const MAX_EMPTY_ROWS = 2_000_000;

export const MAX_LEVELS = 1000;

/** For each file. */
export const MAX_UNPACKED_BYTES = 200e9;

export const MAX_STOCKS = 10_000;

/** Hong Kong's feed shows 40, and a full list of orders some hundreds. Also the highest position. */
export const MAX_QUEUE_ENTRIES = 1000;

/** A queue may come after this many of the other side's that have later stamps. */
export const MAX_LATE_QUEUES = 64;

/** The stocks in all of an import's sector lists. */
export const MAX_LISTED_STOCKS = 200_000;

/** Of a broker or a sector. */
export const MAX_NAME_CHARACTERS = 200;

/** The days of all stocks and streams in an import, summed. */
export const MAX_STOCK_DAYS = 250_000;

/** How often a stock's rows may come back to a day that they left. Each return costs a short block. */
export const MAX_RETURNS_TO_DAY = 100;

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}
