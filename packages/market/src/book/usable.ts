import { marketOf } from '../markets/registry.js';
import type { BookBlock } from './block.js';

/** A segment ends where usable ticks are further apart than this. */
export const LONGEST_GAP_NS = 30 * 60e9;

/** The ticks of a block that have a best bid below a best ask, during continuous trading. */
export function usableTicks(block: BookBlock, symbol: string): Int32Array {
  const isTrading = marketOf(symbol)?.isContinuousTrading?.(block);
  const usable = new Int32Array(block.offsetsNs.length);
  let count = 0;
  for (let tick = 0; tick < usable.length; tick++) {
    const bid = block.bidPrices[tick * block.levels];
    if (bid > 0 && bid < block.askPrices[tick * block.levels] && (!isTrading || isTrading(tick)))
      usable[count++] = tick;
  }
  return usable.subarray(0, count);
}
