import type { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { Adam, type SavedAdam } from '../../engine/adam.js';
import type { ParameterLayout } from '../../engine/parameters.js';
import { Replayer } from '../../engine/replayer.js';
import type { WindowPass } from '../encoders/encoder.js';

/** One batch, and its loss as a function of the weights. */
export interface Exercise {
  /** They take no gradient. */
  readonly windows: tf.Tensor3D;
  /** Exercises of one kind differ in their windows alone, so that one can be replayed for another. */
  readonly kind: string;
  readonly lossOf: (pass: WindowPass) => tf.Scalar;
}

/** An autoencoder's weights in training. */
export class Descent implements Disposable {
  private readonly adam: Adam;
  private readonly replayer = new Replayer();

  constructor(
    private readonly layout: ParameterLayout,
    seed: number,
    saved?: SavedAdam,
  ) {
    this.adam = new Adam(layout.initialValues(seed));
    if (saved) this.adam.restore(saved);
  }

  /** Gives the loss before the step, and reads nothing back. */
  step({ windows, kind, lossOf }: Exercise, learningRate: number, random: Random): tf.Scalar {
    const { layout, adam } = this;
    const differentiate = (): Record<'loss' | 'gradient', tf.Tensor> => {
      const { value, grads } = tf.valueAndGrads((...weights: tf.Tensor[]) => lossOf({ weights, random }))(
        layout.split(adam.weights),
      );
      return { loss: value, gradient: layout.join(grads) };
    };
    const { loss, gradient } = this.replayer.run(`step ${kind}`, [adam.weights, windows], differentiate, random);
    adam.step(gradient, learningRate);
    gradient.dispose();
    return loss as tf.Scalar;
  }

  /** Without dropout. */
  loss({ windows, kind, lossOf }: Exercise): tf.Scalar {
    const flat = this.adam.weights;
    return this.replayer.run(`loss ${kind}`, [flat, windows], () => ({
      loss: lossOf({ weights: this.layout.split(flat) }),
    })).loss;
  }

  readWeights(): Promise<Float32Array> {
    return this.adam.weights.data<'float32'>();
  }

  save(): Promise<SavedAdam> {
    return this.adam.save();
  }

  [Symbol.dispose](): void {
    this.adam.dispose();
    this.replayer[Symbol.dispose]();
  }
}
