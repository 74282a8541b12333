import * as tf from '@tensorflow/tfjs-core';
import { takeTurn } from '../../engine/turn.js';
import type { Dataset } from '../data/dataset.js';
import { CLASS_COUNT, DOWN, FLAT, UP } from '../data/labels.js';
import type { SplitPart } from '../data/split.js';
import type { Network } from '../models/network.js';
import type { PriceRunSettings } from '../settings.js';
import { forEachLane } from './batch.js';
import { PieceRunner } from './piece-runner.js';
import { laneOf, scoringLength, scoringStretches, WARM_UP, WARM_UP_TICKS, type Lane, type Piece } from './stretches.js';

// Sized for the processor's cache. Brokers gain from longer pieces, which repeat more. They change no prediction.
const BATCHES = { books: { lanes: 256, pieceRows: 3200 }, queues: { lanes: 128, pieceRows: 6400 } };
const MAX_PIECE_TICKS = 200;

export interface Predictor {
  readonly network: Network;
  readonly weights: Float32Array;
  readonly settings: Pick<PriceRunSettings, 'stretchLength' | 'needsQueues' | 'mirror' | 'seed'>;
}

function batchShape({ needsQueues }: Predictor['settings']): typeof BATCHES.books {
  return needsQueues ? BATCHES.queues : BATCHES.books;
}

/** Each stretch in each view. A batch holds stretches of like length, so that under half of any lane is padding. */
function* scoringBatches({ spans }: SplitPart, settings: Predictor['settings']): Generator<Lane[]> {
  const stretches = scoringStretches(spans, scoringLength(settings));
  const { lengths } = stretches;
  const order = lengths.map((_, index) => index).sort((a, b) => lengths[b] - lengths[a] || a - b);
  const views = settings.mirror ? [false, true] : [false];
  for (let first = 0; first < order.length;) {
    const chosen = [...order.subarray(first, first + batchShape(settings).lanes / views.length)].filter(
      (index) => 2 * (lengths[index] + WARM_UP_TICKS) > lengths[order[first]] + WARM_UP_TICKS,
    );
    yield chosen.flatMap((index) => views.map((isMirrored) => laneOf(stretches, index, null, isMirrored)));
    first += chosen.length;
  }
}

/** Scores one part with any weights. Only its first scoring pays for recording the network and uploading the rows. */
export class Scorer implements Disposable {
  private readonly runner: PieceRunner;

  constructor(
    network: Network,
    private readonly settings: Predictor['settings'],
    dataset: Dataset,
    private readonly part: SplitPart,
  ) {
    this.runner = new PieceRunner(network, dataset, part, settings.seed);
  }

  /**
   * The three logits of each sample, in time order. With mirroring they are the mean of both views, so that no model
   * leans to up or down by accident: such a lean would cost a weak model more F1 than guessing does.
   */
  async logits(flat: Float32Array, signal: AbortSignal): Promise<Float32Array> {
    const { runner, settings, part } = this;
    const byTick = new Float32Array((part.end - part.start) * CLASS_COUNT);
    const weights = tf.tensor1d(flat);
    try {
      for (const lanes of scoringBatches(part, settings)) {
        const mostTicks = Math.min(MAX_PIECE_TICKS, Math.floor(batchShape(settings).pieceRows / lanes.length));
        runner.startBatch();
        const ticks = WARM_UP_TICKS + lanes[0].length;
        const pieceTicks = Math.ceil(ticks / Math.ceil(ticks / mostTicks));
        // All pieces but the last have one size, so that they can be replayed.
        for (let start = WARM_UP.start; start < lanes[0].length; start += pieceTicks) {
          const piece = { start, end: Math.min(start + pieceTicks, lanes[0].length) };
          await takeTurn(signal);
          const logits = runner.logits(lanes, piece, weights);
          this.addViews(byTick, await logits.data<'float32'>().finally(() => logits.dispose()), lanes, piece);
        }
      }
    } finally {
      weights.dispose();
    }

    let filled = 0;
    for (const { start, end } of part.spans) {
      byTick.copyWithin(filled, (start - part.start) * CLASS_COUNT, (end - part.start) * CLASS_COUNT);
      filled += (end - start) * CLASS_COUNT;
    }
    return byTick.subarray(0, filled);
  }

  [Symbol.dispose](): void {
    this.runner[Symbol.dispose]();
  }

  private addViews(byTick: Float32Array, logits: Float32Array, lanes: readonly Lane[], piece: Piece): void {
    const share = this.settings.mirror ? 0.5 : 1;
    forEachLane(lanes, piece, ({ isMirrored }, ticks, from, step) => {
      const [down, up] = isMirrored ? [UP, DOWN] : [DOWN, UP];
      const end = (ticks.end - this.part.start) * CLASS_COUNT;
      for (let to = (ticks.start - this.part.start) * CLASS_COUNT; to < end; to += CLASS_COUNT, from += step) {
        byTick[to + DOWN] += share * logits[from + down];
        byTick[to + FLAT] += share * logits[from + FLAT];
        byTick[to + UP] += share * logits[from + up];
      }
    });
  }
}

export async function predictLogits(
  { network, weights, settings }: Predictor,
  dataset: Dataset,
  part: SplitPart,
  signal: AbortSignal,
): Promise<Float32Array> {
  using scorer = new Scorer(network, settings, dataset, part);
  return await scorer.logits(weights, signal);
}
