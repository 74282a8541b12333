import * as tf from '@tensorflow/tfjs-core';
import { withoutGradient } from '../../engine/ops/fused.js';
import { convolveImages } from '../../engine/ops/image-convolution.js';
import { softmax } from '../../engine/ops/softmax.js';
import { uniformWithin, type ParameterLayout } from '../../engine/parameters.js';
import type { WindowPass, WindowShape } from './encoder.js';
import { fourierRows } from './layers/fourier.js';
import { chain, gelu, layerNorm, stack, toRows, toTimeOrder, type RowLayer } from './layers/rows.js';
import { seriesArchitecture } from './layers/series-model.js';
import { residual } from './layers/transformer.js';

const SIZES = {
  small: { width: 8, innerWidth: 16, blocks: 1, strongest: 3, kernels: 3, dropoutRate: 0 },
  published: { width: 64, innerWidth: 64, blocks: 2, strongest: 5, kernels: 6, dropoutRate: 0.1 },
};

type ImageLayer = (images: tf.Tensor4D) => tf.Tensor4D;

/** The mean of square convolutions of size 1, 3, 5 and so on, which is one convolution with their mean kernel. */
function inception(
  layout: ParameterLayout,
  name: string,
  { kernels, channels, filters }: { kernels: number; channels: number; filters: number },
): (pass: WindowPass) => ImageLayer {
  const parts = Array.from({ length: kernels }, (_, reach) => {
    const taps = 2 * reach + 1;
    const initializer = uniformWithin(Math.sqrt(6 / channels) / taps);
    return {
      kernel: layout.add(`${name}.kernel${taps}`, [taps, taps, channels, filters], initializer),
      bias: layout.add(`${name}.bias${taps}`, [filters]),
    };
  });
  const meanOf = (tensors: tf.Tensor[]): tf.Tensor => tf.div(tf.addN(tensors), kernels);
  return ({ weights }) => {
    const bias = meanOf(parts.map((part) => weights[part.bias]));
    const kernel = meanOf(
      parts.map((part, reach) => {
        const margin = kernels - 1 - reach;
        return tf.pad(
          weights[part.kernel],
          [margin, margin, 0, 0].map((each) => [each, each]),
        );
      }),
    ) as tf.Tensor4D;
    return (images) => {
      // Taps that reach farther than the image is long meet only padding.
      const [down, across] = [images.shape[1], images.shape[2]].map((length) => Math.min(length, kernels));
      const near = tf.slice(kernel, [kernels - down, kernels - across], [2 * down - 1, 2 * across - 1]);
      return tf.add(convolveImages(images, near), bias);
    };
  };
}

/** [windows, frequencies]: a softmax of each window's strongest amplitudes, and zero for the others. */
export function frequencyShares(
  rows: tf.Tensor2D,
  pass: WindowPass,
  shape: WindowShape,
  transform: number[][],
): tf.Tensor2D {
  const { width, strongest } = SIZES[shape.size];
  const frequencies = transform.length / 2;
  const spectra = tf.matMul(
    tf.tensor2d(transform),
    tf.reshape(toTimeOrder(shape.events)(rows, pass), [shape.events, -1]),
  );
  const powers = tf.sum(tf.reshape(tf.square(spectra), [2, frequencies, -1, width]), 0);
  // A square root has no gradient at zero.
  const amplitudes = tf.transpose(tf.mean<tf.Tensor2D>(tf.sqrt(tf.add(powers, 1e-12)), 2));
  const penalties = withoutGradient(() => {
    const weakestKept = tf.min(tf.topk(amplitudes, Math.min(strongest, frequencies)).values, 1, true);
    return tf.mul(tf.cast(tf.less(amplitudes, weakestKept), 'float32'), -1e9);
  });
  return softmax(tf.add<tf.Tensor2D>(amplitudes, penalties));
}

/**
 * The published block picks periods for a whole batch. Here each window has its own, so that it does not depend on its
 * batch mates. Few periods are possible (8 for 25 events), so all are computed, and those not picked weigh nothing.
 */
function timesBlock(layout: ParameterLayout, name: string, shape: WindowShape): RowLayer {
  const { events } = shape;
  const { width, innerWidth, kernels } = SIZES[shape.size];
  const frequencies = Array.from({ length: Math.floor(events / 2) }, (_, at) => at + 1);
  const transform = fourierRows(events, frequencies);
  const periodOf = frequencies.map((frequency) => Math.floor(events / frequency));
  const periods = [...new Set(periodOf)];
  const membership = periodOf.map((own) => periods.map((period) => Number(period === own)));
  const inceptions = [
    inception(layout, `${name}.inner`, { kernels, channels: width, filters: innerWidth }),
    inception(layout, `${name}.output`, { kernels, channels: innerWidth, filters: width }),
  ];
  return (rows, pass) => {
    const [widen, narrow] = inceptions.map((layerFor) => layerFor(pass));
    const windows = toRows(rows, events * width);
    const shares = tf.matMul(frequencyShares(rows, pass, shape, transform), tf.tensor2d(membership));
    const results = periods.map((period, at) => {
      const cycles = Math.ceil(events / period);
      const padded = tf.pad(windows, [
        [0, 0],
        [0, (cycles * period - events) * width],
      ]);
      const images = narrow(gelu(widen(tf.reshape(padded, [-1, cycles, period, width]))));
      const unfolded = tf.slice(toRows(images, cycles * period * width), [0, 0], [-1, events * width]);
      return tf.mul(unfolded, tf.slice(shares, [0, at], [-1, 1]));
    });
    return toRows(tf.addN(results), width);
  };
}

export const architecture = seriesArchitecture(SIZES, (layout, name, shape) => {
  const { width, blocks } = SIZES[shape.size];
  return stack(blocks, (depth) =>
    chain(
      residual(timesBlock(layout, `${name}.block${depth}`, shape)),
      layerNorm(layout, `${name}.norm${depth}`, width),
    ),
  );
});
