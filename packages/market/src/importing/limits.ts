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

/** The days of all stocks in an import, summed. */
export const MAX_STOCK_DAYS = 250_000;

/** How often a stock's rows may come back to a day that they left. Each return costs a short block. */
export const MAX_RETURNS_TO_DAY = 100;

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}
