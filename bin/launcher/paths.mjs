import { accessSync, constants, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));

export const UNPACKED_STAMP = '.unpacked';

/**
 * A checkout is prepared in place. The npm package may be read-only, and npm replaces it under a running server, so
 * it is copied to the cache and prepared there: that copy is an installation.
 * @type {'checkout' | 'package' | 'installation'}
 */
export const ROOT_KIND = existsSync(join(ROOT, UNPACKED_STAMP))
  ? 'installation'
  : existsSync(join(ROOT, 'pnpm-lock.yaml'))
    ? 'checkout'
    : 'package';

/** What has been prepared in this checkout or installation. Deleting node_modules forgets it all. */
export const STATE_FOLDER = join(ROOT, 'node_modules', '.cache', 'lobscope');

/** Runtimes and installations. Nothing in it is a user's data. */
export const CACHE_FOLDER = resolve(
  process.env.LOBSCOPE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'lobscope'),
);

/**
 * @param {string[]} names in order of preference
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => isAllowed(path, constants.X_OK));
}

/**
 * @param {string} path
 * @param {number} access
 * @returns {boolean}
 */
export function isAllowed(path, access) {
  try {
    accessSync(path, access);
    return true;
  } catch {
    return false;
  }
}
