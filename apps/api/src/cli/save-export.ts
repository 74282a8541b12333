import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ExportKind } from '../exports/export-kinds.js';
import type { Client } from './client.js';
import { CommandError } from './command-error.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The file takes its name only when it is whole, so a failure leaves what was there before. */
async function writeWhole(chunks: AsyncIterable<Buffer>, output: string): Promise<void> {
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
    const file = await open(partial, 'wx', existing?.mode);
    await pipeline(chunks, file.createWriteStream());
    await rename(partial, path);
  } finally {
    remove();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** Writes an export to `output`, or else to standard output. */
export async function saveExport(
  client: Client,
  kind: ExportKind,
  query: Record<string, string | boolean | undefined>,
  output?: string,
): Promise<void> {
  const entries = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const chunks = client.download(`/exports/${kind}?${new URLSearchParams(entries as [string, string][]).toString()}`);
  try {
    await (output === undefined ? pipeline(chunks, process.stdout, { end: false }) : writeWhole(chunks, output));
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may leave before the end.
    if (code === 'EPIPE') return;
    if (!syscall) throw error;
    throw new CommandError(`Could not write ${output ?? 'the export'}: ${message.split(',')[0]}.`);
  }
}
