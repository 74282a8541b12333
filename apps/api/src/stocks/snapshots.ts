import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import { formatDecimal } from '@lobscope/market/book/decimal';
import { decodeEventBlock } from '@lobscope/market/book/event-block';
import { usableTicks } from '@lobscope/market/book/usable';
import type { StreamView } from './block-paging.js';
import type { BookLevel, Snapshot } from './stock-types.js';
import { toTickEvent } from './tick-event.js';
import { formatTickTime } from './tick-times.js';

export function snapshotView(symbol: string): StreamView<Snapshot> {
  return {
    stream: 'books',
    companion: 'events',
    open(data, eventData) {
      const block = decodeBookBlock(data);
      const usable = new Set(usableTicks(block, symbol));
      const events = eventData && decodeEventBlock(eventData);
      return {
        block,
        itemAt: (tick) => ({
          ...toSnapshot(block, tick, usable.has(tick)),
          event: events && toTickEvent(events, tick),
        }),
      };
    },
  };
}

function toSnapshot(block: BookBlock, tick: number, usable: boolean): Snapshot {
  const side = (prices: Float64Array, sizes: Float64Array): BookLevel[] =>
    Array.from(prices.subarray(tick * block.levels, (tick + 1) * block.levels), (units, index) => ({
      level: index + 1,
      price: formatDecimal({ units, decimals: block.priceDecimals }),
      size: formatDecimal({ units: sizes[tick * block.levels + index], decimals: block.sizeDecimals }),
    })).filter(({ price }) => price !== '0');
  return {
    time: formatTickTime(block, tick),
    usable,
    bids: side(block.bidPrices, block.bidSizes),
    asks: side(block.askPrices, block.askSizes),
  };
}
