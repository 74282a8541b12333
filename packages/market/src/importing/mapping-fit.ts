import { InputError } from '../errors.js';
import { ColumnMapping } from '../formats/column-mapping.js';
import type { ColumnUse } from '../formats/file-format.js';
import type { ImportOptions } from './types.js';

/** Why a mapping does not fit these files, if it does not. */
export function misfitOf(
  columns: ImportOptions['columns'],
  files: readonly { columns: readonly ColumnUse[] }[],
): string | undefined {
  try {
    new ColumnMapping(columns).checkNames(files.flatMap((file) => file.columns.map(({ name }) => name)));
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
