import { readPublishedName } from '../formats/fi-2010/file-name.js';
import { neededFolds } from '../formats/fi-2010/folds.js';
import { parseLobsterName } from './lobster-name.js';
import type { SourceFile } from './types.js';

const MAX_PREVIEWED_FILES = 100;

const pairKey = ({ name }: SourceFile, swapsRole = false): string =>
  JSON.stringify([parseLobsterName(name), /message[^/]*$/i.test(name) !== swapsRole]);

/** Some from all through the list, each with its LOBSTER partner. */
function spread(files: readonly SourceFile[]): readonly (SourceFile | undefined)[] {
  if (files.length <= MAX_PREVIEWED_FILES) return files;
  const byKey = new Map(files.map((file) => [pairKey(file), file]));
  const picks = MAX_PREVIEWED_FILES / 2;
  const picked = Array.from(
    { length: picks },
    (_, pick) => files[Math.round((pick * (files.length - 1)) / (picks - 1))],
  );
  return picked.flatMap((file) => [file, byKey.get(pairKey(file, true))]);
}

/** Of many files, those that a preview reads, in their own order. FI-2010's are those that its import would read. */
export function sampleFiles(files: readonly SourceFile[]): readonly SourceFile[] {
  if (files.length <= MAX_PREVIEWED_FILES) return files;
  const others = files.filter(({ name }) => !readPublishedName(name));
  const chosen = new Set([...neededFolds(files, ({ name }) => name), ...spread(others)]);
  return files.filter((file) => chosen.has(file));
}
