import * as tf from '@tensorflow/tfjs-core';
import { adamStep, type AdamOptions, type AdamState } from './ops/adam-step.js';
import type { Pace } from './parameters.js';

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

  dispose(): void {
    tf.dispose(this.state);
    tf.dispose(this.paces);
  }
}
