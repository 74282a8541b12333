import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What has been prepared in this checkout. Deleting node_modules forgets it all. */
export const STATE_FOLDER = join(ROOT, 'node_modules', '.cache', 'lobscope');

/** Downloads that checkouts share. Nothing in it is a user's data. */
export const CACHE_FOLDER =
  process.env.LOBSCOPE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'lobscope');

/**
 * @param {string[]} names in order of preference
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
