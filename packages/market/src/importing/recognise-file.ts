import { InputError } from '../errors.js';
import type { AnyReader, ColumnUse, FileKind } from '../formats/file-format.js';
import { openFile } from '../formats/registry.js';
import { tableColumns } from '../tables/table-columns.js';
import type { ImportOptions, SourceFile } from './types.js';

export interface FileStart {
  readonly name: string;
  readonly format?: string;
  readonly kinds: readonly FileKind[];
  readonly columns: readonly ColumnUse[];
  /** Whether it was read to its end. */
  whole: boolean;
  fault?: string;
}

export interface Recognised {
  readonly start: FileStart;
  /** None where the file has a fault. */
  readonly readers: readonly AnyReader[];
}

/** The message of a fault in the user's input. Any other error is thrown on. */
export function faultOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** What a file is taken for or, beside its fault, the columns that a mapping could give roles. */
export async function recognise(file: SourceFile, options: ImportOptions): Promise<Recognised> {
  const { name } = file;
  try {
    const readers = await openFile(file, options);
    const columns = readers.find((reader) => reader.columns)?.columns ?? [];
    const kinds = readers.map(({ kind }) => kind);
    return { start: { name, format: readers[0].format, kinds, columns, whole: true }, readers };
  } catch (error) {
    const fault = faultOf(error);
    const names = await tableColumns(file, options).catch((second) => void faultOf(second));
    const columns = names?.map((name) => ({ name, role: undefined })) ?? [];
    return { start: { name, kinds: [], columns, whole: false, fault }, readers: [] };
  }
}
