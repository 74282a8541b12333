import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { FileBytes } from './file-bytes.js';
import type { ImportOptions, SourceFile } from './types.js';

/** The path of the file's unpacked bytes, for formats that are read out of order. */
export async function fileOnDisk(file: SourceFile, { scratchFolder = tmpdir() }: ImportOptions): Promise<string> {
  if (file.path) return file.path;
  const path = join(scratchFolder, randomUUID());
  await pipeline(new FileBytes(file), createWriteStream(path, { mode: 0o600 }));
  return path;
}
