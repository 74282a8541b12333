import { tryLock } from 'fs-native-extensions';
import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** How the command line finds the server that owns a home. */
export interface ServerRecord {
  readonly url: string;
  readonly token: string;
  readonly pid: number;
  /** Started by a command, and gone soon after its work is. */
  readonly isBackground: boolean;
  readonly databaseKey: string;
}

const recordPath = (home: string): string => join(home, 'server.json');

/** Tells databases apart without keeping a password. */
export function databaseKey(databaseUrl: string | undefined): string {
  return databaseUrl ? createHash('sha256').update(databaseUrl).digest('hex') : 'embedded';
}

export function createHome(home: string): void {
  mkdirSync(home, { recursive: true, mode: 0o700 });
}

/** Nothing where another process has the home. The system frees the lock when its holder dies, however it dies. */
export function tryLockHome(home: string): Disposable | undefined {
  createHome(home);
  const lock = openSync(join(home, 'lock'), 'a', 0o600);
  if (!tryLock(lock)) return void closeSync(lock);
  rmSync(recordPath(home), { force: true });
  return { [Symbol.dispose]: () => closeSync(lock) };
}

export function announceServer(home: string, record: ServerRecord): Disposable {
  const path = recordPath(home);
  writeFileSync(`${path}.new`, JSON.stringify(record), { mode: 0o600 });
  renameSync(`${path}.new`, path);
  return { [Symbol.dispose]: () => rmSync(path, { force: true }) };
}

export function findServer(home: string): ServerRecord | undefined {
  try {
    const record = JSON.parse(readFileSync(recordPath(home), 'utf8')) as ServerRecord;
    // A killed server leaves its record, and another program may have its port by now.
    process.kill(record.pid, 0);
    return record;
  } catch (error) {
    if (['ENOENT', 'ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
