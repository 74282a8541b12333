import { createHash } from 'node:crypto';
import { encodeBookBlock } from '../book/block-codec.js';
import { tickTimeNs, type BlockTimes, type BookBlock } from '../book/block.js';
import { encodeEventBlock, type EventBlock } from '../book/event-block.js';
import { encodeQueueBlock, MAX_BROKER_NUMBER, type QueueBlock } from '../book/queue-block.js';
import { usableTicks } from '../book/usable.js';
import type { BlockEvent, DayEvent, Stream } from './types.js';

/** All that is kept of one stream's day once its blocks have gone, since a later file may continue it. */
export class DayTally {
  private readonly hash = createHash('sha256');
  private readonly totals = {
    ticks: 0,
    unusableTicks: 0,
    reorderedTicks: 0,
    levels: 0,
    priceDecimals: 0,
    sizeDecimals: 0,
  };
  private brokers: number[] = [];
  private firstNs: bigint | undefined;
  private lastNs = 0n;

  constructor(
    private readonly symbol: string,
    private readonly stream: Stream,
    readonly day: string,
  ) {}

  /** Stored digests are compared with new ones, so what a caller gives for some data may never change. */
  addToDigest(content: string | NodeJS.ArrayBufferView): void {
    this.hash.update(content);
  }

  /** Notes a row that came after a later one. */
  countReordered(): void {
    this.totals.reorderedTicks++;
  }

  addBooks(block: BookBlock): BlockEvent {
    const { totals } = this;
    totals.unusableTicks += block.offsetsNs.length - usableTicks(block, this.symbol).length;
    totals.levels = block.levels;
    totals.priceDecimals = Math.max(totals.priceDecimals, block.priceDecimals);
    totals.sizeDecimals = Math.max(totals.sizeDecimals, block.sizeDecimals);
    return this.add(block, encodeBookBlock(block));
  }

  addQueues(block: QueueBlock): BlockEvent {
    const isSeen = new Uint8Array(MAX_BROKER_NUMBER + 1);
    for (const broker of this.brokers) isSeen[broker] = 1;
    for (let entry = 0; entry < block.brokers.length; entry++) {
      const broker = block.brokers[entry];
      if (!isSeen[broker]) this.brokers.push(broker);
      isSeen[broker] = 1;
    }
    return this.add(block, encodeQueueBlock(block));
  }

  addEvents(block: EventBlock): BlockEvent {
    return this.add(block, encodeEventBlock(block));
  }

  /** To be called once, after the last block. */
  summary(): DayEvent {
    const { symbol, stream, day, totals, brokers, firstNs = 0n, lastNs } = this;
    return { type: 'day', symbol, stream, day, ...totals, brokers, firstNs, lastNs, digest: this.hash.digest('hex') };
  }

  private add(block: BlockTimes, data: Uint8Array<ArrayBuffer>): BlockEvent {
    const { symbol, stream, day } = this;
    const ticks = block.offsetsNs.length;
    this.totals.ticks += ticks;
    this.firstNs ??= block.startNs;
    this.lastNs = tickTimeNs(block, ticks - 1);
    return { type: 'block', symbol, stream, day, firstNs: block.startNs, lastNs: this.lastNs, ticks, data };
  }
}
