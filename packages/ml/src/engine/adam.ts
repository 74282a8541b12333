import * as tf from '@tensorflow/tfjs-core';
import { adamStep, type AdamOptions, type AdamState } from './ops/adam-step.js';
import type { Pace } from './parameters.js';

export interface SavedAdam extends Record<keyof AdamState, Float32Array> {
  readonly steps: number;
}

/** Adam on one flat vector, which costs the same few ops a step whatever the network. */
export class Adam {
  private state: AdamState;
  private readonly paces: AdamOptions['paces'];
  private steps = 0;

  constructor(initial: Float32Array, paces?: Record<keyof Pace, Float32Array>) {
    this.paces = paces && { rate: tf.tensor1d(paces.rate), decay: tf.tensor1d(paces.decay) };
    this.state = {
      weights: tf.tensor1d(initial),
      mean: tf.zeros([initial.length]),
      square: tf.zeros([initial.length]),
    };
  }

  /** Valid until the next step. */
  get weights(): tf.Tensor {
    return this.state.weights;
  }

  step(gradient: tf.Tensor, learningRate: number): void {
    const old = this.state;
    this.state = tf.tidy(() => adamStep(old, gradient, { step: ++this.steps, learningRate, paces: this.paces }));
    Object.values(this.state).forEach(tf.keep);
    tf.dispose(old);
  }

  async save(): Promise<SavedAdam> {
    const read = (name: keyof AdamState): Promise<Float32Array> => this.state[name].data<'float32'>();
    return {
      steps: this.steps,
      weights: await read('weights'),
      mean: await read('mean'),
      square: await read('square'),
    };
  }

  restore({ steps, weights, mean, square }: SavedAdam): void {
    tf.dispose(this.state);
    this.state = { weights: tf.tensor1d(weights), mean: tf.tensor1d(mean), square: tf.tensor1d(square) };
    this.steps = steps;
  }

  dispose(): void {
    tf.dispose(this.state);
    tf.dispose(this.paces);
  }
}
