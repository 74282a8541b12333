import { decodeQueueBrokers, type QueueBlock } from '@lobscope/market/book/queue-block';
import { sinceDayStartNs } from './series.js';

/** A minute, a second, and the powers of ten below. Each divides those before it. */
const RESOLUTIONS_NS = [60e9, 1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1];

export interface Queue {
  /** The last instant that its stamp may stand for. */
  readonly overNs: number;
  /** Its brokers are `length` of these, from `first` on. */
  readonly brokers: Int32Array;
  readonly first: number;
  readonly length: number;
}

/** Plays one day's queues forward in time, holding few decoded blocks. Times are those of `sinceDayStartNs`. */
export class QueueFeed {
  /** For BID and ASK, the last queue that is over. */
  readonly latest: (Queue | undefined)[] = [undefined, undefined];
  /** For each side, queues that are stamped but not yet over, in order of both. */
  private readonly pending: Queue[][] = [[], []];
  private resolution = 0;
  private nextBlock = 0;
  private reading?: { block: Omit<QueueBlock, 'positions'>; startNs: number; queue: number; entry: number };

  constructor(private readonly blocks: readonly Uint8Array[]) {}

  advanceTo(timeNs: number): void {
    this.readStampedBy(timeNs);
    for (let side = 0; side < 2; side++) {
      const waiting = this.pending[side];
      let over = 0;
      while (over < waiting.length && waiting[over].overNs <= timeNs) this.latest[side] = waiting[over++];
      if (over === waiting.length) waiting.length = 0;
      else if (over > 0) waiting.splice(0, over);
    }
  }

  private readStampedBy(timeNs: number): void {
    for (;;) {
      const { reading } = this;
      if (!reading || reading.queue === reading.block.sides.length) {
        if (this.nextBlock === this.blocks.length) return;
        const block = decodeQueueBrokers(this.blocks[this.nextBlock++]);
        this.reading = { block, startNs: sinceDayStartNs(block), queue: 0, entry: 0 };
        continue;
      }
      const { offsetsNs, sides, lengths, brokers } = reading.block;
      const stampNs = reading.startNs + offsetsNs[reading.queue];
      if (stampNs > timeNs) return;
      // Only the stamps so far decide, so that a later queue cannot change when this one is known.
      while (stampNs % RESOLUTIONS_NS[this.resolution] !== 0) this.resolution++;
      const overNs = stampNs + RESOLUTIONS_NS[this.resolution] - 1;
      const waiting = this.pending[sides[reading.queue]];
      while (waiting.length > 0 && waiting[waiting.length - 1].overNs >= overNs) waiting.pop();
      waiting.push({ overNs, brokers, first: reading.entry, length: lengths[reading.queue] });
      reading.entry += lengths[reading.queue++];
    }
  }
}
