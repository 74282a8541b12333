import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ExportKind } from '../../exports/export-kinds.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { writeWhole } from './whole-file.js';
import { interruptibly } from '../interrupt.js';
import { harmless } from '../terminal/print.js';

/** A file or a program gets the bytes as they are, and a terminal only text that cannot steer it. */
function printChunks(chunks: AsyncIterable<Buffer>): Promise<void> {
  const source = process.stdout.isTTY
    ? Readable.from(chunks, { objectMode: false })
        .setEncoding('utf8')
        .map((text: string) => harmless(text))
    : chunks;
  return interruptibly(pipeline(source, process.stdout, { end: false }), () => 'Stopped. The output is incomplete.');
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
    await (output === undefined ? printChunks(chunks) : writeWhole(chunks, output));
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may leave before the end.
    if (code === 'EPIPE') return;
    if (!syscall) throw error;
    throw new CommandError(`Could not write ${output ?? 'the export'}: ${message.split(',')[0]}.`);
  }
}
