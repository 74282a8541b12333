import type { BookBlock } from '@lobscope/market/book/block';
import { tickSizes, type TickRule } from '@lobscope/market/book/tick-size';

export interface TopFaults {
  crossed: number;
  locked: number;
  /** Or empty on both sides. */
  oneSided: number;
}

export function noTopFaults(): TopFaults {
  return { crossed: 0, locked: 0, oneSided: 0 };
}

/** Why a book has no best bid below a best ask. */
export function topFault({ bidPrices, askPrices, levels }: BookBlock, tick: number): keyof TopFaults | undefined {
  const bid = bidPrices[tick * levels];
  const ask = askPrices[tick * levels];
  if (bid === 0 || ask === 0) return 'oneSided';
  if (bid === ask) return 'locked';
  return bid > ask ? 'crossed' : undefined;
}

/** Books with a price, at any level, that is no multiple of the tick. Under a table, each price has its own band. */
export function countOffGrid(block: BookBlock, rule: TickRule): number {
  const { askPrices, bidPrices, levels } = block;
  const sizes = tickSizes(rule, block.day, block.priceDecimals);
  const scale = 10 ** (sizes.decimals - block.priceDecimals);
  const isOnGrid = (price: number): boolean => Number.isInteger((price * scale) / sizes.at(price * scale));
  let count = 0;
  for (let first = 0; first < askPrices.length; first += levels) {
    let at = first;
    while (at < first + levels && isOnGrid(askPrices[at]) && isOnGrid(bidPrices[at])) at++;
    if (at < first + levels) count++;
  }
  return count;
}
