import { MAX_STORED_UNITS } from '../book/packed-columns.js';
import { InputError } from '../errors.js';
import { quote } from '../wording.js';
import { EVENT_PRICE_DECIMALS } from './book-format.js';

/** NASDAQ's clock, on which times count from midnight. */
export const LOBSTER_ZONE = 'America/New_York';

/** Prices are whole ten-thousandths of a dollar. */
export const LOBSTER_PRICE_DECIMALS = EVENT_PRICE_DECIMALS satisfies 4;

/** The price of an empty ask level, and the negative of an empty bid level's. */
export const DUMMY_PRICE = 9_999_999_999;

/** A halt's price is a code, which is its state among HALT_STATES plus this. */
export const HALT_CODE_OFFSET = -1;

/** Gives the value of a cell that must hold a price, a size or an order's id. */
export function checkWhole(value: number, cell: string): number {
  if (Number.isInteger(value) && value >= 0 && value <= MAX_STORED_UNITS) return value;
  throw new InputError(
    `${quote(cell)} is not a whole number from 0 up, of at most 15 digits. LOBSTER counts sizes in shares, ` +
      'and writes a price of 12.34 as 123400.',
  );
}
