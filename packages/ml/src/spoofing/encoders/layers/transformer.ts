import * as tf from '@tensorflow/tfjs-core';
import { attend } from '../../../engine/ops/attention.js';
import type { ParameterLayout } from '../../../engine/parameters.js';
import type { WindowPass } from '../encoder.js';
import { dropout, dropoutMask } from './dropout.js';
import { chain, dense, layerNorm, toRows, toWindows, type RowLayer } from './rows.js';

interface TransformerShape {
  readonly events: number;
  readonly width: number;
  readonly heads: number;
  readonly innerWidth: number;
  readonly dropoutRate: number;
}

/** A branch starts weaker than the residual that it joins, so that deep stacks train without a long warm-up. */
export const BRANCH_GAIN = 0.5;

function selfAttention(layout: ParameterLayout, name: string, shape: TransformerShape, isCausal = false): RowLayer {
  const { events, width, heads, dropoutRate } = shape;
  return chain(
    dense(layout, `${name}.projection`, { inputs: width, outputs: 3 * width, gain: Math.SQRT1_2 }),
    (rows, pass) => {
      const mask = dropoutMask([rows.shape[0] / events, heads, events, events], dropoutRate, pass);
      return attend(rows, { events, heads, isCausal, mask });
    },
    dense(layout, `${name}.output`, { inputs: width, outputs: width, gain: BRANCH_GAIN }),
    dropout(dropoutRate),
  );
}

function feedForward(layout: ParameterLayout, name: string, shape: TransformerShape): RowLayer {
  const { width, innerWidth, dropoutRate } = shape;
  return chain(
    dense(layout, `${name}.inner`, { inputs: width, outputs: innerWidth, relu: true }),
    dropout(dropoutRate),
    dense(layout, `${name}.output`, { inputs: innerWidth, outputs: width, gain: BRANCH_GAIN }),
    dropout(dropoutRate),
  );
}

export function residual(branch: RowLayer): RowLayer {
  return (rows, pass) => tf.add(rows, branch(rows, pass));
}

export function postNormLayer(layout: ParameterLayout, name: string, shape: TransformerShape): RowLayer {
  return chain(
    residual(selfAttention(layout, `${name}.attention`, shape)),
    layerNorm(layout, `${name}.attentionNorm`, shape.width),
    residual(feedForward(layout, `${name}.feedForward`, shape)),
    layerNorm(layout, `${name}.feedForwardNorm`, shape.width),
  );
}

export function preNormLayer(layout: ParameterLayout, name: string, shape: TransformerShape): RowLayer {
  const normed = (part: string, branch: typeof feedForward): RowLayer =>
    residual(chain(layerNorm(layout, `${name}.${part}Norm`, shape.width), branch(layout, `${name}.${part}`, shape)));
  return chain(normed('attention', selfAttention), normed('feedForward', feedForward));
}

interface DecoderShape extends TransformerShape {
  readonly latentWidth: number;
  readonly decoderLayers: number;
}

type Decoder = (rows: tf.Tensor2D, latents: tf.Tensor2D, pass: WindowPass) => tf.Tensor2D;

function decoderLayer(layout: ParameterLayout, name: string, shape: DecoderShape): Decoder {
  const { events, width, latentWidth } = shape;
  const before = chain(
    residual(selfAttention(layout, `${name}.attention`, shape, true)),
    layerNorm(layout, `${name}.attentionNorm`, width),
  );
  // A softmax over one token is 1, so every event reads the same value. The weights for queries and keys could
  // change nothing and are left out. So is dropout on that 1.
  const readLatent = chain(
    dense(layout, `${name}.latent.value`, { inputs: latentWidth, outputs: width }),
    dense(layout, `${name}.latent.output`, { inputs: width, outputs: width, gain: BRANCH_GAIN }),
    (read) => toRows(tf.add(tf.zeros([1, events, 1]), toWindows(read, 1)), width),
    dropout(shape.dropoutRate),
  );
  const after = chain(
    layerNorm(layout, `${name}.latentNorm`, width),
    residual(feedForward(layout, `${name}.feedForward`, shape)),
    layerNorm(layout, `${name}.feedForwardNorm`, width),
  );
  return (rows, latents, pass) => after(tf.add(before(rows, pass), readLatent(latents, pass)), pass);
}

/** Causal decoder layers, which attend to each window's latent as a single token. */
export function decoderStack(layout: ParameterLayout, name: string, shape: DecoderShape): Decoder {
  const layers = Array.from({ length: shape.decoderLayers }, (_, at) => decoderLayer(layout, `${name}${at}`, shape));
  return (rows, latents, pass) => layers.reduce((hidden, layer) => layer(hidden, latents, pass), rows);
}
