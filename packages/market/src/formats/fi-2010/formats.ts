import { InputError } from '../../errors.js';
import { locate } from '../../importing/file-faults.js';
import { FileText } from '../../importing/file-text.js';
import type { LabelledRow } from '../../importing/label-collector.js';
import type { ImportOptions, SourceFile } from '../../importing/types.js';
import type { FileFormat } from '../file-format.js';
import { FILES_TO_USE, readPublishedName } from './file-name.js';
import { addRows, type Samples } from './labelled-rows.js';
import { mayBeSampleTable, openSampleTable } from './table-samples.js';
import { isTransposedText, readTextSamples } from './text-samples.js';

/** Holds a title and a header, or a hundred numbers. */
const START_CHARACTERS = 4096;

/** Empty where the file is not text, which is for other formats to read or to explain. */
async function startOf(file: SourceFile): Promise<string> {
  let start = '';
  try {
    for await (const piece of new FileText(file)) {
      if ((start += piece).length >= START_CHARACTERS) break;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return start.slice(0, START_CHARACTERS);
}

async function* readFile(
  file: SourceFile,
  options: ImportOptions,
  reading: AsyncIterator<number, Samples[]>,
  add: (row: LabelledRow) => void,
): AsyncGenerator<number, void> {
  try {
    // Not when it is opened: among the whole data set's files, such a one is passed over.
    const obstacle = readPublishedName(file.name)?.obstacle;
    if (obstacle) throw new InputError(`${obstacle} ${FILES_TO_USE}`);
    if (options.symbol !== undefined) {
      throw new InputError('FI-2010 holds five stocks, which are named for you. Leave out --symbol.');
    }
    let [bytesRead, step] = [0, await reading.next()];
    for (; !step.done; step = await reading.next()) yield (bytesRead = step.value);
    for (const samples of step.value) yield* addRows(samples, add, bytesRead);
  } catch (error) {
    throw locate(error, { file: file.name });
  } finally {
    await reading.return?.([]);
  }
}

export const fi2010: FileFormat<'books'> = {
  kind: 'books',
  title: 'FI-2010 (no times: samples are put a second apart)',
  async open(file, options) {
    const start = await startOf(file);
    const readTable = mayBeSampleTable(start) ? await openSampleTable(file, options) : undefined;
    if (!readTable && !isTransposedText(file.name, start)) return undefined;
    const readSamples = readTable ?? (() => readTextSamples(file, start));
    return { kind: 'books', format: fi2010.title, read: (add) => readFile(file, options, readSamples(), add) };
  },
};
