import { locate } from '../importing/file-faults.js';
import type { ImportOptions } from '../importing/types.js';
import { AmbiguousCell } from '../tables/cells.js';
import { CsvTable } from '../tables/csv-table.js';
import type { FileFormat, FileKind, RowOfKind } from './file-format.js';

/** Makes sense of the cells under one header. */
export interface RowParser<Row> {
  /** The column being read, for messages, or -1. */
  readonly column: number;
  /** Reads every cell that may be ambiguous before it calls `add`, as the row is then parsed again. */
  parse(cells: readonly string[], add: (row: Row) => void): void;
  /** The columns that it reads, each with the usual name for what it holds. */
  roles?(): ReadonlyMap<number, string>;
  /** The columns that are spelled the same way as the one being read. */
  likeColumns?(): number[];
  /** Whether a row is text beside the table, and not data. */
  isNote?(cells: readonly string[]): boolean;
  /** Checks what only the whole file shows. */
  finish?(): void;
}

type TableStart =
  | { isHeader(names: readonly string[]): boolean }
  /** For a format with no header: the names of the columns, where these cells are a row of it. */
  | { headerOfRow(cells: readonly string[]): string[] | undefined };

interface CsvLayout<Kind extends FileKind> extends Omit<FileFormat<Kind>, 'open'> {
  /** Where the header alone does not decide. */
  fits?(table: CsvTable): Promise<boolean>;
  parser(table: CsvTable, options: ImportOptions): RowParser<RowOfKind[Kind]>;
}

function atHeader<Result>(table: CsvTable, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate(error, { file: table.file.name, line: table.headerLine });
  }
}

async function* readRows<Row>(
  table: CsvTable,
  parser: RowParser<Row>,
  add: (row: Row) => void,
): AsyncGenerator<number, void> {
  for await (const { cells, lines, bytesRead } of table.batches(parser.isNote?.bind(parser))) {
    for (let row = 0; row < cells.length;) {
      try {
        parser.parse(cells[row], add);
        row++;
      } catch (error) {
        if (error instanceof AmbiguousCell && (await error.settle(table.searchIn(parser.likeColumns?.() ?? []))))
          continue;
        throw locate(error, { file: table.file.name, line: lines[row], column: table.header[parser.column] });
      }
    }
    yield bytesRead;
  }
  atHeader(table, () => parser.finish?.());
}

/** A format of delimited text that is known by its header or its first row. */
export function tableFormat<Kind extends FileKind>(layout: CsvLayout<Kind> & TableStart): FileFormat<Kind> {
  const { kind, title, description } = layout;
  return {
    kind,
    title,
    description,
    async open(file, options) {
      const table = await ('isHeader' in layout
        ? CsvTable.find(file, (names) => layout.isHeader(names))
        : CsvTable.findBare(file, (cells) => layout.headerOfRow(cells)));
      if (!table || (await layout.fits?.(table)) === false) return undefined;
      const parser = atHeader(table, () => layout.parser(table, options));
      return { kind, format: title, read: (add) => readRows(table, parser, add) };
    },
  };
}
