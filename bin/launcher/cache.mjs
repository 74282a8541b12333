import { lstatSync, readdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CACHE_FOLDER } from './paths.mjs';

// What an upgrade leaves behind is deleted once it has gone unused for a week. A folder's time says when it was last
// used: unlike a process id, that means the same after a reboot and to another container.
const REPLACEABLE = /^(installation|runtime|cuda)-[0-9a-f]{16}$/;
const DISCARDED = /^discarded-(installation|runtime|cuda)-[0-9a-f]{16}$/;
const KEPT_UNUSED_MS = 7 * 24 * 3600_000;
const RENEWAL_MS = 60_000;

/**
 * Marks folders of the cache as used, now and for as long as this process lives. It ignores any other folder.
 * @param {(string | undefined)[]} folders
 * @returns {void}
 */
export function keepInUse(...folders) {
  for (const folder of folders) {
    if (!folder || !REPLACEABLE.test(basename(folder))) continue;
    const mark = () => {
      try {
        utimesSync(folder, new Date(), new Date());
      } catch {
        // It is not made yet, or the cache is read-only and nothing is deleted from it.
      }
    };
    mark();
    setInterval(mark, RENEWAL_MS).unref();
  }
}

/** @returns {void} */
export function deleteUnused() {
  for (const name of readdirSync(CACHE_FOLDER)) {
    const folder = join(CACHE_FOLDER, name);
    try {
      if (DISCARDED.test(name)) rmSync(folder, { recursive: true, force: true });
      if (!REPLACEABLE.test(name) || Date.now() - lstatSync(folder).mtimeMs < KEPT_UNUSED_MS) continue;
      // Moved first, so that a half-deleted folder never passes for a whole one.
      const discarded = join(CACHE_FOLDER, `discarded-${name}`);
      renameSync(folder, discarded);
      console.error(`lobscope: deleting ${folder}, which has not been used for a week`);
      rmSync(discarded, { recursive: true, force: true });
    } catch {
      // Another launcher is deleting it, or the next will try again. The user's command does not depend on it.
    }
  }
}
