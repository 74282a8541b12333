import { average } from '../arithmetic.js';
import { EVENT_KINDS } from '../book/event-block.js';
import { countTapeTicks, type Tape } from './tape.js';
import type { OrderSizes } from './types.js';

/** This many ticks, spread evenly, measure the sizes well enough. */
const MEASURED_TICKS = 200_000;
/** Odd lots do not hide the round lot that most orders keep to. */
const ROUND_LOT_SHARE = 0.5;
const LOT_MULTIPLES = [5, 4, 2, 1];

/** The new order of a tick or, on snapshots, the growth at a best quote that stayed where it was. */
function addedUnits({ books, events }: Tape, tick: number): number {
  if (events) return events.kinds[tick] === EVENT_KINDS.add ? events.sizes[tick] : 0;
  const [now, before] = [tick * books.levels, (tick - 1) * books.levels];
  const growth = (prices: Float64Array, sizes: Float64Array): number =>
    tick > 0 && prices[now] === prices[before] ? sizes[now] - sizes[before] : 0;
  return Math.max(0, growth(books.bidPrices, books.bidSizes) || growth(books.askPrices, books.askSizes));
}

/** The largest round number that divides most of the sizes, which are in rising order. */
function roundLot(sizes: Float64Array, smallestLot: number): number {
  const divides = (lot: number, size: number): boolean => Math.abs(size / lot - Math.round(size / lot)) < 1e-9;
  for (let power = Math.floor(Math.log10(sizes[sizes.length >> 1])); 10 ** power >= smallestLot; power--) {
    for (const lot of LOT_MULTIPLES.map((multiple) => multiple * 10 ** power)) {
      if (sizes.filter((size) => divides(lot, size)).length > ROUND_LOT_SHARE * sizes.length) return lot;
    }
  }
  return smallestLot;
}

export function measureOrderSizes(tapes: readonly Tape[]): OrderSizes {
  const stride = Math.ceil(tapes.reduce((sum, tape) => sum + countTapeTicks(tape), 0) / MEASURED_TICKS);
  const [added, touches]: number[][] = [[], []];
  let smallestLot = 1;
  for (const tape of tapes) {
    const { levels, sizeDecimals, bidSizes, askSizes } = tape.books;
    const unitsPerShare = 10 ** sizeDecimals;
    smallestLot = Math.min(smallestLot, 1 / unitsPerShare);
    for (let tick = 0; tick < countTapeTicks(tape); tick += stride) {
      const units = addedUnits(tape, tick);
      if (units > 0) added.push(units / unitsPerShare);
      touches.push(bidSizes[tick * levels] / unitsPerShare, askSizes[tick * levels] / unitsPerShare);
    }
  }
  const orders = added.length > 0 ? added : touches;
  const sorted = Float64Array.from(orders).sort();
  return {
    mean: Math.max(smallestLot, average(orders)),
    small: sorted[Math.floor(sorted.length / 10)],
    touch: average(touches),
    lot: roundLot(sorted, smallestLot),
  };
}
