import * as tf from '@tensorflow/tfjs-core';
import type { Pace } from './parameters.js';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.99;
const EPSILON = 1e-8;
const MAX_GRADIENT_NORM = 1;

/** Adam on one flat vector, which costs a dozen ops a step whatever the network. Long gradients are shortened first. */
export class Adam {
  private state: { weights: tf.Tensor; mean: tf.Tensor; square: tf.Tensor };
  private readonly paces?: Record<keyof Pace, tf.Tensor>;
  private steps = 0;

  /** `paces` has a rate and a decay for each weight. Decay acts apart from the gradient, as in AdamW. */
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
    const steps = ++this.steps;
    this.state = tf.tidy(() => {
      const norm = tf.sqrt(tf.sum(tf.square(gradient)));
      const clipped = tf.mul(gradient, tf.div(MAX_GRADIENT_NORM, tf.maximum(norm, MAX_GRADIENT_NORM)));
      const mean = tf.add(tf.mul(old.mean, MEAN_DECAY), tf.mul(clipped, 1 - MEAN_DECAY));
      const square = tf.add(tf.mul(old.square, SQUARE_DECAY), tf.mul(tf.square(clipped), 1 - SQUARE_DECAY));
      const spread = tf.add(tf.sqrt(tf.mul(square, 1 / (1 - SQUARE_DECAY ** steps))), EPSILON);
      let change = tf.mul(tf.div(mean, spread), learningRate / (1 - MEAN_DECAY ** steps));
      let kept = old.weights;
      if (this.paces) {
        change = tf.mul(change, this.paces.rate);
        // An exponential cannot overshoot zero, however high the rate.
        kept = tf.mul(kept, tf.exp(tf.mul(tf.mul(this.paces.decay, this.paces.rate), -learningRate)));
      }
      return { weights: tf.keep(tf.sub(kept, change)), mean: tf.keep(mean), square: tf.keep(square) };
    });
    tf.dispose(old);
  }

  dispose(): void {
    tf.dispose(this.state);
    tf.dispose(this.paces);
  }
}
