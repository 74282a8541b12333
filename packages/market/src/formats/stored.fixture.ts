import { tickTimeNs, type BookBlock } from '../book/block.js';
import { read } from '../importing/read-books.fixture.js';
import type { Level } from './vendors/vendor-files.fixture.js';

function levelsOf(block: BookBlock, prices: Float64Array, sizes: Float64Array, tick: number) {
  return Array.from({ length: block.levels }, (_, level) => tick * block.levels + level)
    .map((at): Level => [prices[at] / 10 ** block.priceDecimals, sizes[at] / 10 ** block.sizeDecimals])
    .filter(([price]) => price > 0);
}

/** What an import stores, in a form that tests can write down. A queue is its side and its `position:broker`s. */
export async function stored(...args: Parameters<typeof read>) {
  const { stocks, blocks, queueBlocks, eventBlocks, lists, days } = await read(...args);
  return {
    stocks: stocks.map(({ symbol, zone }) => `${symbol} ${zone}`),
    books: blocks.flatMap((block) =>
      Array.from(block.offsetsNs, (_, tick) => ({
        timeNs: tickTimeNs(block, tick),
        bids: levelsOf(block, block.bidPrices, block.bidSizes, tick),
        asks: levelsOf(block, block.askPrices, block.askSizes, tick),
      })),
    ),
    queues: queueBlocks.flatMap(({ sides, lengths, brokers, positions }) => {
      const entries = Array.from(brokers, (broker, at) => `${positions[at]}:${broker}`);
      return Array.from(sides, (side, at) => [['bid', 'ask'][side], ...entries.splice(0, lengths[at])].join(' '));
    }),
    /** As the columns after a LOBSTER message's time. */
    events: eventBlocks.flatMap(({ kinds, orderIds, sizes, prices, sides }) =>
      Array.from(kinds, (kind, at) => [kind, orderIds[at], sizes[at], prices[at], 1 - 2 * sides[at]].join()),
    ),
    lists: Object.fromEntries(lists.flatMap(({ brokerNames, sectors }) => [...brokerNames, ...sectors])),
    days: days.map(({ symbol, stream, day, digest }) => `${symbol} ${stream} ${day} ${digest}`),
  };
}

export type Stored = Awaited<ReturnType<typeof stored>>;
