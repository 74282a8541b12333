import * as tf from '@tensorflow/tfjs-core';
import { Carry } from '../../engine/carry.js';
import { takeTurn } from '../../engine/turn.js';
import type { Dataset } from '../data/dataset.js';
import { CLASS_COUNT, UP } from '../data/labels.js';
import type { SplitPart } from '../data/split.js';
import type { Network } from '../models/network.js';
import type { PriceRunSettings } from '../settings.js';
import { forEachSample } from './batch.js';
import { InputGatherer } from './input-gatherer.js';
import { cutPieces, laneOf, scoringStretches, WARM_UP } from './stretches.js';

// Sized for the processor's cache. They change no prediction.
const LANES = 64;
const PIECE_TICKS = 50;

export interface Predictor {
  readonly network: Network;
  readonly weights: Float32Array;
  readonly settings: Pick<PriceRunSettings, 'stretchLength' | 'mirror' | 'seed'>;
}

/**
 * The three logits of each of a part's samples, in time order. With mirroring they are the mean of both views, so that
 * no model leans to up or down by accident: such a lean would cost a weak model more F1 than guessing does.
 */
export async function predictLogits(
  { network, weights: flat, settings: { stretchLength, mirror, seed } }: Predictor,
  dataset: Dataset,
  part: SplitPart,
  signal: AbortSignal,
): Promise<Float32Array> {
  const stretches = scoringStretches(part.spans, stretchLength);
  const count = stretches.lengths.length;
  const pieces = cutPieces({ start: WARM_UP.start, end: stretches.longest }, PIECE_TICKS);
  const byTick = new Float32Array((part.end - part.start) * CLASS_COUNT);
  const weights = tf.tidy(() => network.layout.split(tf.tensor1d(flat)));
  using gatherer = new InputGatherer(dataset, part, seed);
  const carry = new Carry();
  try {
    const views = mirror ? [false, true] : [false];
    const perBatch = LANES / views.length;
    for (let first = 0; first < count; first += perBatch) {
      const chosen = Array.from({ length: Math.min(perBatch, count - first) }, (_, at) => first + at);
      const lanes = chosen.flatMap((index) => views.map((isMirrored) => laneOf(stretches, index, null, isMirrored)));
      carry.clear();
      for (const piece of pieces) {
        await takeTurn(signal);
        const logits = tf.tidy(() => network.logits(gatherer.gather(lanes, piece), { weights, carry }));
        const values = await logits.data().finally(() => logits.dispose());
        forEachSample(lanes, piece, (tick, from, { isMirrored }) => {
          for (let at = 0; at < CLASS_COUNT; at++) {
            byTick[(tick - part.start) * CLASS_COUNT + at] += values[from + (isMirrored ? UP - at : at)] / views.length;
          }
        });
      }
    }
  } finally {
    carry.clear();
    tf.dispose(weights);
  }

  let filled = 0;
  for (const { start, end } of part.spans) {
    byTick.copyWithin(filled, (start - part.start) * CLASS_COUNT, (end - part.start) * CLASS_COUNT);
    filled += (end - start) * CLASS_COUNT;
  }
  return byTick.subarray(0, filled);
}
