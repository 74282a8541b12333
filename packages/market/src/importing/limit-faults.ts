import { InputError } from '../errors.js';
import { formatCount } from '../wording.js';
import { MAX_LEVELS, MAX_STOCKS } from './limits.js';

export function tooManyStocks(): InputError {
  return new InputError(`There are over ${formatCount(MAX_STOCKS)} stocks. Import fewer at once.`);
}

export function tooManyLevels(): InputError {
  return new InputError(`The book has more than ${formatCount(MAX_LEVELS)} levels. Leave out the deepest.`);
}
