import type { InputKind } from '../settings.js';
import type { InputEncoding } from './encoding.js';
import { previousDay } from './previous-day.js';
import { relative } from './relative.js';

export const INPUT_ENCODINGS: Record<InputKind, InputEncoding> = { relative, 'previous-day': previousDay };
