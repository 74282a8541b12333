import type { AnyFormat } from '../file-format.js';

export const FI_2010_FORMATS: readonly AnyFormat[] = [];
