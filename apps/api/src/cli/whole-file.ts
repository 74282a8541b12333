import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
  const remove = (): void => rmSync(partial, { force: true });
  const stop = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    const file = await open(partial, 'wx', mode ?? existing?.mode);
    await pipeline(chunks, file.createWriteStream({ flush: true }));
    await approve?.(partial);
    await rename(partial, path);
  } finally {
    remove();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
