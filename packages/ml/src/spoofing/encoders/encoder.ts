import type { Random } from '@lobscope/market/random';
import type * as tf from '@tensorflow/tfjs-core';
import type { ParameterLayout } from '../../engine/parameters.js';

export const ENCODER_SIZES = ['small', 'published'] as const;
export type EncoderSize = (typeof ENCODER_SIZES)[number];

export interface WindowShape {
  readonly events: number;
  readonly columns: number;
  readonly size: EncoderSize;
}

export interface WindowPass {
  /** In the order of the layout. */
  readonly weights: readonly tf.Tensor[];
  /** Only a training pass has it, for `drawAfresh`. Without it, no window's output depends on another window. */
  readonly random?: Random;
}

/** Windows are [windows, events, columns], and are data: no gradient is taken with respect to them. */
export interface Autoencoder {
  readonly latentWidth: number;
  encode(windows: tf.Tensor3D, pass: WindowPass): tf.Tensor2D;
  /** The latents, and the windows as rebuilt from them. */
  reconstruct(windows: tf.Tensor3D, pass: WindowPass): { latents: tf.Tensor2D; rebuilt: tf.Tensor3D };
}

/** The part of a design that keeps one row for each event: [windows, events, columns] to [windows, events, width]. */
export interface Trunk {
  readonly width: number;
  apply(windows: tf.Tensor3D, pass: WindowPass): tf.Tensor3D;
}

/** Both add their parameters to the layout. */
export interface Architecture {
  autoencoder(layout: ParameterLayout, shape: WindowShape): Autoencoder;
  /** The cascade's book autoencoder is two of these, so their inputs may need a gradient. */
  trunk(layout: ParameterLayout, name: string, shape: WindowShape): Trunk;
}

export type WindowLayer = (windows: tf.Tensor3D, pass: WindowPass) => tf.Tensor3D;

/** The cascade's first stage. It squeezes each event's book columns into a few, and expands them again. */
export interface BookAutoencoder {
  readonly embed: WindowLayer;
  readonly rebuild: WindowLayer;
}
