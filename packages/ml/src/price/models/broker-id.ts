import * as tf from '@tensorflow/tfjs-core';
import { causalConvolution } from '../../engine/layers.js';
import { embedAndConvolve } from '../../engine/ops/embedded-convolution.js';
import { uniformWithin, type Initializer } from '../../engine/parameters.js';
import type { BrokerView, InputShape, PriceModel, Reader } from './model.js';
import { afterFirstConvolution, FIRST_CONVOLUTION } from './paper-stack.js';

// A broker stays in a queue for many samples, so it is easy to memorise who stood where. These push the model to learn
// one thing about each broker instead: embeddings start small, learn fast and decay, and the kernel changes slowly.
const EMBEDDING_BOUND = 0.003;
const EMBEDDING_PACE = { rate: 1.5, decay: 20 };
const KERNEL_PACE = { rate: 0.03, decay: 0 };
const KERNEL_GAIN = 30;
const HALVING_SLOTS = 6;
/** It also trains the token of unseen brokers. */
const MASKED_SHARE = 0.3;

/** A side's slots start with the same weights, fading towards the back, so what a broker shows in one counts in all. */
function sharedBySlots({ brokerSlots, embeddingWidth }: InputShape): Initializer {
  const { taps, filters } = FIRST_CONVOLUTION;
  const fades = Array.from({ length: brokerSlots }, (_, slot) => 0.5 ** (slot / HALVING_SLOTS));
  const draw = uniformWithin((KERNEL_GAIN * Math.sqrt(3 / (taps * 2 * embeddingWidth))) / Math.hypot(...fades));
  const front = new Float32Array(embeddingWidth * filters);
  return (random, index) => {
    const slot = Math.floor(index / front.length) % brokerSlots;
    if (slot === 0) front[index % front.length] = draw(random, index);
    return front[index % front.length] * fades[slot];
  };
}

/** An embedding of each slot's broker, then AnonymousLOB's layers with a first kernel that spans every slot. */
export function brokerModel({ relabels }: Pick<BrokerView, 'relabels'>): PriceModel {
  return (layout, shape) => {
    const { brokerSlots, tokens, embeddingWidth } = shape;
    const { taps, filters, leak } = FIRST_CONVOLUTION;
    const channels = 2 * brokerSlots * embeddingWidth;
    const table = layout.add(
      'brokers.embedding',
      [tokens, embeddingWidth],
      uniformWithin(EMBEDDING_BOUND),
      EMBEDDING_PACE,
    );
    const kernel = layout.add('brokers.1.kernel', [taps, channels, filters], sharedBySlots(shape), KERNEL_PACE);
    const bias = layout.add('brokers.1.bias', [filters]);
    const movesShape = { taps: 1, channels: shape.queueMoveColumns, filters, inputsAreData: true };
    const moves = shape.queueMoveColumns > 0 && causalConvolution(layout, 'brokers.moves', movesShape);
    const readParameters = layout.parameters.length;
    const finish = afterFirstConvolution(layout, 'brokers');
    const view = { earlierTicks: taps - 1, maskedShare: MASKED_SHARE, relabels };
    const read: Reader = (inputs, pass) => {
      const { weights } = pass;
      const hidden = embedAndConvolve(
        inputs.brokers(view),
        weights[table] as tf.Tensor2D,
        weights[kernel] as tf.Tensor3D,
        weights[bias] as tf.Tensor1D,
        leak,
      );
      return moves ? tf.add(hidden, moves(inputs.queueMoves(), pass)) : hidden;
    };
    return { read, readParameters, finish };
  };
}

export const model = brokerModel({ relabels: false });
