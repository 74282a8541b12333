import { MAX_DECIMALS, POWERS_OF_TEN } from '../book/decimal.js';
import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { quote } from '../wording.js';
import { AmbiguousCell, cleanCell, isMissing } from './cells.js';
import { intendedAmount, PLAIN_DECIMALS } from './float-noise.js';

type DecimalMark = NonNullable<ImportOptions['decimalMark']>;

const ZERO = 48;
const MARK_CODES = { point: 46, comma: 44 };
const MAX_EXACT_DIGITS = 15;
const MAX_NUMBER_CHARACTERS = 80;
const MAX_RECENT_CELLS = 1024;
/** Where "1.234" is most likely a fraction, this many rows are searched for a sign that it is not. */
const ROWS_TO_DOUBT_A_POINT = 2000;

const CURRENCY_SIGN = /^[A-Z]{0,2}\p{Sc} ?| ?\p{Sc}$/u;

function cleanNumber(cell: string): string {
  return cleanCell(cell).replace(CURRENCY_SIGN, '').replace('−', '-');
}

function spelling(mark: string, separator: string): RegExp {
  // Groups of two before the last are the Indian way. A space is never a decimal mark, so it may stand anywhere.
  const grouped = `[1-9]\\d{0,2}(?:(?:[${separator}'’]\\d{3})+|(?: \\d+)+|(?:[${separator}]\\d{2})+[${separator}]\\d{3})`;
  return new RegExp(`^([+-]?)(?=[${mark}]?\\d)(\\d*|${grouped})(?:[${mark}](\\d*))?(e[+-]?\\d+)?$`, 'i');
}

const SPELLINGS = { point: spelling('.', ','), comma: spelling(',', '.') };

/** The decimal mark of a number that can be read with only one. */
function markShownBy(cell: string): DecimalMark | undefined {
  if (!/[.,]/.test(cell) || cell.length > MAX_NUMBER_CHARACTERS) return undefined;
  const text = cleanNumber(cell);
  const fitsPoint = SPELLINGS.point.test(text);
  return fitsPoint === SPELLINGS.comma.test(text) ? undefined : fitsPoint ? 'point' : 'comma';
}

/** Reads the numbers of one file, which must agree on their decimal mark. */
export class NumberReader {
  private markCode = -1;
  /** Whether the mark is only the likely one, so that "1,234" is still in doubt. */
  private isPresumed = false;
  /** Unusual spellings are slow to read, but a book repeats its numbers from row to row. */
  private readonly recent = new Map<string, number>();

  constructor(
    private mark: DecimalMark | undefined,
    private readonly delimiter: string,
    private readonly options: { readonly keepsNoise?: boolean } = {},
  ) {
    this.adopt(mark);
  }

  /** The double nearest to the decimal that was meant, or NaN where the value is missing. */
  read(cell: string): number {
    const { length } = cell;
    if (length === 0) return NaN;
    if (length > MAX_EXACT_DIGITS) return this.readUnusual(cell);
    let units = 0;
    let markAt = -1;
    for (let at = 0; at < length; at++) {
      const code = cell.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) units = units * 10 + (code - ZERO);
      else if (code === this.markCode && markAt < 0 && length > 1) markAt = at;
      else return this.readUnusual(cell);
    }
    if (markAt < 0) return units;
    const decimals = length - 1 - markAt;
    const value = units / POWERS_OF_TEN[decimals];
    return decimals > PLAIN_DECIMALS ? this.withoutNoise(value, cell) : value;
  }

  private readUnusual(cell: string): number {
    if (cell.trim() !== cell) return this.read(cell.trim());
    let value = this.recent.get(cell);
    if (value === undefined) {
      if (this.recent.size === MAX_RECENT_CELLS) this.recent.clear();
      this.recent.set(cell, (value = this.parse(cell)));
    }
    return value;
  }

  private parse(cell: string): number {
    if (cell.length > MAX_NUMBER_CHARACTERS) throw this.notANumber(cell);
    const text = cleanNumber(cell);
    if (isMissing(text)) return NaN;
    this.adopt(this.mark ?? markShownBy(text));
    const match = SPELLINGS[this.mark ?? 'point'].exec(text);
    if (!match) throw this.notANumber(text);
    if (this.mark ? this.isPresumed && text.includes(',') : /[.,]/.test(text)) throw this.ambiguous(text);
    const [, sign, whole, fraction = '', exponent = ''] = match;
    const value = this.withoutNoise(Number(`0${whole.replace(/\D/g, '')}.${fraction}${exponent}`), cell);
    return sign === '-' && value > 0 ? -value : value;
  }

  private withoutNoise(value: number, cell: string): number {
    const amount = value === Infinity || this.options.keepsNoise ? value : intendedAmount(value);
    if (amount === undefined) throw new InputError(`${quote(cell)} has more than ${MAX_DECIMALS} decimals. Round it.`);
    return amount;
  }

  private adopt(mark: DecimalMark | undefined): void {
    this.mark = mark;
    if (mark) this.markCode = MARK_CODES[mark];
  }

  private notANumber(text: string): InputError {
    const other = markShownBy(text);
    return new InputError(
      other && other !== this.mark
        ? `${quote(text)} needs a decimal ${other}, but the file is being read with a decimal ${this.mark}. ` +
            `Write all numbers one way, or give --decimal-mark ${other}.`
        : `${quote(text)} is not a number. Correct it, or remove the row if it is not data.`,
    );
  }

  private ambiguous(text: string): AmbiguousCell {
    // Semicolons are what spreadsheets write where the decimal mark is a comma.
    const likely = !text.includes(',') && this.delimiter !== ';' ? 'point' : undefined;
    return new AmbiguousCell(
      `${quote(text)} could be a fraction or thousands, and no other number in the file shows which. ` +
        'Give --decimal-mark point or --decimal-mark comma.',
      async (search) => {
        const shown = await search(markShownBy, likely && ROWS_TO_DOUBT_A_POINT);
        this.isPresumed = !shown;
        // A presumed mark stays, as rows have been read with it. The number that contradicts it is then refused.
        this.adopt(this.mark ?? shown ?? likely);
        return Boolean(shown ?? likely);
      },
    );
  }
}
