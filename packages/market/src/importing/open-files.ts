import type { AnyReader } from '../formats/file-format.js';
import { openFile } from '../formats/registry.js';
import { pairLobsterFiles, type Half, type LobsterPair } from './lobster-pairs.js';
import type { ImportOptions, SourceFile } from './types.js';
import { unpackFiles } from './unpack-files.js';

/** What is read in one go: a file, or two that belong together. */
export type Source =
  | (Exclude<AnyReader, { kind: 'messages' | 'untimedBooks' }> & { readonly file: string })
  | (LobsterPair & { readonly kind: 'pair' });

/** Pairs go first, since they know their stock's zone, and queues last, since their stock may come from the books. */
export async function openFiles(files: readonly SourceFile[], options: ImportOptions): Promise<Source[]> {
  const [messages, books]: [Half<'messages'>[], Half<'untimedBooks'>[]] = [[], []];
  const [queues, others]: Source[][] = [[], []];
  for (const source of await unpackFiles(files, options)) {
    const file = source.name;
    for (const reader of await openFile(source, options)) {
      if (reader.kind === 'messages') messages.push({ file, reader });
      else if (reader.kind === 'untimedBooks') books.push({ file, reader });
      else (reader.kind === 'queues' ? queues : others).push({ file, ...reader });
    }
  }
  const pairs = pairLobsterFiles(messages, books, options).map((pair) => ({ kind: 'pair' as const, ...pair }));
  return [...pairs, ...others, ...queues];
}
