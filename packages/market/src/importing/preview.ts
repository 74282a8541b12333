import { misfitOf } from './mapping-fit.js';
import { sourcesOf, type Source } from './open-files.js';
import { FirstRows, type StockStart } from './preview-rows.js';
import { sampleFiles } from './preview-sample.js';
import { faultOf, recognise, type FileStart, type Recognised } from './recognise-file.js';
import type { ImportOptions, SourceFile } from './types.js';
import { unpackFiles } from './unpack-files.js';

const ROWS_PER_FILE = 5000;
const ROWS_IN_ALL = 50_000;
const MAX_LISTED_STOCKS = 100;

export interface FilesPreview {
  readonly files: FileStart[];
  readonly stocks: StockStart[];
  /** Whether every row of every file was read. */
  readonly whole: boolean;
  readonly omittedFiles: number;
  readonly omittedStocks: number;
  /** Those of the files, and those of no one file. */
  readonly faults: string[];
}

/** Notes in `files` how far each was read, and its first fault. */
async function readStarts(sources: readonly Source[], files: readonly FileStart[], rows: FirstRows): Promise<void> {
  const maxRows = Math.min(ROWS_PER_FILE, ROWS_IN_ALL / sources.length);
  for (const source of sources) {
    const names = source.kind === 'pair' ? [source.messages.file, source.books.file] : [source.file];
    const own = files.filter(({ name }) => names.includes(name));
    const outcome = await rows.read(source, maxRows).catch(faultOf);
    for (const file of own) file.whole &&= outcome === true;
    if (typeof outcome === 'string') (own.find(({ name }) => outcome.startsWith(name)) ?? own[0]).fault ??= outcome;
  }
}

/**
 * What an import of these files would do, as far as the start of each shows. An import stops at its first fault, and
 * this goes on to the next file. Only a bad option throws.
 */
export async function previewFiles(given: readonly SourceFile[], options: ImportOptions): Promise<FilesPreview> {
  // It checks the encoding, which is no one file's fault.
  await unpackFiles([], options);
  const sampled = sampleFiles(given);
  const [members, files]: [SourceFile[], FileStart[]] = [[], []];
  for (const file of sampled) {
    const unpacked = await unpackFiles([file], options).catch(faultOf);
    if (Array.isArray(unpacked)) members.push(...unpacked);
    else files.push({ name: file.name, kinds: [], columns: [], whole: false, fault: unpacked });
  }
  const chosen = sampleFiles(members);
  const omittedFiles = given.length - sampled.length + members.length - chosen.length;
  const readable: Recognised[] = [];
  for (const file of chosen) {
    const each = await recognise(file, options);
    files.push(each.start);
    if (!each.start.fault) readable.push(each);
  }

  const areAllOpen = omittedFiles === 0 && readable.length === files.length;
  const rows = new FirstRows(options, !areAllOpen);
  const areColumnsKnown = omittedFiles === 0 && files.every(({ fault, columns }) => !fault || columns.length > 0);
  const faults = [areColumnsKnown ? misfitOf(options.columns, files) : undefined];
  let stocks: StockStart[] = [];
  try {
    await readStarts(sourcesOf(readable, options), files, rows);
    stocks = rows.finish();
  } catch (error) {
    const fault = faultOf(error);
    // Half of a pair would be blamed for lacking the half that has a fault.
    if (readable.length === files.length) faults.push(fault);
    for (const file of files) file.whole = false;
  }
  return {
    files,
    stocks: stocks.slice(0, MAX_LISTED_STOCKS),
    whole: omittedFiles === 0 && files.every(({ whole }) => whole),
    omittedFiles,
    omittedStocks: Math.max(0, stocks.length - MAX_LISTED_STOCKS),
    faults: [...new Set([...files.map(({ fault }) => fault), ...faults])].filter((fault) => fault !== undefined),
  };
}
