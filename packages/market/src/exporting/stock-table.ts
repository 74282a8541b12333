import { decodeBookBlock } from '../book/block-codec.js';
import { decodeEventBlock } from '../book/event-block.js';
import { decodeQueueBlock } from '../book/queue-block.js';
import {
  EXPORTED_EVENT_COLUMNS,
  eventValues,
  levelColumns,
  levelValues,
  QUEUE_COLUMNS,
  queueValues,
  timeValues,
} from './block-values.js';
import { sourceName, type Batch, type CellValue, type ColumnValues, type DataColumn } from './data-table.js';

/** What decides the columns of one stream's export, and the values that all of its rows share. */
export interface StockLayout {
  readonly stream: 'books' | 'queues' | 'events';
  readonly symbol: string;
  readonly zone: string;
  readonly simulated: boolean;
  /** Of the deepest day of books. */
  readonly levels: number;
  /** Books are written with their events, as the two are imported together. */
  readonly hasEvents: boolean;
  /** A tick size that a user gave, which an import could not infer from the books. */
  readonly givenTick?: string;
}

/** A stored block of the layout's stream and, for books, the events of the same ticks. */
export interface StoredBlock {
  readonly data: Uint8Array;
  readonly events?: Uint8Array;
}

/** CSV has no place but its rows for what an import needs to know. */
const STOCK_COLUMNS: readonly DataColumn[] = [
  { name: 'symbol', type: 'text', isComplete: true },
  { name: 'time', type: 'time', isComplete: true },
  { name: 'zone', type: 'text', isComplete: true },
  { name: 'source', type: 'text', isComplete: true },
];

const repeated = (value: CellValue, rows: number): CellValue[] => new Array<CellValue>(rows).fill(value);

/** Only the simulator says whose an order is. */
const BROKER_COLUMN: DataColumn = { name: 'broker_id', type: 'int32' };

const TICK_COLUMN: DataColumn = { name: 'tick_size', type: 'float64', isComplete: true };

export function stockColumns(layout: StockLayout): DataColumn[] {
  if (layout.stream === 'queues') return [...STOCK_COLUMNS, ...QUEUE_COLUMNS];
  if (layout.stream === 'events')
    return [...STOCK_COLUMNS, ...EXPORTED_EVENT_COLUMNS, ...(layout.simulated ? [BROKER_COLUMN] : [])];
  return [
    ...STOCK_COLUMNS,
    { name: 'levels', type: 'int32', isComplete: true },
    ...levelColumns(layout.levels),
    ...(layout.hasEvents ? EXPORTED_EVENT_COLUMNS : []),
    ...(layout.givenTick ? [TICK_COLUMN] : []),
  ];
}

interface Rows {
  readonly times: BigInt64Array;
  readonly values: ColumnValues[];
}

function eventRows({ simulated }: StockLayout, data: Uint8Array): Rows {
  const block = decodeEventBlock(data);
  const brokers = simulated ? [block.brokers.map((broker) => broker || NaN)] : [];
  return { times: timeValues(block), values: [...eventValues(block), ...brokers] };
}

function bookRows(layout: StockLayout, { data, events }: StoredBlock): Rows {
  const block = decodeBookBlock(data);
  const ticks = block.offsetsNs.length;
  const values: ColumnValues[] = [new Int32Array(ticks).fill(block.levels), ...levelValues(block, layout.levels)];
  if (events) values.push(...eventValues(decodeEventBlock(events)));
  else if (layout.hasEvents) values.push(...EXPORTED_EVENT_COLUMNS.map(() => repeated(null, ticks)));
  if (layout.givenTick) values.push(new Float64Array(ticks).fill(Number(layout.givenTick)));
  return { times: timeValues(block), values };
}

function streamRows(layout: StockLayout, stored: StoredBlock): Rows {
  if (layout.stream === 'queues') return queueValues(decodeQueueBlock(stored.data));
  return layout.stream === 'events' ? eventRows(layout, stored.data) : bookRows(layout, stored);
}

export function stockBatch(layout: StockLayout, stored: StoredBlock): Batch {
  const { times, values } = streamRows(layout, stored);
  const [symbols, zones, sources] = [layout.symbol, layout.zone, sourceName(layout.simulated)].map((text) =>
    repeated(text, times.length),
  );
  return [symbols, times, zones, sources, ...values];
}
