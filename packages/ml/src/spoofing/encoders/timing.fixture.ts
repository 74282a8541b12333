import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { ParameterLayout } from '../../engine/parameters.js';
import { Replayer } from '../../engine/replayer.js';
import { Descent } from '../training/descent.js';
import type { Autoencoder, WindowPass, WindowShape } from './encoder.js';
import { autoencoderOf } from './layers/assembly.js';
import { chain, dense, stack } from './layers/rows.js';
import { postNormLayer } from './layers/transformer.js';

type Builder = (layout: ParameterLayout, shape: WindowShape) => Autoencoder;

/** The network of the benchmark's peer, from the layers that JFDS is made of. It has no bottleneck. */
export const plainTransformer: Builder = (layout, shape) => {
  const sizes = { events: shape.events, width: 64, heads: 4, innerWidth: 256, dropoutRate: 0 };
  const encoder = chain(
    dense(layout, 'embedding', { inputs: shape.columns, outputs: sizes.width, inputsAreData: true }),
    stack(4, (depth) => postNormLayer(layout, `encoder${depth}`, sizes)),
  );
  return autoencoderOf(
    shape,
    sizes.width,
    encoder,
    dense(layout, 'output', { inputs: sizes.width, outputs: shape.columns }),
  );
};

export interface Timing {
  readonly parameters: number;
  /** Both in windows a second of processor time. */
  readonly training: number;
  readonly encoding: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Enough for a computation to be recorded and replayed once. */
const FIRST_CALLS = 4;

/** Warms up for as long as it then measures. */
function callsPerSecond(work: () => void, seconds: number): number {
  const measure = (): number => {
    const start = cpuSeconds();
    let calls = 0;
    for (; cpuSeconds() - start < seconds; calls++) tf.tidy(work);
    return calls / (cpuSeconds() - start);
  };
  for (let call = 0; call < FIRST_CALLS; call++) tf.tidy(work);
  measure();
  return measure();
}

/** A training step is the squared error's gradient and one step of Adam. */
export function timeAutoencoder(build: Builder, shape: WindowShape, batchSize: number, seconds: number): Timing {
  const layout = new ParameterLayout();
  const model = build(layout, shape);
  using descent = new Descent(layout, 1);
  const windows = tf.randomNormal<tf.Rank.R3>([batchSize, shape.events, shape.columns], 0, 1, 'float32', 1);
  const random = new Random('timing');
  const lossOf = (pass: WindowPass): tf.Scalar =>
    tf.mean(tf.square(tf.sub(model.reconstruct(windows, pass).rebuilt, windows)));
  const steps = callsPerSecond(() => void descent.step({ windows, kind: 'timing', lossOf }, 1e-3, random), seconds);
  const weights = tf.tidy(() => layout.split(tf.tensor1d(layout.initialValues(1))));
  using replayer = new Replayer();
  const encode = (): { latents: tf.Tensor } => ({ latents: model.encode(windows, { weights }) });
  const passes = callsPerSecond(
    () => void replayer.run('latents', [windows, ...weights], encode).latents.dataSync(),
    seconds / 4,
  );
  tf.dispose([windows, weights]);
  return { parameters: layout.size, training: batchSize * steps, encoding: batchSize * passes };
}
