import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lock } from './lock.mjs';
import { CACHE_FOLDER, ROOT } from './paths.mjs';

const NOT_SOURCE = /^(node_modules|dist|out|generated|\.next|next-env\.d\.ts)$|\.(test\.ts|tsbuildinfo)$/;

/**
 * @param {(string | Buffer)[]} parts
 * @returns {string}
 */
export function digest(parts) {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 16);
}

/**
 * @param {string} folder relative to the root
 * @returns {string[]} its source files, relative to the root
 */
export function sourceFiles(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? sourceFiles(join(folder, entry.name)) : [join(folder, entry.name)]))
    .sort();
}

/**
 * @param {string[]} files relative to the root
 * @returns {string}
 */
export function digestFiles(files) {
  return digest(files.flatMap((file) => [file, readFileSync(join(ROOT, file))]));
}

/**
 * Does a piece of set-up, unless it was finished before with the same key and its outputs are still there.
 * @param {{ title: string, stamp: string, key: string, outputs?: string[] }} step
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function ensure({ title, stamp, key, outputs = [] }, work) {
  const isDone = () => [stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === key;
  if (isDone()) return;
  const unlock = await lock(join(CACHE_FOLDER, 'locks', digest([stamp])));
  try {
    if (isDone()) return;
    console.error(`lobscope: ${title}`);
    rmSync(stamp, { force: true });
    await work();
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, key);
  } finally {
    unlock();
  }
}
