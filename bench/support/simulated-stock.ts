import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeEventBlock } from '@lobscope/market/book/event-block';
import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import type { SimulatedBlock } from '@lobscope/market/simulation/recorder';
import type { StockData } from '@lobscope/ml/study/stock-data';

type Block = Pick<SimulatedBlock, 'books'> & Partial<SimulatedBlock>;

/** Simulated blocks as a run is given them, with the streams that they have. */
export function storedStock(symbol: string, tick: string | null, blocks: readonly Block[]): StockData {
  return {
    symbol,
    tick,
    books: blocks.map(({ books }) => encodeBookBlock(books)),
    queues: blocks.flatMap(({ queues }) => (queues ? [encodeQueueBlock(queues)] : [])),
    events: blocks.flatMap(({ events }) => (events ? [encodeEventBlock(events)] : [])),
  };
}
