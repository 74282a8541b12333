import { InputError } from '../errors.js';
import { withoutRepeatedFolds } from '../formats/fi-2010/folds.js';
import type { AnyReader } from '../formats/file-format.js';
import { pairLobsterFiles, type Half, type LobsterPair } from './lobster-pairs.js';
import { misfitOf } from './mapping-fit.js';
import { recognise, type Recognised } from './recognise-file.js';
import type { ImportOptions, SourceFile } from './types.js';
import { unpackFiles } from './unpack-files.js';

/** What is read in one go: a file, or two that belong together. */
export type Source =
  | (Exclude<AnyReader, { kind: 'messages' | 'untimedBooks' }> & { readonly file: string })
  | (LobsterPair & { readonly kind: 'pair' });

/** Pairs go first, since they know their stock's zone, and queues last, since their stock may come from the books. */
export function sourcesOf(files: readonly Recognised[], options: ImportOptions): Source[] {
  const [messages, books]: [Half<'messages'>[], Half<'untimedBooks'>[]] = [[], []];
  const [queues, others]: Source[][] = [[], []];
  for (const { start, readers } of files) {
    const file = start.name;
    for (const reader of readers) {
      if (reader.kind === 'messages') messages.push({ file, reader });
      else if (reader.kind === 'untimedBooks') books.push({ file, reader });
      else (reader.kind === 'queues' ? queues : others).push({ file, ...reader });
    }
  }
  const pairs = pairLobsterFiles(messages, books, options).map((pair) => ({ kind: 'pair' as const, ...pair }));
  return withoutRepeatedFolds([...pairs, ...others, ...queues]);
}

export async function openFiles(files: readonly SourceFile[], options: ImportOptions): Promise<Source[]> {
  const hasMapping = Object.keys(options.columns ?? {}).length > 0;
  const opened: Recognised[] = [];
  for (const file of await unpackFiles(files, options)) {
    const { start, readers } = await recognise(file, options);
    // A mistyped name in a mapping may be why a table is unknown, which only all the files' columns can show.
    if (start.fault && !(hasMapping && start.columns.length > 0)) throw new InputError(start.fault);
    opened.push({ start, readers });
  }
  const starts = opened.map(({ start }) => start);
  const fault = (hasMapping && misfitOf(options.columns, starts)) || starts.find((start) => start.fault)?.fault;
  if (fault) throw new InputError(fault);
  return sourcesOf(opened, options);
}
