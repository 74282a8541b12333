import { InputError } from '../errors.js';
import { FileBytes } from '../importing/file-bytes.js';
import { FileText } from '../importing/file-text.js';
import { MAX_HEADER_LINE } from '../importing/limits.js';
import type { SourceFile } from '../importing/types.js';
import { wholeLines } from '../tables/lines.js';

const HEAD_BYTES = 4096;

/** The start of a file, read once so that most formats need not open it. */
export interface FileHead {
  /** The first few thousand, unpacked. */
  readonly bytes: Buffer;
  /** The lines among which a header may be. Nothing, where the file is not text. */
  readonly text: string | undefined;
}

async function firstBytes(file: SourceFile): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of new FileBytes(file)) {
    bytes = Buffer.concat([bytes, chunk.subarray(0, HEAD_BYTES - bytes.length)]);
    if (bytes.length === HEAD_BYTES) break;
  }
  return bytes;
}

async function firstLines(file: SourceFile): Promise<string | undefined> {
  let lines = '';
  try {
    for await (const { text, firstLine } of wholeLines(new FileText(file))) {
      if (firstLine > MAX_HEADER_LINE) break;
      lines += text;
    }
  } catch (error) {
    // The format that tries the file as text gives the message.
    if (!(error instanceof InputError)) throw error;
    if (!lines) return undefined;
  }
  return lines;
}

export async function readHead(file: SourceFile): Promise<FileHead> {
  return { bytes: await firstBytes(file), text: await firstLines(file) };
}

/** Spares a table format the text files that lack a word of its header. */
export function onlyWithWord<Format>(word: RegExp, format: Format): Format & { mayStartWith(head: FileHead): boolean } {
  return { ...format, mayStartWith: ({ text }) => text === undefined || word.test(text) };
}
