import { InputError } from '../../errors.js';
import type { ImportOptions } from '../../importing/types.js';
import { findColumn, findSymbolColumn, hasColumn } from '../../tables/column-names.js';
import { RowTimes } from '../../tables/row-times.js';
import type { Table, TypedValues, WantedColumns } from '../../tables/table.js';
import { QUEUE_COLUMNS } from '../../exporting/block-values.js';
import { quote } from '../../wording.js';
import { readBrokerNumber, readPosition, readWholeNumber } from '../broker-numbers.js';
import type { QueueRow } from '../queue-format.js';
import type { RowParser } from '../row-parser.js';
import { readSide } from '../side-column.js';
import { tableFormat } from '../table-format.js';
import { isMarked, MarkReader, type StockMarks } from './stock-marks.js';

const COLUMN_KEYS = QUEUE_COLUMNS.map(({ name }) => name.replace('_', ''));
const [SIDE, SLOT, POSITION, BROKER] = QUEUE_COLUMNS.keys();

class ExportedQueueParser implements RowParser<QueueRow> {
  readonly wanted: WantedColumns;
  private readonly columns: number[];
  private readonly symbolColumn: number | undefined;
  private readonly times: RowTimes;
  private readonly marks: MarkReader;
  private ownColumn = -1;

  constructor(table: Table, options: ImportOptions) {
    this.columns = COLUMN_KEYS.map((key) => findColumn(table.header, [key]) ?? -1);
    this.symbolColumn = findSymbolColumn(table.header);
    this.times = new RowTimes(table.header, options.dateOrder);
    this.marks = new MarkReader(table, options);
    this.wanted = { read: [...this.roles().keys()], amounts: [], time: this.times.column };
  }

  get column(): number {
    return Math.max(this.ownColumn, this.marks.column);
  }

  parse(cells: readonly string[], add: (row: QueueRow & StockMarks) => void, typed?: TypedValues, row = 0): void {
    const { columns, symbolColumn } = this;
    this.ownColumn = this.times.column;
    const time = this.times.read(cells, typed?.times[row]);
    const side = readSide(cells[(this.ownColumn = columns[SIDE])]);
    const slot = readWholeNumber(cells[(this.ownColumn = columns[SLOT])]) ?? NaN;
    if (Number.isNaN(slot))
      throw new InputError(`${quote(cells[columns[SLOT]])} is not a slot, which is a whole number.`);
    const position = readPosition(cells[(this.ownColumn = columns[POSITION])]);
    const broker = readBrokerNumber(cells[(this.ownColumn = columns[BROKER])]);
    this.ownColumn = -1;
    const { isSimulated, formatZone } = this.marks.read(cells);
    const symbol = symbolColumn === undefined ? undefined : cells[symbolColumn];
    add({ symbol, time, side, broker, position, sharesRow: false, startsQueue: slot <= 1, isSimulated, formatZone });
  }

  roles(): Map<number, string> {
    const own = this.columns.map((column, at) => [column, QUEUE_COLUMNS[at].name] as const);
    const roles = new Map([...this.times.roles(), ...this.marks.roles(), ...own]);
    return this.symbolColumn === undefined ? roles : roles.set(this.symbolColumn, 'symbol');
  }

  likeColumns(): number[] {
    return this.times.columns;
  }
}

/** Slots show where each queue begins, even where two have one time and side. */
export const exportedQueues = tableFormat({
  kind: 'queues',
  title: 'Broker queues exported from lobscope',
  isHeader: (names) => ['source', ...COLUMN_KEYS].every((key) => hasColumn(names, [key])),
  fits: isMarked,
  parser: (table, options) => new ExportedQueueParser(table, options),
});
