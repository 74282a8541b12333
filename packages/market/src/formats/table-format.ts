import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { tableStarts } from '../tables/table-starts.js';
import type { Table, TableStart } from '../tables/table.js';
import { ColumnMapping, mappedHeader, UNREAD_NAME } from './column-mapping.js';
import type { FileFormat, FileKind, RowOfKind } from './file-format.js';
import { atHeader, parseRows, type RowParser } from './row-parser.js';
import { checkNamesAreText } from './unreadable-header.js';

type Recognition =
  | { isHeader(names: readonly string[]): boolean }
  /** For a format with no header: the names of the columns, where these cells are a row of it. */
  | { headerOfRow(cells: readonly string[]): string[] | undefined };

type Layout<Kind extends FileKind> = Omit<FileFormat<Kind>, 'open'> &
  Recognition & {
    /** Where the header alone does not decide. */
    fits?(table: Table, options: ImportOptions): Promise<boolean>;
    parser(table: Table, options: ImportOptions): RowParser<RowOfKind[Kind]>;
  };

/** Finds one format's table in a file, under the names that a user's mapping gives its columns. */
class TableFinder<Kind extends FileKind> {
  private readonly mapping: ColumnMapping;

  constructor(
    private readonly layout: Layout<Kind>,
    private readonly options: ImportOptions,
  ) {
    this.mapping = new ColumnMapping(options.columns);
  }

  tableAt({ cells, asHeader, asFirstRow }: TableStart): Table | undefined {
    const { layout } = this;
    if ('isHeader' in layout) {
      const table = asHeader && this.mapped(asHeader());
      return table && layout.isHeader(table.header) ? table : undefined;
    }
    const names = asFirstRow && layout.headerOfRow(cells);
    return names && this.mapped(asFirstRow(names));
  }

  private mapped(table: Table): Table {
    const roles = this.mapping.rolesIn(table.names);
    if (roles.size === 0) return table;
    const given = new Set(roles.values());
    let header = atHeader(table, () => mappedHeader(table.header, roles, this.rolesUnder(table)));
    // A format may know several names for a role, and prefer another to the one that the mapped column now has.
    for (;;) {
      const mapped = table.withHeader(header);
      const rival = [...this.rolesUnder(mapped)].find(([column, role]) => given.has(role) && !roles.has(column));
      if (!rival || header[rival[0]] === UNREAD_NAME) return mapped;
      header = header.with(rival[0], UNREAD_NAME);
    }
  }

  /** None, where the format cannot read the table. */
  private rolesUnder(table: Table): ReadonlyMap<number, string> {
    const { layout } = this;
    if ('isHeader' in layout && !layout.isHeader(table.header)) return new Map();
    try {
      return layout.parser(table, this.options).roles?.() ?? new Map();
    } catch (error) {
      if (error instanceof InputError) return new Map();
      throw error;
    }
  }
}

/** A format of tables, in delimited text or Parquet, that is known by its header or its first row. */
export function tableFormat<Kind extends FileKind>(layout: Layout<Kind>): FileFormat<Kind> {
  const { kind, title, description } = layout;
  return {
    kind,
    title,
    description,
    async open(file, options) {
      const finder = new TableFinder(layout, options);
      for await (const start of tableStarts(file, options)) {
        const table = finder.tableAt(start);
        if (!table) continue;
        checkNamesAreText(table.names, table.placeOf(table.headerLine));
        if ((await layout.fits?.(table, options)) === false) return undefined;
        const newParser = (): RowParser<RowOfKind[Kind]> => atHeader(table, () => layout.parser(table, options));
        const roles = newParser().roles?.();
        const columns = table.names.map((name, column) => ({ name, role: roles?.get(column) }));
        return { kind, format: title, columns, read: (add) => parseRows(table, newParser(), add) };
      }
      return undefined;
    },
  };
}
