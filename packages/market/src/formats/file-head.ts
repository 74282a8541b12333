import { InputError } from '../errors.js';
import { FileBytes } from '../importing/file-bytes.js';
import { FileText } from '../importing/file-text.js';
import { MAX_HEADER_LINE, MAX_LINE_CHARACTERS } from '../importing/limits.js';
import type { SourceFile } from '../importing/types.js';
import { wholeLines } from '../tables/lines.js';
import type { FileFormat, FileKind } from './file-format.js';

const HEAD_BYTES = 4096;

export async function firstBytes(file: SourceFile): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of new FileBytes(file)) {
    bytes = Buffer.concat([bytes, chunk.subarray(0, HEAD_BYTES - bytes.length)]);
    if (bytes.length === HEAD_BYTES) break;
  }
  return bytes;
}

/** The lines among which a header may be. Nothing, where the file is not text. */
export async function firstLines(file: SourceFile): Promise<string | undefined> {
  let lines = '';
  try {
    for await (const { text, firstLine } of wholeLines(new FileText(file))) {
      if (firstLine > MAX_HEADER_LINE) break;
      lines += text;
      if (lines.length > MAX_LINE_CHARACTERS) break;
    }
  } catch (error) {
    // The format that tries the file as text gives the message.
    if (!(error instanceof InputError)) throw error;
    if (!lines) return undefined;
  }
  return lines;
}

/** Spares a table format the text files that lack a word of its header. */
export function onlyWithWord<Kind extends FileKind>(word: RegExp, format: FileFormat<Kind>): FileFormat<Kind> {
  return { ...format, mayStartWith: (_, text) => text === undefined || word.test(text) };
}
