import { ASK, BID, type QueueBlock } from '@lobscope/market/book/queue-block';
import { alignQueues } from './align-queues.js';
import { BRIEF_STAY } from './types.js';

/** Hong Kong shows 40. Aligning takes time in the square of this. */
const MOST_ENTRIES = 100;
const MOST_HIDDEN_ENTRIES = 20;

/** An entry that was seen to join a queue, and to leave it again after a brief stay. */
export interface Visit {
  readonly broker: number;
  readonly side: number;
  /** The price level that it joined, counted from 1, or 0 where that is unknown. */
  readonly level: number;
  /** The stamps of the first queue with it, and of the first without. */
  readonly cameNs: number;
  readonly wentNs: number;
}

interface Entry {
  readonly broker: number;
  /** Absent where it may have been waiting out of sight. */
  readonly arrival?: { readonly timeNs: number; readonly queue: number; readonly level: number };
}

/**
 * Follows the entries of one side from queue to queue. A queue shows only its front, and feeds differ in how much. But
 * an entry comes into sight only when one ahead of it has left, and drops out of sight only when one has joined.
 */
class SideFollower {
  /** Those in sight, and then those that were last pushed out of it. */
  private entries: Entry[] = [];
  private shown = 0;
  private queues = 0;

  constructor(
    private readonly side: number,
    private readonly visits: Visit[],
  ) {}

  restate(brokers: Int32Array, levels: Int32Array, timeNs: number): void {
    const { entries: known, shown } = this;
    const queue = this.queues++;
    const places = alignQueues(
      known.map(({ broker }) => broker),
      brokers,
    );
    const stayed = places.filter((place) => place >= 0 && place < shown);
    const lastStayingSlot = places.lastIndexOf(stayed.at(-1) ?? NaN);
    const mayHaveSurfaced = (slot: number): boolean => queue === 0 || (stayed.length < shown && slot > lastStayingSlot);
    const lastPlace = Math.max(-1, ...places);
    const firstHidden = Math.max(lastPlace + 1, places.includes(-1) ? 0 : shown);

    for (let [place, next] = [0, 0]; place < Math.min(shown, firstHidden); place++) {
      if (place === stayed[next]) next++;
      else this.leave(known[place], queue, timeNs);
    }
    this.shown = brokers.length;
    this.entries = places
      .map((place, slot): Entry => {
        if (place >= 0) return known[place];
        const arrival = mayHaveSurfaced(slot) ? undefined : { timeNs, queue, level: levels[slot] };
        return { broker: brokers[slot], arrival };
      })
      .concat(known.slice(firstHidden, firstHidden + MOST_HIDDEN_ENTRIES));
  }

  private leave({ broker, arrival }: Entry, queue: number, wentNs: number): void {
    if (!arrival) return;
    if (wentNs - arrival.timeNs > 1e9 * BRIEF_STAY.seconds && queue - arrival.queue > BRIEF_STAY.queues) return;
    this.visits.push({ broker, side: this.side, level: arrival.level, cameNs: arrival.timeNs, wentNs });
  }
}

/** One day's visits in the order of their ends, and the stamps of its queues. Times count from `originNs`. */
export function findVisits(blocks: Iterable<QueueBlock>, originNs: bigint): { visits: Visit[]; stampsNs: number[] } {
  const visits: Visit[] = [];
  const stampsNs: number[] = [];
  const followers = [BID, ASK].map((side) => new SideFollower(side, visits));
  for (const { startNs, offsetsNs, sides, lengths, brokers, positions } of blocks) {
    const blockNs = Number(startNs - originNs);
    for (let [queue, first] = [0, 0]; queue < sides.length; first += lengths[queue++]) {
      const [stampNs, end] = [blockNs + offsetsNs[queue], first + Math.min(lengths[queue], MOST_ENTRIES)];
      stampsNs.push(stampNs);
      followers[sides[queue]].restate(brokers.subarray(first, end), positions.subarray(first, end), stampNs);
    }
  }
  return { visits, stampsNs };
}
