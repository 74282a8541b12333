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

export const MAX_IMPORT_UNPACKED_BYTES = 1000e9;

/**
 * Unpacked bytes for each compressed one. A real book of 50 levels reaches 93 in gzip and 230 in zstd, and a deeper one
 * more; one byte over and over reaches 1,030 and 32,000.
 */
export const [MAX_DEFLATE_RATIO, MAX_ZSTD_RATIO] = [500, 5000];

/** How far an import's files may pass those ratios in all, so that a small or uneven file is never refused. */
export const MAX_BYTES_OVER_RATIO = 50e6;

/** The decoder holds a window of up to 2 to this power bytes. Every level of zstd stays within 27 unless told otherwise. */
export const MAX_ZSTD_WINDOW_LOG = 30;

/** In an import, with each archive's members in place of it. */
export const MAX_FILES = 10_000;

/** In one archive, with its folders and the files that are skipped. */
export const MAX_ARCHIVE_ENTRIES = 50_000;

/** With its folders. */
export const MAX_MEMBER_NAME_BYTES = 1000;

/** A book may come after this many of its stock's that have later times, if they are at most so much later. */
export const [MAX_LATE_BOOKS, MAX_LATE_SECONDS] = [1000, 10];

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
