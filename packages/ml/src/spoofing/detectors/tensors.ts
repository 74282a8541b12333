import * as tf from '@tensorflow/tfjs-core';
import { takeTurn } from '../../engine/turn.js';
import type { Latents } from './detector.js';
import { rowCount } from './rows.js';

/** So many rows by a few hundred kernel values stay in a core's cache. */
export const ROWS_AT_ONCE = 1024;

export function toTensor(rows: Latents): tf.Tensor2D {
  return tf.tensor2d(rows.values, [rowCount(rows), rows.width]);
}

export async function read(compute: () => tf.Tensor): Promise<Float32Array> {
  const tensor = tf.tidy(compute);
  try {
    return await tensor.data<'float32'>();
  } finally {
    tensor.dispose();
  }
}

/** The results for each part, end to end. */
export async function readEach<Part>(
  parts: readonly Part[],
  length: number,
  compute: (part: Part) => tf.Tensor,
  signal?: AbortSignal,
): Promise<Float32Array> {
  const all = new Float32Array(length);
  let at = 0;
  for (const part of parts) {
    const values = await read(() => compute(part));
    all.set(values, at);
    at += values.length;
    if (signal) await takeTurn(signal);
  }
  return all;
}
