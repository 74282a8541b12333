import * as tf from '@tensorflow/tfjs-core';
import { Adam, type SavedAdam } from '../../engine/adam.js';
import type { SavedCarry } from '../../engine/carry.js';
import type { Dataset } from '../data/dataset.js';
import { countTicks } from '../data/series.js';
import type { Network } from '../models/network.js';
import { batchTargets, RowGatherer } from './batch.js';
import { PieceRunner } from './piece-runner.js';
import type { TrainingStep } from './plan.js';
import { WARM_UP } from './stretches.js';

/** Longer epochs spread the decay of this many steps over all of theirs, or a weight would forget most of the data. */
const FULL_DECAY_STEPS = 32;

export interface SavedLearner {
  readonly adam: SavedAdam;
  readonly carry: SavedCarry;
}

/** A network in training. It owns tensors, so it must be disposed. */
export class Learner implements Disposable {
  private readonly adam: Adam;
  private readonly runner: PieceRunner;
  private readonly outlooks?: RowGatherer;

  /** Losses are divided by the mean over the steps, so that a sample in a sparse step weighs no more than any other. */
  private readonly samplesPerStep: number;

  constructor(
    network: Network,
    private readonly dataset: Dataset,
    stepsPerEpoch: number,
    seed: number,
  ) {
    const { train } = dataset.split.parts;
    this.samplesPerStep = countTicks(train.spans) / stepsPerEpoch;
    this.runner = new PieceRunner(network, dataset, train, seed);
    this.outlooks = dataset.outlook && new RowGatherer(dataset.outlook, train);
    this.adam = new Adam(
      network.layout.initialValues(seed),
      network.layout.paces(Math.min(1, FULL_DECAY_STEPS / stepsPerEpoch)),
    );
  }

  /** Gives the loss, summed over the step's samples, and reads nothing back. */
  step({ lanes, piece, startsBatch }: TrainingStep, learningRate: number): tf.Scalar {
    const { dataset, runner, adam } = this;
    return tf.tidy(() => {
      if (startsBatch) runner.startBatch();
      // A stretch warms up without gradients. A window's one piece has its warm-up within it.
      if (startsBatch && piece.start === WARM_UP.end) runner.logits(lanes, WARM_UP, adam.weights).dispose();
      const [targets, scale] = [batchTargets(dataset, lanes, piece), tf.scalar(1 / this.samplesPerStep)];
      const outlook = this.outlooks?.gather(lanes, piece);
      const { loss, gradient } = runner.differentiate(lanes, piece, { flat: adam.weights, targets, scale, outlook });
      adam.step(gradient, learningRate);
      return loss as tf.Scalar;
    });
  }

  readWeights(): Promise<Float32Array> {
    return this.adam.weights.data<'float32'>();
  }

  async save(): Promise<SavedLearner> {
    return { adam: await this.adam.save(), carry: await this.runner.carry.save() };
  }

  restore({ adam, carry }: SavedLearner): void {
    this.adam.restore(adam);
    this.runner.carry.restore(carry);
  }

  [Symbol.dispose](): void {
    this.runner[Symbol.dispose]();
    this.outlooks?.[Symbol.dispose]();
    this.adam.dispose();
  }
}
