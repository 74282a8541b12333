import { randomUUID } from 'node:crypto';
import { createWriteStream, renameSync, rmSync } from 'node:fs';
import { open, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { interruptibly } from '../interrupt.js';

interface WholeFileOptions {
  /** Left out, the file has the permissions of the one that it replaces. */
  readonly mode?: number;
  /** Rejects where what was written must not take the name. */
  readonly approve?: (partialPath: string) => Promise<void>;
}

/** The file takes its name only when it is whole and on the disk, so a failure leaves what was there before. */
export async function writeWhole(
  chunks: AsyncIterable<Buffer>,
  output: string,
  { mode, approve }: WholeFileOptions = {},
): Promise<void> {
  const existing = await stat(output).catch(() => undefined);
  // A device or a pipe must not be replaced by a file.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(output));
  const path = existing ? await realpath(output) : output;
  const partial = join(dirname(path), `.lobscope-${randomUUID()}.partial`);
  const write = async (): Promise<void> => {
    const file = await open(partial, 'wx', mode ?? existing?.mode);
    await pipeline(chunks, file.createWriteStream({ flush: true }));
    await approve?.(partial);
  };
  try {
    await interruptibly(write(), () => `Stopped. ${output} ${existing ? 'is as it was' : 'was not written'}.`);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
