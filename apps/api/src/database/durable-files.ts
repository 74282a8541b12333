import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { existsSync, fsyncSync } from 'node:fs';
import { mkdir, open, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** PGlite turns fsync off with -F, and its fdatasync does nothing. */
export const DURABLE_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
];

/** The part of Emscripten's file system for Node that PGlite does not declare. */
interface NodeFileSystem {
  readonly stream_ops: { fsync?(stream: { nfd: number }): number };
  tryFSOperation(operation: () => void): void;
}

/** PGlite's files, with the fsync that Emscripten leaves out and reports as done. */
export class DurableFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    const addSync = (module: unknown): void => {
      const files = (module as { NODEFS: NodeFileSystem }).NODEFS;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addSync] } };
  }
}

/**
 * PGlite writes a new database file by file, syncs none, and takes any part of one for the whole. So a mark stays in
 * the folder until all are on the disk, and a folder that has it, which nothing was ever stored in, is begun again.
 */
export async function createWhole(dataFolder: string, start: () => Promise<PGlite>): Promise<PGlite> {
  const mark = join(dataFolder, 'being-created');
  if (existsSync(mark)) {
    const names = (await readdir(dataFolder)).map((name) => join(dataFolder, name));
    for (const path of names) if (path !== mark) await rm(path, { recursive: true });
  } else if (existsSync(join(dataFolder, 'PG_VERSION'))) return start();

  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  // What is in a folder with no version may be the remains of a database, and is not ours to write over or delete.
  if ((await readdir(dataFolder)).some((name) => join(dataFolder, name) !== mark)) {
    throw new Error(`${dataFolder} is not empty, and holds no whole database`);
  }
  await writeFile(mark, '');
  await sync(dataFolder);
  const db = await start();
  const paths = ['..', ...(await readdir(dataFolder, { recursive: true }))].map((name) => join(dataFolder, name));
  for (let at = 0; at < paths.length; at += 64) await Promise.all(paths.slice(at, at + 64).map(sync));
  await rm(mark);
  await sync(dataFolder);
  return db;
}

async function sync(path: string): Promise<void> {
  await using file = await open(path);
  await file.sync();
}
