import { InputError } from '../../errors.js';
import { BOOK_VALUES } from './benchmark.js';
import { FILES_TO_USE } from './file-name.js';

/** Allows for the files' eight digits, and for a copy that has been through 32-bit floats. */
const RELATIVE_NOISE = 2e-7;
/** The largest sizes have five digits or more, so DecPre moves their point at least as far. */
const LEAST_SIZE_DECIMALS = 5;
const MOST_SIZE_DECIMALS = 9;
const MAX_AMOUNT = 1e9;
/** In a shorter line, all sizes may end in 0 by chance. */
const SAMPLES_TO_SHOW_A_SCALE = 1000;

function makesWhole(line: Float64Array, factor: number): boolean {
  return line.every((value) => {
    const amount = value * factor;
    return amount < MAX_AMOUNT && Math.abs(amount - Math.round(amount)) <= RELATIVE_NOISE * amount;
  });
}

function scaleUp(line: Float64Array, factor: number): void {
  for (let at = 0; at < line.length; at++) line[at] = Math.round(line[at] * factor);
}

function notWhole(amounts: string): InputError {
  return new InputError(
    `These FI-2010 ${amounts}: they are z-scores, or have been scaled or rounded in another way that cannot be undone. ${FILES_TO_USE}`,
  );
}

/** The power of ten that gives euro cents. A file starts with Kesko, whose prices have four digits. */
export function centsFactor(prices: Float64Array): number {
  const factor = 10 ** (3 - Math.floor(Math.log10(prices.find((price) => price !== 0) ?? 1)));
  if (!makesWhole(prices, factor)) throw notWhole('prices are not whole cents');
  return factor;
}

function sizeDecimals(sizes: Float64Array): number {
  for (let decimals = 0; decimals <= MOST_SIZE_DECIMALS; decimals++) {
    if (makesWhole(sizes, 10 ** decimals)) return decimals;
  }
  throw notWhole('sizes are not whole shares');
}

/** Turns the lines of books into cents and shares, in place. DecPre divides each by a power of ten that it does not give. */
export function restoreAmounts(lines: readonly Float64Array[]): void {
  const [prices, sizes] = [0, 1].map((place) => lines.slice(0, BOOK_VALUES).filter((_, at) => at % 2 === place));
  for (const line of prices) scaleUp(line, centsFactor(line));
  const decimals = sizes.map(sizeDecimals);
  const most = Math.max(...decimals);
  if (most > 0 && most < LEAST_SIZE_DECIMALS) throw notWhole('sizes have too few decimals');
  sizes.forEach((line, at) => scaleUp(line, 10 ** (line.length < SAMPLES_TO_SHOW_A_SCALE ? most : decimals[at])));
}
