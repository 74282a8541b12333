import { decodeBestLevels, readBookBlockHeader } from '../book/block-codec.js';
import { BOOK_COLUMNS, type BookBlock } from '../book/block.js';
import {
  decodeEventBlock,
  emptyEventColumns,
  EVENT_COLUMNS,
  EVENT_KINDS,
  HALT_STATES,
  readEventBlockHeader,
  type EventBlock,
} from '../book/event-block.js';
import { tickSizes, type TickRule } from '../book/tick-size.js';
import { LONGEST_GAP_NS, usableTicks } from '../book/usable.js';
import { sliceTape, type Feed, type Tape } from './tape.js';

/** Encoded blocks, in time order. */
interface StoredBooks extends TickRule {
  readonly books: readonly Uint8Array[];
  readonly events: readonly Uint8Array[];
}

/** What every day of a stock has, read from headers alone. */
export function describeFeed({ books, events }: StoredBooks): { feed: Feed; levels: number; storedTicks: number } {
  const headers = books.map(readBookBlockHeader);
  const daysWithEvents = new Set(events.map((block) => readEventBlockHeader(block).day));
  return {
    feed: headers.every(({ day }) => daysWithEvents.has(day)) ? 'events' : 'snapshots',
    levels: headers.reduce((least, { levels }) => Math.min(least, levels), Infinity),
    storedTicks: headers.reduce((sum, { ticks }) => sum + ticks, 0),
  };
}

/** Room for all of a day's ticks, with decimals that suit each of its blocks. */
function emptyDay(stock: StoredBooks, levels: number): Tape {
  const headers = stock.books.map(readBookBlockHeader);
  const allHeaders = [...headers, ...stock.events.map(readEventBlockHeader)];
  const finest = (name: 'priceDecimals' | 'sizeDecimals'): number =>
    allHeaders.reduce((most, header) => Math.max(most, header[name]), 0);
  const ticks = headers.reduce((sum, header) => sum + header.ticks, 0);
  const [{ day, startNs }] = headers;
  const sizes = tickSizes(stock, day, finest('priceDecimals'));
  const shared = {
    day,
    startNs: BigInt(startNs),
    offsetsNs: new Float64Array(ticks),
    priceDecimals: sizes.decimals,
    sizeDecimals: finest('sizeDecimals'),
  };
  const [askPrices, askSizes, bidPrices, bidSizes] = BOOK_COLUMNS.map(() => new Float64Array(ticks * levels));
  return {
    books: { ...shared, levels, askPrices, askSizes, bidPrices, bidSizes },
    events: stock.events.length > 0 ? { ...shared, ...emptyEventColumns(ticks) } : null,
    tickSizes: sizes,
  };
}

function copyBooks(from: BookBlock, ticks: readonly number[], to: BookBlock, firstTick: number): void {
  for (const name of BOOK_COLUMNS) {
    const decimals = name.endsWith('Prices') ? 'priceDecimals' : 'sizeDecimals';
    const [source, target, scale] = [from[name], to[name], 10 ** (to[decimals] - from[decimals])];
    let at = firstTick * to.levels;
    for (const tick of ticks) {
      for (let level = 0; level < to.levels; level++) target[at++] = source[tick * from.levels + level] * scale;
    }
  }
}

function copyEvents(from: EventBlock, ticks: readonly number[], to: EventBlock, firstTick: number): void {
  const shifts = { prices: to.priceDecimals - from.priceDecimals, sizes: to.sizeDecimals - from.sizeDecimals };
  for (const name of EVENT_COLUMNS) {
    const [source, target] = [from[name], to[name]];
    const scale = name === 'prices' || name === 'sizes' ? 10 ** shifts[name] : 1;
    for (let at = 0; at < ticks.length; at++) target[firstTick + at] = source[ticks[at]] * scale;
  }
}

function readDay(stock: StoredBooks, levels: number): Tape[] {
  const day = emptyDay(stock, levels);
  const starts: number[] = [];
  let [count, previousNs, isHalted] = [0, -Infinity, false];
  stock.books.forEach((bytes, position) => {
    const books = decodeBestLevels(bytes, levels);
    const events = day.events && decodeEventBlock(stock.events[position]);
    const isUsable = new Uint8Array(books.offsetsNs.length);
    for (const tick of usableTicks(books, stock.symbol)) isUsable[tick] = 1;
    const blockNs = Number(books.startNs - day.books.startNs);
    const kept: number[] = [];
    for (let tick = 0; tick < isUsable.length; tick++) {
      if (events?.kinds[tick] === EVENT_KINDS.halt) {
        isHalted = events.sizes[tick] !== HALT_STATES.trading;
        previousNs = -Infinity;
      } else if (isUsable[tick] && !isHalted) {
        const timeNs = blockNs + books.offsetsNs[tick];
        if (timeNs - previousNs > LONGEST_GAP_NS) starts.push(count + kept.length);
        day.books.offsetsNs[count + kept.length] = previousNs = timeNs;
        kept.push(tick);
      }
    }
    copyBooks(books, kept, day.books, count);
    if (events && day.events) copyEvents(events, kept, day.events, count);
    count += kept.length;
  });
  return starts.map((start, at) => sliceTape(day, start, starts[at + 1] ?? count));
}

/** A stock's segments in time order, decoded a day at a time. `feed` and `levels` may be less than it has, never more. */
export function* readTapes(stock: StoredBooks, { feed, levels }: { feed: Feed; levels: number }): Generator<Tape> {
  const eventsByDay = Map.groupBy(feed === 'events' ? stock.events : [], (block) => readEventBlockHeader(block).day);
  for (const [day, books] of Map.groupBy(stock.books, (block) => readBookBlockHeader(block).day)) {
    yield* readDay({ ...stock, books, events: eventsByDay.get(day) ?? [] }, levels);
  }
}
