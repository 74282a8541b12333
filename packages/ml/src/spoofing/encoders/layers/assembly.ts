import type * as tf from '@tensorflow/tfjs-core';
import type { Autoencoder, Trunk, WindowPass, WindowShape } from '../encoder.js';
import { toRows, toWindows, type RowLayer } from './rows.js';

/** `encoder` maps rows of events to latents, and `decoder` maps those back. */
export function autoencoderOf(
  { events, columns }: WindowShape,
  latentWidth: number,
  encoder: RowLayer,
  decoder: (latents: tf.Tensor2D, pass: WindowPass, windows: tf.Tensor3D) => tf.Tensor2D,
): Autoencoder {
  const encode: Autoencoder['encode'] = (windows, pass) => encoder(toRows(windows, columns), pass);
  return {
    latentWidth,
    encode,
    reconstruct(windows, pass) {
      const latents = encode(windows, pass);
      return { latents, rebuilt: toWindows(decoder(latents, pass, windows), events) };
    },
  };
}

export function trunkOf({ events, columns }: WindowShape, width: number, layers: RowLayer): Trunk {
  return { width, apply: (windows, pass) => toWindows(layers(toRows(windows, columns), pass), events) };
}
