import * as tf from '@tensorflow/tfjs-core';
import type { BackendRequest } from '../engine/backend-names.js';
import { useBackend, type BackendChoice } from '../engine/backend.js';

/**
 * Loads a backend ahead of the first run, and proves that it computes. CUDA loads cuDNN, cuBLAS and its kernel compiler
 * only when an op needs them, so a GPU that is listed may still fail here.
 */
export async function warmUp(backend: BackendRequest): Promise<BackendChoice> {
  const choice = await useBackend(backend);
  const result = tf.tidy(() => {
    const images = tf.conv2d(tf.ones<tf.Rank.R4>([1, 4, 4, 4]), tf.ones<tf.Rank.R4>([2, 2, 4, 4]), 1, 'valid');
    return tf.rsqrt(tf.matMul(tf.reshape(images, [-1, 4]), tf.ones([4, 4])));
  });
  await result.data().finally(() => result.dispose());
  return choice;
}
