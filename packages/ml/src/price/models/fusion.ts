import * as tf from '@tensorflow/tfjs-core';
import { causalConvolution, type Layer } from '../../engine/layers.js';
import { CLASS_COUNT } from '../data/labels.js';
import { model as anonymousLob } from './anonymous-lob.js';
import type { BrokerView, PriceModel } from './model.js';
import { queueEvidence } from './queue-evidence.js';

/** AnonymousLOB, from the same first weights, with a gated correction of its logits that starts at zero. */
export function fusionModel({ relabels }: Pick<BrokerView, 'relabels'>): PriceModel {
  return (layout, shape) => {
    const queues = queueEvidence(layout, shape, relabels);
    const readParameters = layout.parameters.length;
    const book = anonymousLob(layout, shape);
    const fromZero = (name: string, channels: number): Layer =>
      causalConvolution(layout, name, { taps: 1, channels, filters: CLASS_COUNT, gain: 0 });
    const correct = fromZero('fusion.correction', queues.channels);
    const gate = fromZero('fusion.gate', queues.channels + CLASS_COUNT);
    return {
      read: (inputs, pass) => tf.concat([book.read(inputs, pass), queues.read(inputs, pass)], 2),
      readParameters,
      finish(read, pass) {
        const logits = book.finish(tf.slice(read, 0, [-1, -1, shape.columns]), pass);
        const evidence = queues.finish(tf.slice(read, [0, 0, shape.columns]), pass);
        const openness = tf.sigmoid(gate(tf.concat([evidence, logits], 2), pass));
        return tf.add(logits, tf.mul(openness, correct(evidence, pass)));
      },
    };
  };
}

export const model = fusionModel({ relabels: false });
