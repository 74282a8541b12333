import * as tf from '@tensorflow/tfjs-core';
import type { Pace } from '../parameters.js';
import { fusedOp } from './fused.js';

export const MEAN_DECAY = 0.9;
export const SQUARE_DECAY = 0.99;
export const EPSILON = 1e-8;
export const MAX_GRADIENT_NORM = 1;

/** Flat vectors of one length. */
export type AdamState = Record<'weights' | 'mean' | 'square', tf.Tensor>;

export interface AdamOptions {
  /** Counted from 1. */
  readonly step: number;
  readonly learningRate: number;
  /** A rate and a decay for each weight. Decay acts apart from the gradient, as in AdamW. */
  readonly paces?: Record<keyof Pace, tf.Tensor>;
}

function portable(old: AdamState, gradient: tf.Tensor, { step, learningRate, paces }: AdamOptions): AdamState {
  const norm = tf.sqrt(tf.sum(tf.square(gradient)));
  const clipped = tf.mul(gradient, tf.div(MAX_GRADIENT_NORM, tf.maximum(norm, MAX_GRADIENT_NORM)));
  const mean = tf.add(tf.mul(old.mean, MEAN_DECAY), tf.mul(clipped, 1 - MEAN_DECAY));
  const square = tf.add(tf.mul(old.square, SQUARE_DECAY), tf.mul(tf.square(clipped), 1 - SQUARE_DECAY));
  const spread = tf.add(tf.sqrt(tf.mul(square, 1 / (1 - SQUARE_DECAY ** step))), EPSILON);
  let change = tf.mul(tf.div(mean, spread), learningRate / (1 - MEAN_DECAY ** step));
  let kept = old.weights;
  if (paces) {
    change = tf.mul(change, paces.rate);
    // An exponential cannot overshoot zero, however high the rate.
    kept = tf.mul(kept, tf.exp(tf.mul(tf.mul(paces.decay, paces.rate), -learningRate)));
  }
  return { weights: tf.sub(kept, change), mean, square };
}

/** The next state, in new tensors. Long gradients are shortened first. */
export const adamStep = fusedOp({ portable });
