import { POWERS_OF_TEN } from '../../book/decimal.js';
import { MAX_STORED_UNITS } from '../../book/packed-columns.js';
import { InputError } from '../../errors.js';
import { EXPORTED_EVENT_COLUMNS, EVENT_NAMES } from '../../exporting/block-values.js';
import type { ImportOptions } from '../../importing/types.js';
import { cleanCell, isMissing } from '../../tables/cells.js';
import { findColumn } from '../../tables/column-names.js';
import { NumberReader } from '../../tables/number-reader.js';
import type { Table } from '../../tables/table.js';
import { quote } from '../../wording.js';
import { EVENT_PRICE_DECIMALS, type OrderEvent } from '../book-format.js';
import { readSide } from '../side-column.js';

const [KIND, SIDE, ORDER_ID, PRICE, SIZE] = EXPORTED_EVENT_COLUMNS.keys();

export function findEventColumns(header: readonly string[]): number[] | undefined {
  const columns = EXPORTED_EVENT_COLUMNS.map(({ name }) => findColumn(header, [name.replaceAll('_', '')]));
  return columns.every((column) => column !== undefined) ? columns : undefined;
}

/** Reads the order event that an export writes beside a book. */
export class EventCells {
  /** The column being read, or -1. */
  column = -1;
  private readonly numbers: NumberReader;

  constructor(
    readonly columns: readonly number[],
    table: Table,
    options: ImportOptions,
  ) {
    this.numbers = new NumberReader(options.decimalMark, table.delimiter);
  }

  roles(): [number, string][] {
    return this.columns.map((column, at) => [column, EXPORTED_EVENT_COLUMNS[at].name]);
  }

  /** Nothing, on a day without events. */
  read(cells: readonly string[]): OrderEvent | undefined {
    const name = cells[this.columns[KIND]];
    let kind = EVENT_NAMES.indexOf(name);
    if (kind < 0) kind = isMissing(cleanCell(name)) ? 0 : EVENT_NAMES.indexOf(cleanCell(name).toLowerCase());
    if (kind === 0) return undefined;
    this.column = this.columns[KIND];
    if (kind < 0) throw new InputError(`${quote(name)} is not an event. They are: ${EVENT_NAMES.slice(1).join(', ')}.`);
    const event = {
      kind,
      side: readSide(cells[(this.column = this.columns[SIDE])]),
      orderId: this.readUnits(cells, ORDER_ID, 0),
      price: this.readUnits(cells, PRICE, EVENT_PRICE_DECIMALS),
      size: this.readUnits(cells, SIZE, 0),
    };
    this.column = -1;
    return event;
  }

  private readUnits(cells: readonly string[], place: number, decimals: number): number {
    const cell = cells[(this.column = this.columns[place])];
    const value = this.numbers.read(cell);
    const units = Math.round(value * POWERS_OF_TEN[decimals]);
    if (units >= 0 && units <= MAX_STORED_UNITS && units / POWERS_OF_TEN[decimals] === value) return units;
    const kind = decimals > 0 ? `a number with at most ${decimals} decimals` : 'a whole number';
    throw new InputError(`${quote(cell)} must be ${kind}, from 0 up and of at most 15 digits.`);
  }
}
