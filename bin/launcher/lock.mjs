import { linkSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const RENEWAL_MS = 2000;
/** After a reboot, or in a new container, another process may have a dead holder's id. */
const ABANDONED_AFTER_MS = 60_000;

/**
 * Keeps two launchers from doing one step at once. No library is installed yet to do it for us.
 * @param {string} path
 * @returns {Promise<() => void>} unlocks
 */
export async function lock(path) {
  mkdirSync(dirname(path), { recursive: true });
  for (let attempt = 0; !tryLock(path); attempt++) {
    if (attempt === 4) console.error(`lobscope: waiting for another lobscope to finish setting up (${path})`);
    if (isAbandoned(path)) rmSync(path, { force: true });
    await sleep(250);
  }
  const renewal = setInterval(() => failsWith('ENOENT', () => utimesSync(path, new Date(), new Date())), RENEWAL_MS);
  return () => {
    clearInterval(renewal);
    rmSync(path, { force: true });
  };
}

/**
 * A link appears with its content, so no one reads a lock that names no holder.
 * @param {string} path
 */
function tryLock(path) {
  const claim = `${path}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  const isTaken = failsWith('EEXIST', () => linkSync(claim, path));
  rmSync(claim, { force: true });
  return !isTaken;
}

/** @param {string} path */
function isAbandoned(path) {
  try {
    if (Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) return true;
    process.kill(Number(readFileSync(path, 'utf8')), 0);
    return false;
  } catch (error) {
    // Otherwise it has just been unlocked, or the process is another user's.
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

/**
 * @param {string} code
 * @param {() => unknown} action
 */
function failsWith(code, action) {
  try {
    action();
    return false;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === code) return true;
    throw error;
  }
}
