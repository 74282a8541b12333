import { InputError } from '../errors.js';

const MISSING = /^(|-+|—|na|n\/a|#n\/a|<na>|-?nan|[+-]?inf(inity)?|null|none|nil|\\n)$/i;

/** Whether a clean cell is blank, or one of the ways that programs write a blank. */
export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** A cell without its padding, full-width forms, or the ="…" and ' with which spreadsheets keep text as text. */
export function cleanCell(cell: string): string {
  const text = cell.trim();
  return /^(?![='])[ -~]*$/.test(text) ? text : text.normalize('NFKC').replace(/^="(.*)"$|^'/, '$1');
}

/** Finds the first answer that `probe` gives for any of the cells, of one kind, in the first rows of a file. */
export type CellSearch = <Answer>(
  probe: (cell: string) => Answer | undefined,
  maxRows?: number,
) => Promise<Answer | undefined>;

/** A cell with two readings. Once `settle` has found which one the file uses, the cell can be read again. */
export class AmbiguousCell extends InputError {
  constructor(
    message: string,
    readonly settle: (search: CellSearch) => Promise<boolean>,
  ) {
    super(message);
  }
}
