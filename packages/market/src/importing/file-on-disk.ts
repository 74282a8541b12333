import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { signatureOf } from './byte-streams.js';
import { codecOf } from './compression.js';
import { FileBytes } from './file-bytes.js';
import { FileFault } from './file-faults.js';
import type { ImportOptions, SourceFile } from './types.js';

/** A copy lasts only as long as its folder, so it is of no use to an import that has another. */
const copies = new WeakMap<SourceFile, { scratchFolder: string | undefined; path: Promise<string> }>();
let ownFolder: string | undefined;

/** The pipe closes however this program or thread ends, whereas an exit handler is skipped when it is killed. */
function folderUntilExit(): string {
  if (ownFolder) return ownFolder;
  const folder = mkdtempSync(join(tmpdir(), 'lobscope-unpacked-'));
  const script = 'read -r line; rm -rf -- "$0"';
  const remover = spawn('/bin/sh', ['-c', script, folder], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  remover.unref();
  return (ownFolder = folder);
}

async function findOrWrite(file: SourceFile, scratchFolder: string | undefined): Promise<string> {
  if (file.path && !codecOf(await signatureOf(file.open()))) return file.path;
  const folder = scratchFolder ?? folderUntilExit();
  const path = join(folder, randomUUID());
  const copy = createWriteStream(path, { flags: 'wx', mode: 0o600 });
  const closed = new Promise<void>((resolve) => copy.once('close', resolve));
  try {
    await pipeline(new FileBytes(file), copy);
    return path;
  } catch (error) {
    // The stream may still be creating the file.
    await closed;
    await rm(path, { force: true });
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ENOSPC' && code !== 'EDQUOT') throw error;
    throw new FileFault(
      { file: file.name },
      `It must be unpacked to be read, and the disk that holds ${folder} is full. Free some space, or import fewer files at once.`,
    );
  }
}

/** The path of the file's unpacked bytes, for formats that are read out of order. They are written at most once. */
export function fileOnDisk(file: SourceFile, { scratchFolder }: Pick<ImportOptions, 'scratchFolder'>): Promise<string> {
  let copy = copies.get(file);
  if (!copy || copy.scratchFolder !== scratchFolder) {
    copies.set(file, (copy = { scratchFolder, path: findOrWrite(file, scratchFolder) }));
  }
  return copy.path;
}
