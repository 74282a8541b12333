import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { drawAfresh } from '../../../engine/recording.js';
import type { WindowPass } from '../encoder.js';

const POOL_LENGTH = 2 ** 16;
const pools = new Map<number, Float32Array>();

function poolOf(rate: number): Float32Array {
  let pool = pools.get(rate);
  if (!pool) {
    const random = new Random('dropout', rate);
    pool = Float32Array.from({ length: POOL_LENGTH }, () => (random.uniform() < rate ? 0 : 1 / (1 - rate)));
    pools.set(rate, pool);
  }
  return pool;
}

/** Short enough that two runs seldom overlap in the pool. */
const RUN_LENGTH = 1024;

/** A draw for each value would cost more than the layers do, so runs are copied from random places in a pool of draws. */
function drawMask(shape: number[], rate: number, random: Random): tf.Tensor {
  const pool = poolOf(rate);
  const mask = new Float32Array(tf.util.sizeFromShape(shape));
  for (let at = 0; at < mask.length; at += RUN_LENGTH) {
    const first = random.below(POOL_LENGTH - RUN_LENGTH);
    mask.set(pool.subarray(first, first + Math.min(RUN_LENGTH, mask.length - at)), at);
  }
  return tf.tensor(mask, shape);
}

/** Factors that drop a share of the values and scale up the rest, or nothing outside training. */
export function dropoutMask(shape: number[], rate: number, { random }: WindowPass): tf.Tensor | undefined {
  return random && rate > 0 ? drawAfresh(random, (random) => drawMask(shape, rate, random)) : undefined;
}

export function dropout(rate: number): <T extends tf.Tensor>(values: T, pass: WindowPass) => T {
  return (values, pass) => {
    const mask = dropoutMask(values.shape, rate, pass);
    return mask ? tf.mul(values, mask) : values;
  };
}
