import { InputError } from '@lobscope/market/errors';
import { readTapes } from '@lobscope/market/manipulation/read-tapes';
import { countTapeTicks, sliceTape, type Tape } from '@lobscope/market/manipulation/tape';
import { takeTurn } from '../../engine/turn.js';
import { cutInOrder, mapParts, MIN_DAYS_TO_SPLIT_BY_DAY, type IndexRange, type Part } from '../../study/parts.js';
import type { StockData } from '../../study/stock-data.js';
import { WINDOW_EVENTS } from '../settings.js';
import type { StockResult } from '../types.js';
import type { RowShape } from './rows.js';

/** Room for an episode, with a window before it and one after. */
const LEAST_PART_TICKS = 4 * WINDOW_EVENTS;

interface TapeSplit {
  readonly by: StockResult['splitBy'];
  readonly parts: Record<Part, Tape[]>;
  readonly ticksPerDay: number;
}

export const sumTicks = (tapes: readonly Tape[]): number => tapes.reduce((sum, tape) => sum + countTapeTicks(tape), 0);

const holdsWindow = (tape: Tape): boolean => countTapeTicks(tape) >= WINDOW_EVENTS;

/** The segments that are long enough to score. */
export async function readSegments(stock: StockData, shape: RowShape, signal: AbortSignal): Promise<Tape[]> {
  const tapes: Tape[] = [];
  for (const tape of readTapes(stock, shape)) {
    await takeTurn(signal);
    if (holdsWindow(tape)) tapes.push(tape);
  }
  return tapes;
}

function clipTapes(tapes: readonly Tape[], { start, end }: IndexRange): Tape[] {
  let tapeEnd = 0;
  return tapes.flatMap((tape) => {
    const tapeStart = tapeEnd;
    tapeEnd += countTapeTicks(tape);
    const [from, to] = [Math.max(start, tapeStart), Math.min(end, tapeEnd)];
    return from < to ? [sliceTape(tape, from - tapeStart, to - tapeStart)].filter(holdsWindow) : [];
  });
}

export function splitTapes(symbol: string, tapes: readonly Tape[]): TapeSplit {
  const days = [...Map.groupBy(tapes, (tape) => tape.books.day).values()];
  const by = days.length < MIN_DAYS_TO_SPLIT_BY_DAY ? 'ticks' : 'days';
  const ranges = cutInOrder(by === 'days' ? days.length : sumTicks(tapes));
  const parts = mapParts((part) => {
    const range = ranges[part];
    const chosen = by === 'days' ? days.slice(range.start, range.end).flat() : clipTapes(tapes, range);
    if (chosen.some((tape) => countTapeTicks(tape) >= LEAST_PART_TICKS)) return chosen;
    throw new InputError(
      `${symbol} has too little data: its ${part} part needs ${LEAST_PART_TICKS} usable ticks in a row, within one day ` +
        `and with no halt or gap over 30 minutes, and it has ${sumTicks(chosen)} in all. Import more data.`,
    );
  });
  return { by, parts, ticksPerDay: sumTicks(tapes) / days.length };
}
