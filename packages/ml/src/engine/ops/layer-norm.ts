import * as tf from '@tensorflow/tfjs-core';
import { rawOp, rawReshape } from '../native.js';
import { fusedOp, withGradient } from './fused.js';

export const EPSILON = 1e-5;

type Inputs = [rows: tf.Tensor2D, gain: tf.Tensor1D, bias: tf.Tensor1D];

function portable(...[rows, gain, bias]: Inputs): tf.Tensor2D {
  const centred = tf.sub(rows, tf.mean(rows, 1, true));
  const inverseSpread = tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), EPSILON));
  return tf.add(tf.mul(tf.mul(centred, inverseSpread), gain), bias);
}

const rowMeans = (rows: tf.Tensor): tf.Tensor => rawOp('Mean', [rows, [1]], { keep_dims: true })[0];
const times = (a: tf.Tensor, b: tf.Tensor): tf.Tensor => rawOp('Mul', [a, b])[0];
const minus = (a: tf.Tensor, b: tf.Tensor): tf.Tensor => rawOp('Sub', [a, b])[0];

/** On a CPU these whole-tensor ops are faster than FusedBatchNormV3 with a channel for each row. */
function native(...[rows, gain, bias]: Inputs): tf.Tensor2D {
  const width = rows.shape[1];
  return withGradient([rows, gain, bias], () => {
    const centred = minus(rows, rowMeans(rows));
    const variances = rowMeans(rawOp('Square', [centred])[0]);
    const [inverseSpread] = rawOp('Rsqrt', rawOp('AddV2', [variances, tf.scalar(EPSILON)]));
    const standard = times(centred, inverseSpread);
    return {
      value: rawOp<tf.Tensor2D>('BiasAdd', [times(standard, gain), bias])[0],
      saved: [standard, inverseSpread, gain],
      backward(upstream, [standard, inverseSpread, gain]) {
        const alongStandard = times(upstream, standard);
        // A product with this column applies the gain and takes each row's mean in one pass.
        const averager = rawReshape(times(gain, tf.scalar(1 / width)), [width, 1]);
        const [throughMean] = rawOp('MatMul', [upstream, averager]);
        const [throughSpread] = rawOp('MatMul', [alongStandard, averager]);
        const ofCentred = minus(minus(times(upstream, gain), throughMean), times(standard, throughSpread));
        return [
          times(ofCentred, inverseSpread),
          rawOp('BiasAddGrad', [alongStandard])[0],
          rawOp('BiasAddGrad', [upstream])[0],
        ];
      },
    };
  });
}

/** Layer norm: gives each row a mean of 0 and a variance of 1, then scales and shifts each column. */
export const normalizeRows = fusedOp({ portable, native });
