import * as tf from '@tensorflow/tfjs-core';
import { Adam } from '../../engine/adam.js';
import { Carry } from '../../engine/carry.js';
import type { Dataset } from '../data/dataset.js';
import { countTicks } from '../data/series.js';
import type { Network } from '../models/network.js';
import { batchTargets } from './batch.js';
import { InputGatherer } from './input-gatherer.js';
import type { TrainingStep } from './plan.js';
import { WARM_UP } from './stretches.js';

/** Longer epochs spread the decay of this many steps over all of theirs, or a weight would forget most of the data. */
const FULL_DECAY_STEPS = 32;

/** Summed over the ticks that have a target. */
function crossEntropy(logits: tf.Tensor3D, targets: tf.Tensor3D): tf.Scalar {
  return tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), targets)));
}

/** A network in training. It owns tensors, so it must be disposed. */
export class Learner implements Disposable {
  private readonly adam: Adam;
  private readonly gatherer: InputGatherer;
  private readonly carry = new Carry();

  /** Losses are divided by the mean over the steps, so that a sample in a sparse step weighs no more than any other. */
  private readonly samplesPerStep: number;

  constructor(
    private readonly network: Network,
    private readonly dataset: Dataset,
    stepsPerEpoch: number,
    seed: number,
  ) {
    this.samplesPerStep = countTicks(dataset.split.parts.train.spans) / stepsPerEpoch;
    this.gatherer = new InputGatherer(dataset, dataset.split.parts.train, seed);
    this.adam = new Adam(
      network.layout.initialValues(seed),
      network.layout.paces(Math.min(1, FULL_DECAY_STEPS / stepsPerEpoch)),
    );
  }

  /** Gives the loss, summed over the step's samples, and reads nothing back. */
  step({ lanes, piece, startsBatch }: TrainingStep, learningRate: number): tf.Scalar {
    const { network, dataset, gatherer, carry, adam } = this;
    return tf.tidy(() => {
      const weights = network.layout.split(adam.weights);
      if (startsBatch) carry.clear();
      // A stretch warms up without gradients. A window's one piece has its warm-up within it.
      if (startsBatch && piece.start === WARM_UP.end) {
        tf.tidy(() => void network.logits(gatherer.gather(lanes, WARM_UP), { weights, carry }));
      }
      const inputs = gatherer.gather(lanes, piece);
      const targets = batchTargets(dataset, lanes, piece);
      const lossOf = (...weights: tf.Tensor[]): tf.Scalar =>
        crossEntropy(network.logits(inputs, { weights, carry }), targets);
      const { value, grads } = tf.valueAndGrads(lossOf)(weights, tf.scalar(1 / this.samplesPerStep));
      adam.step(network.layout.join(grads), learningRate);
      return value;
    });
  }

  readWeights(): Promise<Float32Array> {
    return this.adam.weights.data<'float32'>();
  }

  [Symbol.dispose](): void {
    this.gatherer[Symbol.dispose]();
    this.adam.dispose();
    this.carry.clear();
  }
}
