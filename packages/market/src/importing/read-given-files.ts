import { InputError } from '../errors.js';
import { openFile } from '../formats/registry.js';
import { signatureOf } from './byte-streams.js';
import { FolderStocks } from './folder-stocks.js';
import { misfitOf } from './mapping-fit.js';
import { recognise, type FileStart } from './preview-file.js';
import { readBooks } from './read-books.js';
import type { ImportEvent, ImportOptions, SourceFile } from './types.js';
import { unpackFiles } from './unpack-files.js';
import { isZip } from './zip-archive.js';

/** Refuses a mapping that names a column which no file has. It looks no further than it must. */
async function checkMappingFits(files: readonly SourceFile[], options: ImportOptions): Promise<void> {
  const headers = new Map<string, FileStart>();
  let misfit = misfitOf(options.columns, []);
  for (const file of files) {
    if (!misfit) return;
    const start = await recognise(file, options);
    // Its columns may be the missing ones.
    if (start.fault && start.columns.length === 0) throw new InputError(start.fault);
    headers.set(JSON.stringify(start.columns), start);
    misfit = misfitOf(options.columns, [...headers.values()]);
  }
  if (misfit) throw new InputError(misfit);
}

/** `readBooks` for files as a user gives them: in folders that name their stocks, with a mapping that may be mistyped. */
export async function* readGivenFiles(
  given: readonly SourceFile[],
  options: ImportOptions,
): AsyncGenerator<ImportEvent> {
  const members = await unpackFiles(given, options);
  // `readBooks` would unpack an archive that was in another, which opening it refuses.
  for (const file of members) if (!file.path && isZip(await signatureOf(file.open()))) await openFile(file, options);
  await checkMappingFits(members, options);
  const folders = new FolderStocks(members);
  try {
    yield* readBooks(folders.files, options);
  } catch (error) {
    throw error instanceof InputError ? new InputError(folders.restore(error.message)) : error;
  }
}
