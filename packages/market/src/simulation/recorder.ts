import type { BookBlock } from '../book/block.js';
import { emptyEventColumns, type EventBlock } from '../book/event-block.js';
import { ASK, BID, type QueueBlock } from '../book/queue-block.js';
import type { Order, OrderBook } from './order-book.js';
import { PRICE_DECIMALS } from './price-ladder.js';
import { SHOWN_LEVELS } from './traders.js';

/** As many as Hong Kong's feed shows on a side. */
export const QUEUE_SLOTS = 40;

/** The three streams over the same ticks. */
export interface SimulatedBlock {
  readonly books: BookBlock;
  readonly queues: QueueBlock;
  readonly events: EventBlock;
}

/** Writes what a feed would show of one block of ticks. */
export class Recorder {
  private ticks = 0;
  private queues = 0;
  private entries = 0;
  private readonly timesNs: Float64Array;
  private readonly prices: Float64Array[];
  private readonly sizes: Float64Array[];
  private readonly events: ReturnType<typeof emptyEventColumns>;
  private readonly queueTimesNs: Float64Array;
  private readonly sides: Int32Array;
  private readonly lengths: Int32Array;
  private readonly brokers: Int32Array;
  private readonly positions: Int32Array;

  constructor(
    private readonly book: OrderBook,
    private readonly ladder: Float64Array,
    private readonly capacity: number,
  ) {
    [this.prices, this.sizes] = [0, 1].map(() => [BID, ASK].map(() => new Float64Array(capacity * SHOWN_LEVELS)));
    this.timesNs = new Float64Array(capacity);
    this.events = emptyEventColumns(capacity);
    this.queueTimesNs = new Float64Array(2 * capacity);
    [this.sides, this.lengths] = [0, 1].map(() => new Int32Array(2 * capacity));
    [this.brokers, this.positions] = [0, 1].map(() => new Int32Array(2 * capacity * QUEUE_SLOTS));
  }

  get isFull(): boolean {
    return this.ticks === this.capacity;
  }

  /** `restate` gives both sides afresh, as a feed does when trading opens. */
  record(timeNs: number, kind: number, order: Order, size: number, restate: boolean): void {
    const { events } = this;
    const tick = this.ticks++;
    this.timesNs[tick] = timeNs;
    events.kinds[tick] = kind;
    events.sides[tick] = order.side;
    events.orderIds[tick] = order.id;
    events.prices[tick] = this.ladder[order.rung];
    events.sizes[tick] = size;
    events.brokers[tick] = order.broker;
    for (let side = BID; side <= ASK; side++) {
      this.recordLevels(side, tick * SHOWN_LEVELS, side === order.side || tick === 0);
      if (side === order.side || restate) this.recordQueue(side, timeNs);
    }
  }

  finish(day: string, midnightNs: bigint): SimulatedBlock {
    const { queues, entries } = this;
    const [firstNs] = this.timesNs;
    const start = { day, startNs: midnightNs + BigInt(firstNs) };
    const shared = {
      ...start,
      offsetsNs: this.timesNs.map((ns) => ns - firstNs),
      priceDecimals: PRICE_DECIMALS,
      sizeDecimals: 0,
    };
    const [[bidPrices, askPrices], [bidSizes, askSizes]] = [this.prices, this.sizes];
    return {
      books: { ...shared, levels: SHOWN_LEVELS, askPrices, askSizes, bidPrices, bidSizes },
      events: { ...shared, ...this.events },
      queues: {
        ...start,
        offsetsNs: this.queueTimesNs.subarray(0, queues).map((ns) => ns - firstNs),
        sides: this.sides.subarray(0, queues),
        lengths: this.lengths.subarray(0, queues),
        brokers: this.brokers.subarray(0, entries),
        positions: this.positions.subarray(0, entries),
      },
    };
  }

  private recordLevels(side: number, row: number, hasChanged: boolean): void {
    const [prices, sizes, levels] = [this.prices[side], this.sizes[side], this.book.levels[side]];
    for (let depth = 0, at = row; depth < SHOWN_LEVELS; depth++, at++) {
      if (hasChanged) {
        prices[at] = this.ladder[levels[depth][0].rung];
        for (const order of levels[depth]) sizes[at] += order.size;
      } else {
        prices[at] = prices[at - SHOWN_LEVELS];
        sizes[at] = sizes[at - SHOWN_LEVELS];
      }
    }
  }

  private recordQueue(side: number, timeNs: number): void {
    const { brokers, positions } = this;
    const end = this.entries + QUEUE_SLOTS;
    let at = this.entries;
    for (let depth = 0; depth < SHOWN_LEVELS; depth++) {
      const level = this.book.levels[side][depth];
      for (let place = 0; place < level.length && at < end; place++, at++) {
        brokers[at] = level[place].broker;
        positions[at] = depth + 1;
      }
    }
    this.queueTimesNs[this.queues] = timeNs;
    this.sides[this.queues] = side;
    this.lengths[this.queues++] = at - this.entries;
    this.entries = at;
  }
}
