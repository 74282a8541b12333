import { Random } from '@lobscope/market/random';
import type { TokenRows } from '../../engine/ops/embedded-convolution.js';
import type { Dataset } from '../data/dataset.js';
import { NO_QUEUE } from '../data/queue-join.js';
import { FIRST_BROKER_TOKEN, UNSEEN_TOKEN } from '../data/vocabulary.js';
import type { BrokerView } from '../models/model.js';
import { WARM_UP, type Lane, type Piece } from './stretches.js';

const SIDES = 2;

/** Gathers batches of broker tokens, with the bid queue as a tick's first group and the ask queue as its second. */
export class BrokerGatherer {
  private tokens = new Uint16Array(0);
  private labelled?: { lanes: readonly Lane[]; view: BrokerView; tokenMaps: Uint16Array[] };

  constructor(
    private readonly dataset: Pick<Dataset, 'queues' | 'fit'>,
    private readonly seed: number,
  ) {}

  /** To be used before the next call. Queues are empty before a lane's warm-up and after its end. */
  gather(lanes: readonly Lane[], piece: Piece, view: BrokerView): TokenRows {
    if (!this.dataset.queues) throw new Error('A model that asks for brokers must list queues among what it reads.');
    const { slots, values, rowOf: sourceOf } = this.dataset.queues;
    if (this.labelled?.lanes !== lanes || this.labelled.view !== view) {
      this.labelled = { lanes, view, tokenMaps: lanes.map((lane) => this.drawTokenMap(lane, view)) };
    }
    const firstOffset = piece.start - view.earlierTicks;
    const ticks = piece.end - firstOffset;
    const rowOf = new Int32Array(ticks * lanes.length * SIDES);
    const groupOf = new Uint8Array(rowOf.length);
    if (this.tokens.length < rowOf.length * slots) this.tokens = new Uint16Array(rowOf.length * slots);
    const { tokens } = this;

    let rows = 0;
    for (const [lane, { firstTick, length, isMirrored }] of lanes.entries()) {
      const tokenMap = this.labelled.tokenMaps[lane];
      for (let group = 0; group < SIDES; group++) {
        const side = isMirrored ? 1 - group : group;
        for (let tick = 0, previous = -1; tick < ticks; tick++) {
          const offset = firstOffset + tick;
          const source =
            offset < WARM_UP.start || offset >= length ? NO_QUEUE : sourceOf[SIDES * (firstTick + offset) + side];
          if (source !== previous) {
            for (let slot = 0; slot < slots; slot++)
              tokens[rows * slots + slot] = tokenMap[values[source * slots + slot]];
            groupOf[rows++] = group;
            previous = source;
          }
          rowOf[(tick * lanes.length + lane) * SIDES + group] = rows - 1;
        }
      }
    }
    const shape: TokenRows['shape'] = [ticks, lanes.length, SIDES, slots];
    return { shape, tokens: tokens.subarray(0, rows * slots), groupOf: groupOf.subarray(0, rows), rowOf };
  }

  /** What each token shows as in one lane. It follows from the seed, the epoch and the lane's first tick alone. */
  private drawTokenMap({ firstTick, epoch }: Lane, { relabels, maskedShare }: BrokerView): Uint16Array {
    const tokenMap = new Uint16Array(FIRST_BROKER_TOKEN + this.dataset.fit.vocabulary.length);
    for (let token = 0; token < tokenMap.length; token++) tokenMap[token] = token;
    // Being new is an identity too, so only the empty slot keeps its token.
    if (relabels)
      new Random(this.seed, 'relabel', epoch ?? 'scoring', firstTick).shuffle(tokenMap.subarray(UNSEEN_TOKEN));
    if (epoch !== null) {
      const random = new Random(this.seed, 'mask', epoch, firstTick);
      for (let token = FIRST_BROKER_TOKEN; token < tokenMap.length; token++) {
        if (random.uniform() < maskedShare) tokenMap[token] = UNSEEN_TOKEN;
      }
    }
    return tokenMap;
  }
}
