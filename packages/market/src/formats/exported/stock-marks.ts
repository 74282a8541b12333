import { formatDecimal, MAX_DECIMALS, parseTick } from '../../book/decimal.js';
import { InputError } from '../../errors.js';
import { sourceName } from '../../exporting/data-table.js';
import type { ImportOptions } from '../../importing/types.js';
import { zoneName } from '../../importing/zone-clock.js';
import { cleanCell } from '../../tables/cells.js';
import { findColumn } from '../../tables/column-names.js';
import { NumberReader } from '../../tables/number-reader.js';
import type { Table } from '../../tables/table.js';
import { quote } from '../../wording.js';

/** What an export's rows say of their stock, beside its symbol. */
export interface StockMarks {
  readonly isSimulated: boolean;
  readonly formatZone: string | undefined;
  /** The tick size that a user had given it. */
  readonly exportedTick?: string;
}

function isSimulatedBy(cell: string): boolean | undefined {
  return [true, false].find((isSimulated) => sourceName(isSimulated) === cleanCell(cell).toLowerCase());
}

/** Other files have columns named source too, such as for a vendor's name. */
export async function isMarked(table: Table): Promise<boolean> {
  const firstRow = (await table.firstRows(1)).at(0);
  return isSimulatedBy(firstRow?.[findColumn(table.header, ['source']) ?? -1] ?? '') !== undefined;
}

export class MarkReader {
  /** The column being read, or -1. */
  column = -1;
  private readonly sourceColumn: number;
  /** These two are -1 where they are not read. */
  private readonly zoneColumn: number;
  private readonly tickColumn: number;
  private readonly numbers: NumberReader;
  private last: { source: string; zone: string; tick: string; marks: StockMarks } | undefined;

  constructor({ header, delimiter }: Table, options: ImportOptions) {
    this.sourceColumn = findColumn(header, ['source']) ?? -1;
    this.zoneColumn = options.zone === undefined ? (findColumn(header, ['zone']) ?? -1) : -1;
    this.tickColumn = findColumn(header, ['ticksize']) ?? -1;
    this.numbers = new NumberReader(options.decimalMark, delimiter);
  }

  roles(): [number, string][] {
    const roles: [number, string][] = [
      [this.sourceColumn, 'source'],
      [this.zoneColumn, 'zone'],
      [this.tickColumn, 'tick_size'],
    ];
    return roles.filter(([column]) => column >= 0);
  }

  read(cells: readonly string[]): StockMarks {
    const { sourceColumn, zoneColumn, tickColumn, last } = this;
    const source = cells[sourceColumn];
    const zone = zoneColumn < 0 ? '' : cells[zoneColumn];
    const tick = tickColumn < 0 ? '' : cells[tickColumn];
    if (last?.source === source && last.zone === zone && last.tick === tick) return last.marks;
    this.column = sourceColumn;
    const isSimulated = isSimulatedBy(source);
    if (isSimulated === undefined)
      throw new InputError(`${quote(source)} is not a source. Write measured or simulated.`);
    this.column = zoneColumn;
    const formatZone = zone ? zoneName(cleanCell(zone)) : undefined;
    this.column = tickColumn;
    const marks = { isSimulated, formatZone, exportedTick: this.readTick(tick) };
    this.column = -1;
    this.last = { source, zone, tick, marks };
    return marks;
  }

  /** As a number, since a spreadsheet or pandas may have spelled it afresh. */
  private readTick(cell: string): string | undefined {
    const tick = this.numbers.read(cell);
    return Number.isNaN(tick) ? undefined : formatDecimal(parseTick(tick.toFixed(MAX_DECIMALS)));
  }
}
