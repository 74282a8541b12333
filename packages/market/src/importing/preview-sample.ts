import { parseLobsterName } from './lobster-name.js';
import type { SourceFile } from './types.js';

export const MAX_PREVIEWED_FILES = 100;

const pairKey = ({ name }: SourceFile, swapsRole = false): string =>
  JSON.stringify([parseLobsterName(name), /message[^/]*$/i.test(name) !== swapsRole]);

/** Of many files, some from all through the list, each with its LOBSTER partner, in their own order. */
export function sampleFiles(files: readonly SourceFile[]): readonly SourceFile[] {
  if (files.length <= MAX_PREVIEWED_FILES) return files;
  const byKey = new Map(files.map((file) => [pairKey(file), file]));
  const picks = MAX_PREVIEWED_FILES / 2;
  const picked = Array.from(
    { length: picks },
    (_, pick) => files[Math.round((pick * (files.length - 1)) / (picks - 1))],
  );
  const chosen = new Set(picked.flatMap((file) => [file, byKey.get(pairKey(file, true))]));
  return files.filter((file) => chosen.has(file));
}
