import * as tf from '@tensorflow/tfjs-core';
import { Carry } from '../../engine/carry.js';
import type { Outputs } from '../../engine/recording.js';
import { Replayer } from '../../engine/replayer.js';
import type { Dataset } from '../data/dataset.js';
import type { SplitPart } from '../data/split.js';
import type { ModelInputs } from '../models/model.js';
import type { Network } from '../models/network.js';
import { InputGatherer } from './input-gatherer.js';
import type { Lane, Piece } from './stretches.js';

const CARRIED = 'carried:';

/** Summed over the ticks that have a target. */
function crossEntropy(logits: tf.Tensor3D, targets: tf.Tensor3D): tf.Scalar {
  return tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), targets)));
}

/** Takes a network through the batches of one part, piece by piece. Weights are flat vectors. */
export class PieceRunner implements Disposable {
  private readonly gatherer: InputGatherer;
  private readonly carry = new Carry();
  private readonly replayer = new Replayer();

  constructor(
    private readonly network: Network,
    private readonly dataset: Dataset,
    part: SplitPart,
    seed: number,
  ) {
    this.gatherer = new InputGatherer(dataset, part, seed);
  }

  /** Forgets what the previous pieces left. */
  startBatch(): void {
    this.carry.clear();
  }

  logits(lanes: readonly Lane[], piece: Piece, flat: tf.Tensor): tf.Tensor3D {
    const { network, carry } = this;
    return tf.tidy(
      () =>
        this.run('logits', lanes, piece, [flat], (inputs) => ({
          logits: network.logits(inputs, { weights: network.layout.split(flat), carry }),
        })).logits,
    );
  }

  /** The summed loss, and the gradient of `scale` times that. */
  differentiate(
    lanes: readonly Lane[],
    piece: Piece,
    { flat, targets, scale }: { flat: tf.Tensor; targets: tf.Tensor3D; scale: tf.Scalar },
  ): { loss: tf.Scalar; gradient: tf.Tensor1D } {
    const { network, carry } = this;
    return this.run('gradient', lanes, piece, [flat, targets, scale], (inputs) => {
      const lossOf = (...weights: tf.Tensor[]): tf.Scalar =>
        crossEntropy(network.logits(inputs, { weights, carry }), targets);
      const { value, grads } = tf.valueAndGrads(lossOf)(network.layout.split(flat), scale);
      return { loss: value, gradient: network.layout.join(grads) };
    });
  }

  [Symbol.dispose](): void {
    this.carry.clear();
    this.gatherer[Symbol.dispose]();
    this.replayer[Symbol.dispose]();
  }

  /** `operands` are the tensors that `compute` reads besides the piece's inputs and the carry. */
  private run<T extends Outputs>(
    name: string,
    lanes: readonly Lane[],
    piece: Piece,
    operands: tf.Tensor[],
    compute: (inputs: ModelInputs) => T,
  ): T {
    const { carry } = this;
    const inputs = this.gatherer.gather(lanes, piece);
    // Brokers are indexed on the host, into tensors whose shapes change with every piece, so nothing repeats.
    if (this.dataset.queues) return compute(inputs);
    const books = inputs.books();
    const recalled = carry.entries().map(([, tensor]) => tensor);
    const outputs = this.replayer.run(name, [books, ...operands, ...recalled], () => ({
      ...compute({ ...inputs, books: () => books }),
      ...Object.fromEntries(carry.entries().map(([key, tensor]) => [CARRIED + key, tf.clone(tensor)])),
    }));
    for (const [key, tensor] of Object.entries<tf.Tensor>(outputs)) {
      if (key.startsWith(CARRIED)) carry.remember(key.slice(CARRIED.length), tensor);
    }
    return outputs;
  }
}
