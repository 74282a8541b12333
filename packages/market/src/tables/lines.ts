import { FileFault } from '../importing/file-faults.js';
import type { FileText } from '../importing/file-text.js';
import { MAX_LINE_CHARACTERS } from '../importing/limits.js';
import { formatCount } from '../wording.js';

/** Small enough that a piece's cells die young, which the garbage collector does cheaply. */
const PIECE_CHARACTERS = 1 << 15;

export interface Lines {
  /** Whole lines, each ending in "\n" whatever the file ends them with. */
  readonly text: string;
  readonly firstLine: number;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Pieces of one length, so that nothing later depends on how the bytes arrived. */
async function* evenPieces(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunks) {
    for (rest += chunk; rest.length >= PIECE_CHARACTERS; rest = rest.slice(PIECE_CHARACTERS)) {
      yield rest.slice(0, PIECE_CHARACTERS);
    }
  }
  yield rest;
}

export async function* wholeLines(source: FileText): AsyncGenerator<Lines> {
  const file = source.file.name;
  let unfinished = '';
  let firstLine = 1;
  let endedInReturn = false;
  for await (const raw of evenPieces(source)) {
    let piece: string = endedInReturn && raw.startsWith('\n') ? raw.slice(1) : raw;
    endedInReturn = raw.endsWith('\r');
    if (piece.includes('\r')) piece = piece.replace(/\r\n?/g, '\n');
    if (piece.includes('\0')) {
      const line = firstLine + countLineEnds(piece.slice(0, piece.indexOf('\0')));
      const cause =
        'This is binary data, or UTF-16 with no byte-order mark. Expected CSV text: save it as UTF-8, or give --encoding utf-16le.';
      throw new FileFault({ file, line }, cause);
    }
    const end = piece.lastIndexOf('\n') + 1;
    if (unfinished.length + (end > 0 ? piece.indexOf('\n') : piece.length) > MAX_LINE_CHARACTERS) {
      const cause = `The line is over ${formatCount(MAX_LINE_CHARACTERS)} characters long. Expected one row a line.`;
      throw new FileFault({ file, line: firstLine }, cause);
    }
    if (end > 0) {
      // Joining makes one flat string, which is faster to scan than a concatenation.
      const text = [unfinished, piece.slice(0, end)].join('');
      yield { text, firstLine };
      firstLine += countLineEnds(text);
      unfinished = '';
    }
    unfinished += piece.slice(end);
  }
  if (unfinished) yield { text: `${unfinished}\n`, firstLine };
}
