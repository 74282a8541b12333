import type { AnyFormat } from './file-format.js';

export const LONG_BOOK_FORMATS: readonly AnyFormat[] = [];
