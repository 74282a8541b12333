import { BLOCK_TICKS } from '../book/block.js';
import { ASK, BID, type QueueBlock } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import { compareStamps, stampNs, type Stamp } from '../time.js';
import { formatCount } from '../wording.js';
import { MAX_LATE_QUEUES, MAX_QUEUE_ENTRIES } from './limits.js';
import type { QueueEntry } from './queue-runs.js';
import { beforeAllTimes, StreamCollector } from './stream-collector.js';

/** Roughly, as the engine lays them out. */
const [QUEUE_BYTES, ENTRY_BYTES] = [300, 24];

interface Queue extends Stamp {
  readonly side: number;
  readonly brokers: number[];
  readonly positions: number[];
}

interface QueueDay {
  readonly latestBySide: Stamp[];
  /** The end of the blocks that have gone. */
  sentUntil: Stamp;
}

function toBlock(day: string, queues: readonly Queue[]): QueueBlock {
  const [first] = queues;
  const entries = queues.reduce((sum, queue) => sum + queue.brokers.length, 0);
  const [brokers, positions] = [new Int32Array(entries), new Int32Array(entries)];
  let at = 0;
  for (const queue of queues) {
    brokers.set(queue.brokers, at);
    positions.set(queue.positions, at);
    at += queue.brokers.length;
  }
  return {
    day,
    startNs: stampNs(first),
    offsetsNs: Float64Array.from(
      queues,
      ({ seconds, nanoseconds }) => (seconds - first.seconds) * 1e9 + (nanoseconds - first.nanoseconds),
    ),
    sides: Int32Array.from(queues, ({ side }) => side),
    lengths: Int32Array.from(queues, (queue) => queue.brokers.length),
    brokers,
    positions,
  };
}

/** The queues in a form that does not depend on where blocks end. */
function canonicalForm(queues: readonly Queue[]): Uint32Array {
  const values = new Uint32Array(queues.reduce((sum, queue) => sum + 5 + 2 * queue.brokers.length, 0));
  let at = 0;
  for (const { seconds, nanoseconds, side, brokers, positions } of queues) {
    for (const part of [[seconds / 2 ** 32, seconds, nanoseconds, side, brokers.length], brokers, positions]) {
      values.set(part, at);
      at += part.length;
    }
  }
  return values;
}

/**
 * Turns one stock's queue entries into blocks. Recorders stamp the two sides separately, so each side must be in time
 * order, but the latest queues are held back until the other side has had its chance to come before them.
 */
export class QueueCollector extends StreamCollector<QueueEntry, QueueDay> {
  private waiting: Queue[] = [];
  private waitingEntries = 0;
  private readonly openBySide: (Queue | undefined)[] = [];

  get heldBytes(): number {
    return QUEUE_BYTES * this.waiting.length + ENTRY_BYTES * this.waitingEntries;
  }

  add(row: QueueEntry): void {
    const queue = (row.startsQueue ? undefined : this.openBySide[row.side]) ?? this.startQueue(row);
    if (row.broker === undefined) return;
    if (queue.brokers.length === MAX_QUEUE_ENTRIES) {
      throw new InputError(
        `A queue of ${this.symbol} has over ${formatCount(MAX_QUEUE_ENTRIES)} entries. ` +
          'Check that each queue has a time of its own, or positions that start again.',
      );
    }
    queue.brokers.push(row.broker);
    queue.positions.push(row.position);
    this.waitingEntries++;
  }

  release(): void {
    this.sendAllBut(MAX_LATE_QUEUES);
  }

  protected startDay(): QueueDay {
    return { latestBySide: [BID, ASK].map(beforeAllTimes), sentUntil: beforeAllTimes() };
  }

  protected override leaveDay(): void {
    this.sendAllBut(0);
  }

  private startQueue(row: QueueEntry): Queue {
    const stamp = { seconds: this.clock.utcSeconds(row.time), nanoseconds: row.time.nanoseconds };
    const { state } = this.dayAt(stamp.seconds, row);
    if (this.waiting.length === BLOCK_TICKS + MAX_LATE_QUEUES) this.release();
    this.checkOrder(state.latestBySide[row.side], stamp);
    this.checkOrder(state.sentUntil, stamp);
    state.latestBySide[row.side] = stamp;
    const queue = {
      seconds: stamp.seconds,
      nanoseconds: stamp.nanoseconds,
      side: row.side,
      brokers: [],
      positions: [],
    };
    this.waiting.push(queue);
    return (this.openBySide[row.side] = queue);
  }

  private sendAllBut(kept: number): void {
    const { current } = this;
    this.waiting.sort(compareStamps);
    while (current && this.waiting.length > kept) {
      const queues = this.waiting.splice(0, Math.min(BLOCK_TICKS, this.waiting.length - kept));
      const block = toBlock(current.tally.day, queues);
      const { seconds, nanoseconds } = queues[queues.length - 1];
      current.state.sentUntil = { seconds, nanoseconds };
      this.waitingEntries -= block.brokers.length;
      current.tally.addToDigest(canonicalForm(queues));
      this.emit(current.tally.addQueues(block));
    }
    for (const [side, queue] of this.openBySide.entries()) {
      if (queue && !this.waiting.includes(queue)) this.openBySide[side] = undefined;
    }
  }
}
