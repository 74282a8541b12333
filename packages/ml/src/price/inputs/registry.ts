import type { InputKind } from '../settings.js';
import type { InputEncoding } from './encoding.js';
import { withOrderFlow } from './order-flow.js';
import { previousDay } from './previous-day.js';
import { relative } from './relative.js';

/** Stored weights need the columns that they were trained on, so an edition never changes. */
const EDITIONS: Record<InputKind, InputEncoding>[] = [
  { relative, 'previous-day': previousDay },
  { relative: withOrderFlow(relative), 'previous-day': previousDay },
];

export const LATEST_EDITION = EDITIONS.length;

export function inputEncoding(kind: InputKind, edition = 1): InputEncoding {
  if (edition > LATEST_EDITION) throw new Error('These weights were trained on the inputs of a later release.');
  return EDITIONS[edition - 1][kind];
}
