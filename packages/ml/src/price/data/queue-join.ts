import { readQueueBlockHeader } from '@lobscope/market/book/queue-block';
import { takeTurn } from '../../engine/turn.js';
import { QueueFeed, type Queue } from './queue-feed.js';
import type { DatedRange, Series } from './series.js';

const TICKS_PER_TURN = 16_384;

/** The row of a side that has no queue. All its slots are empty. */
export const NO_QUEUE = 0;

/** The front of each side's queue at each usable tick. Consecutive ticks share a row for as long as it stays the same. */
export interface QueueRows {
  readonly slots: number;
  /** `slots` values a row, of which 0 is an empty slot. */
  readonly values: Uint16Array;
  /** Two for each tick: its BID row and its ASK row. */
  readonly rowOf: Int32Array;
}

export interface JoinedQueues {
  /** Their values are broker numbers plus 1. */
  readonly rows: QueueRows;
  /** The ticks that have both queues: the end of each segment that has any. */
  readonly covered: readonly DatedRange[];
}

/** Gives each tick the last queue of each side that was known by then, unless it was over before the tick's segment. */
export async function joinQueues(
  series: Series,
  blocks: readonly Uint8Array[],
  { slots, lagMs }: { slots: number; lagMs: number },
  signal: AbortSignal,
): Promise<JoinedQueues> {
  const { timesNs } = series;
  const lagNs = Math.round(lagMs * 1e6);
  const headers = blocks.map(readQueueBlockHeader);
  const blocksByDay = Map.groupBy(blocks, (_, at) => headers[at].day);
  const storedQueues = headers.reduce((sum, { queues }) => sum + queues, 0);
  const values = new Uint16Array((2 + Math.min(storedQueues, 2 * timesNs.length)) * slots);
  const rowOf = new Int32Array(2 * timesNs.length);
  let rowCount = NO_QUEUE + 1;

  function store({ brokers, first, length }: Queue, previousRow: number): number {
    let differs = false;
    for (let slot = 0; slot < slots; slot++) {
      const value = slot < length ? brokers[first + slot] + 1 : 0;
      values[rowCount * slots + slot] = value;
      differs ||= value !== values[previousRow * slots + slot];
    }
    return differs ? rowCount++ : previousRow;
  }

  const covered: DatedRange[] = [];
  for (const [day, segments] of Map.groupBy(series.segments, (segment) => segment.day)) {
    const feed = new QueueFeed(blocksByDay.get(day) ?? []);
    for (const { start, end } of segments) {
      const shown: (Queue | undefined)[] = [undefined, undefined];
      const rows = [NO_QUEUE, NO_QUEUE];
      let firstCovered = start;
      for (let tick = start; tick < end; tick++) {
        if (tick % TICKS_PER_TURN === 0) await takeTurn(signal);
        feed.advanceTo(timesNs[tick] - lagNs);
        for (let side = 0; side < 2; side++) {
          const queue = feed.latest[side];
          if (queue && queue !== shown[side] && queue.overNs >= timesNs[start]) {
            shown[side] = queue;
            rows[side] = store(queue, rows[side]);
          }
          rowOf[2 * tick + side] = rows[side];
          if (!shown[side]) firstCovered = tick + 1;
        }
      }
      if (firstCovered < end) covered.push({ day, start: firstCovered, end });
    }
  }
  return { rows: { slots, values: values.subarray(0, rowCount * slots), rowOf }, covered };
}
