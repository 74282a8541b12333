import { ASK, BID } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { findColumn, findSymbolColumn, hasClockColumn, hasColumn } from '../tables/column-names.js';
import { RowTimes } from '../tables/row-times.js';
import { BROKER_COLUMN_NAMES, readBrokerNumber, readPosition } from './broker-numbers.js';
import type { RowParser } from './row-parser.js';
import { readSide, SIDE_COLUMN_NAMES } from './side-column.js';
import { tableFormat } from './table-format.js';
import type { QueueRow } from './queue-format.js';

/** A price level comes before a place in the queue, where a file has both. */
const POSITION_NAMES = [
  ...['pricelevel', 'level', 'lvl', 'pos', 'position'].flatMap((word) => [`broker${word}`, word, `queue${word}`]),
  ...'档位 檔位'.split(' '),
];

const ofSide = (side: 'bid' | 'ask', names: readonly string[]): string[] =>
  names.flatMap((name) => [side + name, name + side]);
const SIDED_BROKER_NAMES = [...ofSide('bid', BROKER_COLUMN_NAMES), ...ofSide('ask', BROKER_COLUMN_NAMES)];

interface EntryColumns {
  /** Where these columns are one side's own. */
  readonly side?: number;
  readonly broker: number;
  readonly position: number | undefined;
}

function findEntryColumns(header: readonly string[]): EntryColumns[] {
  const broker = findColumn(header, BROKER_COLUMN_NAMES);
  const position = findColumn(header, POSITION_NAMES);
  if (broker !== undefined) return [{ broker, position }];
  return (['bid', 'ask'] as const).map((word) => {
    const broker = findColumn(header, ofSide(word, BROKER_COLUMN_NAMES));
    if (broker === undefined) {
      throw new InputError(
        `There is no column named like ${word}_broker_id. Put both sides of the queues in one file.`,
      );
    }
    const side = word === 'bid' ? BID : ASK;
    return { side, broker, position: findColumn(header, ofSide(word, POSITION_NAMES)) ?? position };
  });
}

class QueueParser implements RowParser<QueueRow> {
  column = -1;
  private readonly entryColumns: EntryColumns[];
  private readonly sideColumn: number;
  private readonly symbolColumn: number | undefined;
  private readonly times: RowTimes;

  constructor(header: readonly string[], options: ImportOptions) {
    this.entryColumns = findEntryColumns(header);
    this.sideColumn = findColumn(header, SIDE_COLUMN_NAMES) ?? -1;
    if (this.sideColumn < 0 && this.entryColumns[0].side === undefined) {
      throw new InputError('The broker queues have no side column. Add one named side, which holds bid or ask.');
    }
    this.symbolColumn = findSymbolColumn(header);
    this.times = new RowTimes(header, options.dateOrder);
  }

  parse(cells: readonly string[], add: (row: QueueRow) => void): void {
    this.column = this.times.column;
    const time = this.times.read(cells);
    const symbol = this.symbolColumn === undefined ? undefined : cells[this.symbolColumn];
    const rowSide = this.sideColumn < 0 ? undefined : readSide(cells[(this.column = this.sideColumn)]);
    let sharesRow = false;
    for (const columns of this.entryColumns) {
      const side = columns.side ?? rowSide ?? BID;
      const broker = readBrokerNumber(cells[(this.column = columns.broker)]);
      // Without a side column, a blank is only the row of the other side's entry.
      if (broker === undefined && side !== rowSide) continue;
      const position =
        columns.position === undefined ? undefined : readPosition(cells[(this.column = columns.position)]);
      this.column = -1;
      add({ symbol, time, side, broker, position, sharesRow });
      sharesRow = true;
    }
  }

  roles(): Map<number, string> {
    const roles = this.times.roles();
    if (this.symbolColumn !== undefined) roles.set(this.symbolColumn, 'symbol');
    if (this.sideColumn >= 0) roles.set(this.sideColumn, 'side');
    for (const { side, broker, position } of this.entryColumns) {
      const prefix = side === undefined ? '' : side === BID ? 'bid_' : 'ask_';
      const isShared = this.entryColumns.every((columns) => columns.position === position);
      roles.set(broker, `${prefix}broker_id`);
      if (position !== undefined) roles.set(position, isShared ? 'position' : `${prefix}position`);
    }
    return roles;
  }

  likeColumns(): number[] {
    return this.times.columns;
  }
}

/** One entry of a queue a row, or one for each side. */
export const queueCsv = tableFormat({
  kind: 'queues',
  title: 'Broker queues, one entry a row',
  description: 'broker queues with one entry a row (time, side, broker_id)',
  // A header that lacks a column is still worth finding, so that the message can name it.
  isHeader: (names) =>
    (hasColumn(names, BROKER_COLUMN_NAMES) || hasColumn(names, SIDED_BROKER_NAMES)) &&
    (hasClockColumn(names) || hasColumn(names, [...SIDE_COLUMN_NAMES, ...POSITION_NAMES, ...SIDED_BROKER_NAMES])),
  parser: (table, options) => new QueueParser(table.header, options),
});
