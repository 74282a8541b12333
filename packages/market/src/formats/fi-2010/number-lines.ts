import { POWERS_OF_TEN } from '../../book/decimal.js';
import { InputError } from '../../errors.js';
import { formatCount, quote } from '../../wording.js';
import { BOOK_VALUES, FIRST_LABEL, SAMPLE_VALUES } from './benchmark.js';
import { MAX_LINE_CHARACTERS, MAX_NUMBER_CHARACTERS, MAX_SAMPLES } from './limits.js';

const [SPACE, PLUS, COMMA, MINUS, POINT, ZERO, SEMICOLON, LOWER_E] = Buffer.from(' +,-.0;e');
const LOWER_CASE_BIT = 32;
const MAX_EXACT_DIGITS = 15;

/** Reads plain and exponent notation in place, which is several times as fast as cutting out a string for `Number`. */
function numberAt(text: string, start: number, end: number): number {
  let [at, units, markAt] = [start, 0, -1];
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) units = units * 10 + (code - ZERO);
    else if (code === POINT && markAt < 0 && at > start) markAt = at;
    else break;
  }
  let decimals = markAt < 0 ? 0 : at - markAt - 1;
  const isExact = at > start && at - start <= MAX_EXACT_DIGITS;
  if (at + 4 === end && (text.charCodeAt(at) | LOWER_CASE_BIT) === LOWER_E && text.charCodeAt(at + 2) === ZERO) {
    const [sign, digit] = [text.charCodeAt(at + 1), text.charCodeAt(at + 3) - ZERO];
    if ((sign === MINUS || sign === PLUS) && digit >= 0 && digit <= 9) {
      decimals += sign === MINUS ? digit : -digit;
      at = end;
    }
  }
  if (isExact && at === end && decimals >= 0 && decimals < POWERS_OF_TEN.length) return units / POWERS_OF_TEN[decimals];
  return numberIn(text.slice(start, end));
}

export function numberIn(cell: string): number {
  const text = cell.trim().replace(',', '.');
  const isNumber = text.length <= MAX_NUMBER_CHARACTERS && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d\d?\d?)?$/i.test(text);
  if (!isNumber) throw new InputError(`${quote(cell)} is not a number.`);
  return Number(text);
}

/** Takes an FI-2010 text file piece by piece. Only the lines of books and labels are parsed and kept. */
export class NumberLines {
  /** A value for each sample: 40 lines of books, then 5 of labels. */
  readonly kept: Float64Array[] = [];
  /** The line being read, of those that hold numbers. */
  line = 1;
  private readonly numbers = new Float64Array(MAX_SAMPLES);
  private count = 0;
  private state: 'blank' | 'title' | 'skipped' | 'kept' = 'blank';
  private characters = 0;
  /** The start of a number that the last piece cut in two. */
  private unfinished = '';

  constructor(private readonly hasDecimalCommas: boolean) {}

  add(piece: string): void {
    const text = this.unfinished + piece;
    const lineEnds = /[\r\n]+/g;
    this.unfinished = '';
    for (let start = 0; start < text.length; start = lineEnds.lastIndex) {
      const end = lineEnds.exec(text)?.index;
      this.characters += (end === undefined ? text.length : lineEnds.lastIndex) - start;
      if (this.characters > MAX_LINE_CHARACTERS) {
        throw new InputError(`The line is over ${formatCount(MAX_LINE_CHARACTERS)} characters long.`);
      }
      this.readPart(text.slice(start, end), end !== undefined);
      if (end === undefined) return;
      this.endLine();
    }
  }

  /** The last line must have been ended. */
  finish(): Float64Array[] {
    if (this.line > SAMPLE_VALUES) return this.kept;
    throw new InputError(
      `The file ends after ${this.line - 1} lines, and FI-2010's have ${SAMPLE_VALUES}. Copy or download it again.`,
    );
  }

  private readPart(text: string, endsLine: boolean): void {
    if (this.state === 'blank') {
      const first = /[^\s,;]/.exec(text)?.[0];
      if (!first) return;
      if (this.line > SAMPLE_VALUES) throw new InputError(`FI-2010's files have only ${SAMPLE_VALUES} lines.`);
      if (this.line === 1 && !/[\d.+-]/.test(first)) this.state = 'title';
      else this.state = this.line > BOOK_VALUES && this.line <= FIRST_LABEL ? 'skipped' : 'kept';
    }
    if (this.state !== 'kept') return;
    const separator = this.hasDecimalCommas ? SEMICOLON : COMMA;
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > SPACE && code !== separator && code !== SEMICOLON) continue;
      if (at > start) this.push(numberAt(text, start, at));
      start = at + 1;
    }
    if (start === text.length) return;
    if (endsLine || text.length - start > MAX_NUMBER_CHARACTERS) this.push(numberAt(text, start, text.length));
    else this.unfinished = text.slice(start);
  }

  private push(value: number): void {
    if (this.count === MAX_SAMPLES) throw new InputError(`There are over ${formatCount(MAX_SAMPLES)} samples.`);
    this.numbers[this.count++] = value;
  }

  private endLine(): void {
    const { state, count } = this;
    if (state === 'kept') {
      const samples = this.kept[0]?.length ?? count;
      if (count !== samples) {
        throw new InputError(
          `The line has ${formatCount(count)} numbers, and the first has ${formatCount(samples)}. Copy or download the file again.`,
        );
      }
      this.kept.push(this.numbers.slice(0, count));
    }
    if (state === 'kept' || state === 'skipped') {
      this.line++;
      this.characters = 0;
    }
    this.state = 'blank';
    this.count = 0;
  }
}
