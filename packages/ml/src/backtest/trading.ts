import type { Segment, Side, Signals } from './tape.js';

export interface TradingRule {
  /** At the tape's decimals. */
  readonly orderSize: number;
  readonly latencyNs: number;
  readonly holdTicks: number;
  readonly longOnly: boolean;
  readonly threshold: number;
}

export interface Fill {
  readonly tick: number;
  readonly price: number;
  readonly size: number;
}

/** One position, from its opening to its closing. Ticks count from the start of its segment. */
export interface Trade {
  /** 1 for long and -1 for short. */
  readonly direction: number;
  readonly signalTick: number;
  readonly entry: Fill;
  /** They are one order. */
  readonly exits: readonly Fill[];
  /** What the segment's last book was too thin for. It is the last of the exits. */
  readonly strandedSize: number;
}

/** The first tick that is no earlier than an order's arrival, or the segment's length if there is none. */
function arrivalTick(timesNs: Float64Array, sentTick: number, latencyNs: number): number {
  let tick = sentTick;
  while (tick < timesNs.length && timesNs[tick] < timesNs[sentTick] + latencyNs) tick++;
  return tick;
}

/** Takes the best level from `firstTick` on, and every level of the last book. */
function close(
  segment: Segment,
  direction: number,
  size: number,
  firstTick: number,
): Pick<Trade, 'exits' | 'strandedSize'> {
  const { prices, sizes, lastLevels }: Side = direction > 0 ? segment.bids : segment.asks;
  const lastTick = prices.length - 1;
  if (firstTick <= lastTick && sizes[firstTick] >= size) {
    return { exits: [{ tick: firstTick, price: prices[firstTick], size }], strandedSize: 0 };
  }
  const exits: Fill[] = [];
  // The stored books still show what this order has taken.
  const takenAt = new Map<number, number>();
  let left = size;
  const take = (tick: number, price: number, displayed: number): void => {
    const taken = takenAt.get(price) ?? 0;
    const filled = Math.min(left, displayed - taken);
    if (filled <= 0) return;
    exits.push({ tick, price, size: filled });
    takenAt.set(price, taken + filled);
    left -= filled;
  };
  for (let tick = firstTick; left > 0 && tick < lastTick; tick++) take(tick, prices[tick], sizes[tick]);
  for (const level of lastLevels) take(lastTick, level.price, level.size);
  if (left > 0) {
    const price = Math.max(0, lastLevels[lastLevels.length - 1].price - direction * segment.lastTickSize);
    exits.push({ tick: lastTick, price, size: left });
  }
  return { exits, strandedSize: left };
}

export const closingTick = ({ exits }: Trade): number => exits[exits.length - 1].tick;

/** The rule of docs/backtesting.md. It remembers nothing between trades, so it can go on from after any of them. */
export function* tradeSegment(
  segment: Segment,
  { directions, confidences }: Signals,
  { orderSize, latencyNs, holdTicks, longOnly, threshold }: TradingRule,
  firstTick = 0,
): Generator<Trade, void> {
  const { timesNs, bids, asks } = segment;
  const leastConfidence = Math.fround(threshold);
  const signalAt = (tick: number): number => (confidences[tick] >= leastConfidence ? directions[tick] : 0);
  for (let tick = firstTick; tick < timesNs.length; tick++) {
    const direction = signalAt(tick);
    if (direction === 0 || (longOnly && direction < 0)) continue;
    const signalTick = tick;
    tick = arrivalTick(timesNs, signalTick, latencyNs);
    if (tick === timesNs.length) return;
    const { prices, sizes } = direction > 0 ? asks : bids;
    const entry = { tick, price: prices[tick], size: Math.min(orderSize, sizes[tick]) };
    if (entry.size === 0) continue;
    do tick += holdTicks;
    while (tick < timesNs.length && signalAt(tick) === direction);
    const { exits, strandedSize } = close(segment, direction, entry.size, arrivalTick(timesNs, tick, latencyNs));
    const trade = { direction, signalTick, entry, exits, strandedSize };
    yield trade;
    tick = closingTick(trade);
  }
}
