import { BID } from '@lobscope/market/book/queue-block';
import { takeTurn } from '../../engine/turn.js';
import type { QueueRows } from '../data/queue-join.js';
import type { Series, TickRange } from '../data/series.js';
import { EMPTY_TOKEN, FIRST_BROKER_TOKEN } from '../data/vocabulary.js';
import { CHANGE_KINDS, nearness, QueueComparer } from './queue-changes.js';
import { shrink } from './shrinkage.js';

/** What a broker knows takes a while to reach the price, so its orders are followed for longer than the horizon. */
const MARKOUT_HORIZONS = 3;
/** Orders close in time share their outcome, so the noise is measured between blocks of this many markouts. */
const MARKOUTS_PER_BLOCK = 10;
const TICKS_PER_TURN = 65_536;

interface TrainingQueues {
  /** Their values are tokens, of which there are `tokens`. */
  readonly queues: QueueRows;
  readonly tokens: number;
  /** Tokens that are shown as one share its record. */
  readonly shownAs?: readonly number[];
  readonly series: Pick<Series, 'twiceMids' | 'tickSizes'>;
  /** Nothing outside them is read. */
  readonly spans: readonly TickRange[];
  readonly horizon: number;
}

/** The markout is how far the mid then went the way of the order's side: in ticks, through asinh, which tames jumps. */
type Visit = (kind: number, token: number, slot: number, tick: number, markout: number) => void;

async function forEachChange(training: TrainingQueues, signal: AbortSignal, visit: Visit): Promise<void> {
  const { slots, values, rowOf } = training.queues;
  const { twiceMids, tickSizes } = training.series;
  const reach = MARKOUT_HORIZONS * training.horizon;
  const comparer = new QueueComparer(values, slots);
  for (const { start, end } of training.spans) {
    for (let tick = start + 1; tick < end - 1; tick++) {
      if (tick % TICKS_PER_TURN === 0) await takeTurn(signal);
      const rise = Math.asinh((twiceMids[Math.min(tick + reach, end - 1)] - twiceMids[tick]) / (2 * tickSizes[tick]));
      for (let side = 0, at = 2 * tick; side < 2; side++, at++) {
        if (rowOf[at] === rowOf[at - 2]) continue;
        comparer.compare(rowOf[at - 2], rowOf[at]);
        for (let kind = 0; kind < CHANGE_KINDS; kind++) {
          const changed = comparer.changes[kind];
          for (let slot = 0; slot < slots; slot++) {
            if (changed[slot] !== EMPTY_TOKEN)
              visit(kind, training.shownAs?.[changed[slot]] ?? changed[slot], slot, tick, side === BID ? rise : -rise);
          }
        }
      }
    }
  }
}

/** Regresses one broker's markouts on their nearness to the front, through the origin. */
class Regression {
  weight = 0;
  private sum = 0;
  private block = -1;
  private blockSum = 0;
  private squaredBlockSums = 0;

  add(near: number, markout: number, block: number): void {
    if (block !== this.block) {
      this.squaredBlockSums += this.blockSum ** 2;
      [this.block, this.blockSum] = [block, 0];
    }
    this.weight += near ** 2;
    this.sum += near * markout;
    this.blockSum += near * markout;
  }

  /** Markouts have a variance of 1. Few blocks may agree by chance, so the slope's is at least what that gives. */
  get slope(): { value: number; variance: number } {
    const spread = Math.max(this.squaredBlockSums + this.blockSum ** 2, this.weight);
    return { value: this.sum / this.weight, variance: spread / this.weight ** 2 };
  }
}

/**
 * For each token, how much more the price went a side's way after that broker JOINED it, and after it LEFT, than when
 * a typical broker did so in the same slot. The unit is a standard deviation of such moves, for the front slot.
 */
export async function fitTrackRecords(training: TrainingQueues, signal: AbortSignal): Promise<number[]> {
  const { tokens, horizon } = training;
  const { slots } = training.queues;
  const [counts, sums] = [0, 1].map(() => new Float64Array(CHANGE_KINDS * slots));
  let [changes, squares] = [0, 0];
  await forEachChange(training, signal, (kind, _token, slot, _tick, markout) => {
    counts[kind * slots + slot]++;
    sums[kind * slots + slot] += markout;
    changes++;
    squares += markout ** 2;
  });
  const records = Array<number>(tokens * CHANGE_KINDS).fill(0);
  if (squares === 0) return records;

  const deviation = Math.sqrt(squares / changes);
  const blockTicks = MARKOUTS_PER_BLOCK * MARKOUT_HORIZONS * horizon;
  const regressions = records.map(() => new Regression());
  await forEachChange(training, signal, (kind, token, slot, tick, markout) => {
    const excess = (markout - sums[kind * slots + slot] / counts[kind * slots + slot]) / deviation;
    regressions[token * CHANGE_KINDS + kind].add(nearness(slot, slots), excess, Math.floor(tick / blockTicks));
  });
  for (let kind = 0; kind < CHANGE_KINDS; kind++) {
    const seen = [...records.keys()].filter(
      (at) => at % CHANGE_KINDS === kind && at >= FIRST_BROKER_TOKEN * CHANGE_KINDS && regressions[at].weight > 0,
    );
    shrink(seen.map((at) => regressions[at].slope)).forEach((effect, index) => (records[seen[index]] = effect));
  }
  return records;
}
