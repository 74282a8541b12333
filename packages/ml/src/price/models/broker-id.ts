import type * as tf from '@tensorflow/tfjs-core';
import { embedAndConvolve } from '../../engine/ops/embedded-convolution.js';
import { uniformWithin } from '../../engine/parameters.js';
import type { BrokerView, PriceModel } from './model.js';
import { afterFirstConvolution, FIRST_CONVOLUTION } from './paper-stack.js';

const MASKED_SHARE = 0.1;
const EMBEDDING_BOUND = 0.05;
const EMBEDDING_DECAY = 1;
const KERNEL_DECAY = 1;

/** An embedding of each slot's broker, then AnonymousLOB's layers with a first kernel that spans every slot. */
export function brokerModel({ relabels }: Pick<BrokerView, 'relabels'>): PriceModel {
  return (layout, { brokerSlots, tokens, embeddingWidth }) => {
    const { taps, filters, leak } = FIRST_CONVOLUTION;
    const channels = 2 * brokerSlots * embeddingWidth;
    const table = layout.add('brokers.embedding', [tokens, embeddingWidth], uniformWithin(EMBEDDING_BOUND), {
      rate: 1,
      decay: EMBEDDING_DECAY,
    });
    const kernel = layout.add(
      'brokers.1.kernel',
      [taps, channels, filters],
      uniformWithin(Math.sqrt(3 / taps / channels)),
      { rate: 1, decay: KERNEL_DECAY },
    );
    const bias = layout.add('brokers.1.bias', [filters]);
    const logits = afterFirstConvolution(layout, 'brokers');
    const view = { earlierTicks: taps - 1, maskedShare: MASKED_SHARE, relabels };
    return (inputs, pass) => {
      const { weights } = pass;
      const first = [
        weights[table] as tf.Tensor2D,
        weights[kernel] as tf.Tensor3D,
        weights[bias] as tf.Tensor1D,
      ] as const;
      return logits(embedAndConvolve(inputs.brokers(view), ...first, leak), pass);
    };
  };
}

export const model = brokerModel({ relabels: false });
