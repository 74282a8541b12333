import type { ImportOptions, SourceFile } from '../importing/types.js';
import { tableStarts } from './table-starts.js';

/** Times, dates and numbers start with a digit. */
const isName = (cell: string): boolean => /^[^\d+\-−.]/.test(cell);

/**
 * The likeliest header of a table that no format recognises: the first of the early rows with the most names. Nothing,
 * where no row is mostly names.
 */
export async function tableColumns(file: SourceFile, options: ImportOptions): Promise<string[] | undefined> {
  let best: { cells: readonly string[]; names: number } | undefined;
  for await (const { cells, asHeader, asFirstRow } of tableStarts(file, options)) {
    // The file itself says which its names are.
    if (asHeader && !asFirstRow) return [...cells];
    const names = new Set(cells.filter(isName)).size;
    if (names > (best?.names ?? 1) && 2 * names > cells.filter(Boolean).length) best = { cells, names };
  }
  return best && [...best.cells];
}
