import { BID, decodeQueueBlock, type QueueBlock } from '@lobscope/market/book/queue-block';
import type { StreamView } from '../stocks/block-paging.js';
import { formatTickTime } from '../stocks/tick-times.js';
import type { BrokerQueue, Side } from './broker-types.js';

export function sideAt(block: QueueBlock, queue: number): Side {
  return block.sides[queue] === BID ? 'bid' : 'ask';
}

/** Its entries have no names yet. */
export const queueView = {
  stream: 'queues',
  open(data: Uint8Array) {
    const block = decodeQueueBlock(data);
    let entries = 0;
    const ends = block.lengths.map((length) => (entries += length));
    const itemAt = (queue: number): BrokerQueue => {
      const first = ends[queue] - block.lengths[queue];
      return {
        time: formatTickTime(block, queue),
        side: sideAt(block, queue),
        entries: Array.from(block.brokers.subarray(first, ends[queue]), (broker, place) => ({
          broker,
          name: null,
          position: block.positions[first + place] || null,
        })),
      };
    };
    return { block, itemAt };
  },
} satisfies StreamView<BrokerQueue>;
