import { locate } from '../../importing/file-faults.js';
import { FileText } from '../../importing/file-text.js';
import type { SourceFile } from '../../importing/types.js';
import { readPublishedName } from './file-name.js';
import { PUBLISHED_CODES, type Samples } from './labelled-rows.js';
import { NumberLines } from './number-lines.js';
import { daysOfFile } from './stock-days.js';
import { centsFactor } from './whole-amounts.js';

/** No other format has a line that starts with so many small fractions between spaces. */
const MANY_FRACTIONS = /^[ \t]*(-?\d\.\d+(e[+-]\d+)?[ \t]+){100}/im;

function hasLineOfNumbers(start: string): boolean {
  return /^[ \t]*-?\d[\d.,;e \t+-]*$/im.test(start);
}

export function isTransposedText(fileName: string, start: string): boolean {
  return readPublishedName(fileName) ? hasLineOfNumbers(start) : MANY_FRACTIONS.test(start);
}

/** The published shape: a line for each feature, and a column for each sample. Yields the bytes read. */
export async function* readTextSamples(file: SourceFile, start: string): AsyncGenerator<number, Samples[]> {
  const text = new FileText(file);
  const reader = new NumberLines(/^[ \t]*-?\d+,\d[\de+-]*[ \t;]/im.test(start));
  const add = (piece: string): void => {
    try {
      reader.add(piece);
    } catch (error) {
      throw locate(error, { file: file.name, line: reader.line });
    }
  };
  let isScaleChecked = false;
  for await (const piece of text) {
    add(piece);
    // Z-scores are refused after one line, and not after hundreds of megabytes.
    if (!isScaleChecked && reader.kept.length > 0) isScaleChecked = centsFactor(reader.kept[0]) > 0;
    yield text.bytesRead;
  }
  add('\n');
  const lines = reader.finish();
  return [{ lines, days: daysOfFile(readPublishedName(file.name)?.days, lines[0].length), codes: PUBLISHED_CODES }];
}
