import { EVENT_KINDS, HALT_STATES } from '../book/event-block.js';
import { ASK, BID } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { findColumn, hasColumn } from '../tables/column-names.js';
import type { Table } from '../tables/table.js';
import { impliedHeader, looksNumeric } from '../tables/implied-header.js';
import { NumberReader } from '../tables/number-reader.js';
import { DAY_NS } from '../time.js';
import { quote } from '../wording.js';
import type { OrderEvent } from './book-format.js';
import type { RowParser } from './row-parser.js';
import { tableFormat } from './table-format.js';
import { checkWhole, HALT_CODE_OFFSET } from './lobster-format.js';

/** In LOBSTER's order. A seventh column, which names a market participant, is not read. */
const COLUMN_NAMES = [
  'time seconds timestamp sec timesec',
  'type eventtype messagetype msgtype ordertype event',
  'orderid id oid order',
  'size shares volume quantity qty',
  'price',
  'direction tradedirection dir side',
].map((names) => names.split(' '));
const ROLES = ['time', 'type', 'order_id', 'size', 'price', 'side'];
const [TIME, TYPE, ORDER_ID, SIZE, PRICE, DIRECTION] = COLUMN_NAMES.keys();

export interface MessageRow extends OrderEvent {
  /** After midnight. */
  readonly clockNs: number;
}

class MessageParser implements RowParser<MessageRow> {
  column = -1;
  private readonly columns: number[];
  private readonly numbers: NumberReader;
  private latestNs = 0;

  constructor(table: Table, options: ImportOptions) {
    this.columns = COLUMN_NAMES.map((names) => findColumn(table.header, names) ?? -1);
    // Times are rounded to the nanosecond instead: a real one may look like the noise of a single-precision float.
    this.numbers = new NumberReader(options.decimalMark, table.delimiter, { keepsNoise: true });
  }

  parse(cells: readonly string[], add: (row: MessageRow) => void): void {
    const clockNs = this.readClock(cells);
    const kind = this.read(cells, TYPE);
    if (!(Number.isInteger(kind) && kind >= EVENT_KINDS.add && kind <= EVENT_KINDS.halt)) {
      throw this.fault(cells, 'is not a type of LOBSTER message. They run from 1 to 7.');
    }
    const row = kind === EVENT_KINDS.halt ? this.readHalt(cells, clockNs) : this.readOrder(cells, clockNs, kind);
    this.column = -1;
    this.latestNs = clockNs;
    add(row);
  }

  roles(): Map<number, string> {
    return new Map(this.columns.map((column, place) => [column, ROLES[place]]));
  }

  likeColumns(): number[] {
    return this.columns;
  }

  private readClock(cells: readonly string[]): number {
    const clockNs = Math.round(this.read(cells, TIME) * 1e9);
    if (!(clockNs >= 0 && clockNs < DAY_NS)) {
      throw this.fault(cells, 'is not a time in seconds after midnight, like 34200.5 for half a second past 09:30.');
    }
    if (clockNs < this.latestNs) {
      throw this.fault(cells, `goes back in time from ${this.latestNs / 1e9}. Give one day, in LOBSTER's own order.`);
    }
    return clockNs;
  }

  private readOrder(cells: readonly string[], clockNs: number, kind: number): MessageRow {
    const id = this.read(cells, ORDER_ID);
    // An auction's cross belongs to no one order.
    const orderId = kind === EVENT_KINDS.cross && id === -1 ? 0 : checkWhole(id, cells[this.column]);
    const size = checkWhole(this.read(cells, SIZE), cells[this.column]);
    const price = checkWhole(this.read(cells, PRICE), cells[this.column]);
    const direction = this.read(cells, DIRECTION);
    if (Math.abs(direction) !== 1) throw this.fault(cells, 'is not a direction. Write 1 for a buy or -1 for a sell.');
    return { clockNs, kind, side: direction === 1 ? BID : ASK, orderId, price, size };
  }

  private readHalt(cells: readonly string[], clockNs: number): MessageRow {
    const state = this.read(cells, PRICE) - HALT_CODE_OFFSET;
    if (!Object.values<number>(HALT_STATES).includes(state)) {
      throw this.fault(cells, 'is not the code of a halt. Type 7 has -1 (halted), 0 (quoting) or 1 (trading).');
    }
    return { clockNs, kind: EVENT_KINDS.halt, side: ASK, orderId: 0, price: 0, size: state };
  }

  private read(cells: readonly string[], place: number): number {
    return this.numbers.read(cells[(this.column = this.columns[place])]);
  }

  private fault(cells: readonly string[], cause: string): InputError {
    return new InputError(`${quote(cells[this.column])} ${cause}`);
  }
}

/** One bad cell must not hide a first row, which would then be skipped as a title. */
function namesOfMessageRow(cells: readonly string[]): string[] | undefined {
  const own = cells.slice(0, COLUMN_NAMES.length);
  if (own.length < COLUMN_NAMES.length || cells.slice(own.length + 1).some(Boolean)) return undefined;
  const [type, direction] = [TYPE, DIRECTION].map((place) => Math.abs(parseFloat(own[place])));
  if (own.filter(looksNumeric).length < own.length - 1 || !(type <= EVENT_KINDS.halt || direction === 1)) {
    return undefined;
  }
  return cells.map((_, column) => COLUMN_NAMES.at(column)?.[0] ?? '');
}

const parser = (table: Table, options: ImportOptions): MessageParser => new MessageParser(table, options);

/** Order events, as LOBSTER delivers them. */
export const bareMessageCsv = tableFormat({
  kind: 'messages',
  title: 'LOBSTER messages',
  headerOfRow: (cells) => impliedHeader(cells, namesOfMessageRow),
  parser,
});

/** The same under a header that someone added, in any order of columns. */
export const namedMessageCsv = tableFormat({
  kind: 'messages',
  title: 'LOBSTER messages',
  description: "LOBSTER's message and orderbook files, which need no header",
  isHeader: (header) => COLUMN_NAMES.every((names) => hasColumn(header, names)),
  parser,
});
