import { InputError } from '../errors.js';
import type { ColumnUse, FileKind } from '../formats/file-format.js';
import { openFile } from '../formats/registry.js';
import { tableColumns } from '../tables/table-columns.js';
import { misfitOf } from './mapping-fit.js';
import type { ImportOptions, SourceFile } from './types.js';
import { unpackFiles } from './unpack-files.js';

export interface FileStart {
  readonly name: string;
  readonly format?: string;
  readonly kinds: readonly FileKind[];
  readonly columns: readonly ColumnUse[];
  /** Whether it was read to its end. */
  whole: boolean;
  fault?: string;
}

/** The message of a fault in the user's input. Any other error is thrown on. */
export function faultOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** What a file is taken for or, beside its fault, the columns that a mapping could give roles. */
export async function recognise(file: SourceFile, options: ImportOptions): Promise<FileStart> {
  const start = { name: file.name, whole: false };
  try {
    const readers = await openFile(file, options);
    const columns = readers.find((reader) => reader.columns)?.columns ?? [];
    return { ...start, format: readers[0].format, kinds: readers.map(({ kind }) => kind), columns };
  } catch (error) {
    const fault = faultOf(error);
    const names = await tableColumns(file, options).catch((second) => void faultOf(second));
    return { ...start, kinds: [], columns: names?.map((name) => ({ name, role: undefined })) ?? [], fault };
  }
}

/** Refuses a mapping that names a column which no file has. It looks no further than it must. */
export async function checkMappingFits(files: readonly SourceFile[], options: ImportOptions): Promise<void> {
  const headers = new Map<string, FileStart>();
  let misfit = misfitOf(options.columns, []);
  for (const given of files) {
    for (const file of misfit ? await unpackFiles([given], options) : []) {
      const start = await recognise(file, options);
      // Its columns may be the missing ones.
      if (start.fault && start.columns.length === 0) throw new InputError(start.fault);
      headers.set(JSON.stringify(start.columns), start);
      if (!(misfit = misfitOf(options.columns, [...headers.values()]))) return;
    }
  }
  if (misfit) throw new InputError(misfit);
}
