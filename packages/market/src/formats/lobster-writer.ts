import { tickTimeNs, type BookBlock } from '../book/block.js';
import { formatDecimal, POWERS_OF_TEN } from '../book/decimal.js';
import { EVENT_KINDS, type EventBlock } from '../book/event-block.js';
import { BID } from '../book/queue-block.js';
import { ZoneClock } from '../importing/zone-clock.js';
import { DUMMY_PRICE, HALT_CODE_OFFSET, LOBSTER_PRICE_DECIMALS, LOBSTER_ZONE } from './lobster-format.js';

function rescaler(fromDecimals: number, toDecimals: number): (units: number) => number {
  if (fromDecimals <= toDecimals) return (units) => units * POWERS_OF_TEN[toDecimals - fromDecimals];
  const divisor = POWERS_OF_TEN[fromDecimals - toDecimals];
  return (units) => {
    if (units % divisor === 0) return units / divisor;
    throw new Error(`${formatDecimal({ units, decimals: fromDecimals })} has more decimals than LOBSTER's files hold.`);
  };
}

/** The names under which a day's two files pair up. They claim NASDAQ's regular hours. */
export function lobsterFileNames(symbol: string, day: string, levels: number): { messages: string; books: string } {
  const named = (role: string): string => `${symbol}_${day}_34200000_57600000_${role}_${levels}.csv`;
  return { messages: named('message'), books: named('orderbook') };
}

/** The text of one day's message file, with times on the clock of `zone`. Brokers are left out. */
export function* lobsterMessageChunks(blocks: Iterable<EventBlock>, zone = LOBSTER_ZONE): Generator<string> {
  const clock = new ZoneClock(zone);
  let day: string | undefined;
  for (const block of blocks) {
    if (block.day !== (day ??= block.day)) throw new Error(`One file cannot hold both ${day} and ${block.day}.`);
    const [price, size] = [rescaler(block.priceDecimals, LOBSTER_PRICE_DECIMALS), rescaler(block.sizeDecimals, 0)];
    const { kinds, sides, orderIds, prices, sizes } = block;
    let text = '';
    for (let tick = 0; tick < kinds.length; tick++) {
      const timeNs = tickTimeNs(block, tick);
      const seconds = clock.secondsOfDay(Number(timeNs / 1_000_000_000n));
      const order =
        kinds[tick] === EVENT_KINDS.halt
          ? `0,0,${sizes[tick] + HALT_CODE_OFFSET},-1`
          : `${orderIds[tick]},${size(sizes[tick])},${price(prices[tick])},${sides[tick] === BID ? 1 : -1}`;
      text += `${seconds}.${String(timeNs % 1_000_000_000n).padStart(9, '0')},${kinds[tick]},${order}\n`;
    }
    yield text;
  }
}

/** The text of the orderbook file that goes with it. */
export function* lobsterBookChunks(blocks: Iterable<BookBlock>): Generator<string> {
  let levels: number | undefined;
  for (const block of blocks) {
    if (block.levels !== (levels ??= block.levels)) {
      throw new Error(`One file cannot hold both ${levels} and ${block.levels} levels.`);
    }
    const [price, size] = [rescaler(block.priceDecimals, LOBSTER_PRICE_DECIMALS), rescaler(block.sizeDecimals, 0)];
    const { askPrices, askSizes, bidPrices, bidSizes } = block;
    let text = '';
    for (let at = 0; at < askPrices.length; at++) {
      text += `${price(askPrices[at]) || DUMMY_PRICE},${size(askSizes[at])},`;
      text += `${price(bidPrices[at]) || -DUMMY_PRICE},${size(bidSizes[at])}${(at + 1) % levels === 0 ? '\n' : ','}`;
    }
    yield text;
  }
}
