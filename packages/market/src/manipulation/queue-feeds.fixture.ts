import { tickTimeNs } from '../book/block.js';
import type { QueueBlock } from '../book/queue-block.js';

const SECOND_NS = 1_000_000_000n;

export interface ListedQueue {
  readonly timeNs: bigint;
  readonly side: number;
  readonly brokers: readonly number[];
  readonly positions: readonly number[];
}

export function listQueues(blocks: readonly QueueBlock[]): ListedQueue[] {
  return blocks.flatMap((block) => {
    let end = 0;
    return Array.from(block.lengths, (length, queue) => {
      const start = end;
      end += length;
      const [brokers, positions] = [block.brokers, block.positions].map((all) => Array.from(all.subarray(start, end)));
      return { timeNs: tickTimeNs(block, queue), side: block.sides[queue], brokers, positions };
    });
  });
}

export function toQueueBlock(day: string, queues: readonly ListedQueue[]): QueueBlock {
  const startNs = queues[0].timeNs;
  const lengths = Int32Array.from(queues, ({ brokers }) => brokers.length);
  const joined = (name: 'brokers' | 'positions'): Int32Array => {
    const values = new Int32Array(lengths.reduce((sum, length) => sum + length));
    let at = 0;
    for (const queue of queues) for (const value of queue[name]) values[at++] = value;
    return values;
  };
  return {
    ...{ day, startNs, lengths, brokers: joined('brokers'), positions: joined('positions') },
    offsetsNs: Float64Array.from(queues, ({ timeNs }) => Number(timeNs - startNs)),
    sides: Int32Array.from(queues, ({ side }) => side),
  };
}

/** Every queue, with the fraction cut from its stamp. */
export function inWholeSeconds(queues: readonly ListedQueue[]): ListedQueue[] {
  return queues.map((queue) => ({ ...queue, timeNs: queue.timeNs - (queue.timeNs % SECOND_NS) }));
}

/** Only each second's last queue of a side, stamped with that second's end, as a vendor's conflated feed gives them. */
export function onceASecond(queues: readonly ListedQueue[]): ListedQueue[] {
  const last = new Map(inWholeSeconds(queues).map((queue) => [`${queue.timeNs} ${queue.side}`, queue]));
  return [...last.values()].map((queue) => ({ ...queue, timeNs: queue.timeNs + SECOND_NS }));
}
