import type { Readable } from 'node:stream';

export interface SourceFile {
  /** What the user calls it. It appears in messages, and is never used as a path. */
  readonly name: string;
  /** Where the user has said what it holds. Otherwise its content decides. */
  readonly kind?: 'queues';
  /** Where this program has put the bytes, if they are on disk. It never comes from a user. */
  readonly path?: string;
  /** The bytes as given, from the start. A reader may ask for them more than once. */
  open(): Readable;
}

export const STREAMS = ['books', 'queues', 'events', 'labels'] as const;
export type Stream = (typeof STREAMS)[number];

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export const DECIMAL_MARKS = ['point', 'comma'] as const;

export interface ImportOptions {
  /** Names the stock, in place of the file's symbol column or its name. */
  readonly symbol?: string;
  readonly zone?: string;
  /** The day of LOBSTER files whose names have none. */
  readonly date?: string;
  readonly dateOrder?: (typeof DATE_ORDERS)[number];
  readonly decimalMark?: (typeof DECIMAL_MARKS)[number];
  /** A WHATWG label such as `gbk`, for text with no byte-order mark. Otherwise text is UTF-8. */
  readonly encoding?: string;
  /** What a table's columns hold, by their names in the file: a usual name like `ask_price_1`, or `ignore`. */
  readonly columns?: Readonly<Record<string, string>>;
  /** Takes the copies of files that must be read out of order. The caller removes it. */
  readonly scratchFolder?: string;
  /** The zone of each stock that is already stored, by symbol. */
  readonly storedZones: ReadonlyMap<string, string>;
}

/** `format` is a zone that the file itself gives, such as the offset of its times. */
export type ZoneSource = 'option' | 'stored' | 'format' | 'code' | 'default';

export interface ProgressEvent {
  readonly type: 'progress';
  /** Of the files as given, before unpacking, summed over all of them. */
  readonly bytesRead: number;
  readonly ticks: number;
}

/** A day's blocks arrive in time order, before its `DayEvent`. Days of different stocks may interleave. */
export interface BlockEvent {
  readonly type: 'block';
  readonly symbol: string;
  readonly stream: Stream;
  readonly day: string;
  readonly firstNs: bigint;
  readonly lastNs: bigint;
  readonly ticks: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

/** Arrives once for each stock, stream and day. Counts that a stream does not have are 0. */
export interface DayEvent {
  readonly type: 'day';
  readonly symbol: string;
  readonly stream: Stream;
  readonly day: string;
  readonly firstNs: bigint;
  readonly lastNs: bigint;
  /** Books, queues or events. */
  readonly ticks: number;
  readonly unusableTicks: number;
  /** Rows that the file had after a later one. */
  readonly reorderedTicks: number;
  readonly levels: number;
  readonly priceDecimals: number;
  readonly sizeDecimals: number;
  /** The distinct brokers in its queues. */
  readonly brokers: number[];
  /** Equal for equal times and values, however the file spelled them. */
  readonly digest: string;
}

/** Arrives once for each stock, after all of its days. */
export interface StockEvent {
  readonly type: 'stock';
  readonly symbol: string;
  readonly zone: string;
  readonly zoneSource: ZoneSource;
  /** Null where the prices never differ, so that they show no grid. */
  readonly inferredTick: string | null;
  /** Where its books are an export of a stock whose tick size a user had given. */
  readonly exportedTick?: string;
  readonly simulated?: { readonly sector: string; readonly informedBrokers: number[] };
}

/** What all of an import's lists say. Arrives at most once. */
export interface ListsEvent {
  readonly type: 'lists';
  readonly brokerNames: ReadonlyMap<number, string>;
  /** By symbol. */
  readonly sectors: ReadonlyMap<string, string>;
}

export type ImportEvent = ProgressEvent | BlockEvent | DayEvent | StockEvent | ListsEvent;
