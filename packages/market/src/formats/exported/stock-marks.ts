import { InputError } from '../../errors.js';
import { sourceName } from '../../exporting/data-table.js';
import type { ImportOptions } from '../../importing/types.js';
import { zoneName } from '../../importing/zone-clock.js';
import { cleanCell } from '../../tables/cells.js';
import { findColumn } from '../../tables/column-names.js';
import type { Table } from '../../tables/table.js';
import { quote } from '../../wording.js';

/** What an export's rows say of their stock, beside its symbol. */
export interface StockMarks {
  readonly isSimulated: boolean;
  readonly formatZone: string | undefined;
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
  private readonly zoneColumn: number | undefined;
  private last: { source: string; zone: string; marks: StockMarks } | undefined;

  constructor({ header }: Table, options: ImportOptions) {
    this.sourceColumn = findColumn(header, ['source']) ?? -1;
    this.zoneColumn = options.zone === undefined ? findColumn(header, ['zone']) : undefined;
  }

  get columns(): number[] {
    return this.zoneColumn === undefined ? [this.sourceColumn] : [this.sourceColumn, this.zoneColumn];
  }

  roles(): [number, string][] {
    return this.columns.map((column) => [column, column === this.sourceColumn ? 'source' : 'zone']);
  }

  read(cells: readonly string[]): StockMarks {
    const { sourceColumn, zoneColumn, last } = this;
    const [source, zone] = [cells[sourceColumn], zoneColumn === undefined ? '' : cells[zoneColumn]];
    if (last?.source === source && last.zone === zone) return last.marks;
    this.column = sourceColumn;
    const isSimulated = isSimulatedBy(source);
    if (isSimulated === undefined)
      throw new InputError(`${quote(source)} is not a source. Write measured or simulated.`);
    this.column = zoneColumn ?? -1;
    const marks = { isSimulated, formatZone: zone ? zoneName(cleanCell(zone)) : undefined };
    this.column = -1;
    this.last = { source, zone, marks };
    return marks;
  }
}
