import * as tf from '@tensorflow/tfjs-core';
import { attend } from '../../../engine/ops/attention.js';
import type { ParameterLayout } from '../../../engine/parameters.js';
import { dropout, dropoutMask } from './dropout.js';
import { chain, dense, layerNorm, type RowLayer } from './rows.js';

export interface TransformerShape {
  readonly events: number;
  readonly width: number;
  readonly heads: number;
  readonly innerWidth: number;
  readonly dropoutRate: number;
}

/** A branch starts weaker than the residual that it joins, so that deep stacks train without a long warm-up. */
export const BRANCH_GAIN = 0.5;

export function selfAttention(
  layout: ParameterLayout,
  name: string,
  shape: TransformerShape,
  isCausal = false,
): RowLayer {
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

export function feedForward(layout: ParameterLayout, name: string, shape: TransformerShape): RowLayer {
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
