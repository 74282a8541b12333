import * as tf from '@tensorflow/tfjs-core';
import { Carry } from '../../engine/carry.js';
import { withGradient } from '../../engine/ops/fused.js';
import type { Outputs } from '../../engine/recording.js';
import { Replayer } from '../../engine/replayer.js';
import type { Dataset } from '../data/dataset.js';
import type { SplitPart } from '../data/split.js';
import type { Network } from '../models/network.js';
import { InputGatherer } from './input-gatherer.js';
import { withOutlookLoss } from './outlook-loss.js';
import type { Lane, Piece } from './stretches.js';

const CARRIED = 'carried:';

interface Objective {
  readonly flat: tf.Tensor;
  readonly targets: tf.Tensor3D;
  readonly scale: tf.Scalar;
  /** Its error adds to the gradient, and not to the loss. */
  readonly outlook?: tf.Tensor3D;
}

type Slope = { loss: tf.Tensor; gradient: tf.Tensor };

/** Summed over the ticks that have a target. */
function crossEntropy(logits: tf.Tensor3D, targets: tf.Tensor3D): tf.Scalar {
  return tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), targets)));
}

/** Takes a network through the batches of one part, piece by piece. Weights are flat vectors. */
export class PieceRunner implements Disposable {
  readonly carry = new Carry();
  private readonly gatherer: InputGatherer;
  private readonly replayer = new Replayer();

  constructor(
    private readonly network: Network,
    dataset: Dataset,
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
    return tf.tidy(() => {
      const hidden = network.read(this.gatherer.gather(lanes, piece), { weights: this.weightsOfRead(flat), carry });
      return this.replay('logits', [hidden, flat], () => ({
        logits: network.finish(hidden, { weights: network.layout.split(flat), carry }),
      })).logits;
    });
  }

  /** The summed loss, and the gradient of `scale` times that. */
  differentiate(lanes: readonly Lane[], piece: Piece, objective: Objective): Slope {
    const { network, carry } = this;
    const inputs = this.gatherer.gather(lanes, piece);
    const first = this.weightsOfRead(objective.flat);
    if (first.length === 0) return this.differentiateFinish(network.read(inputs, { weights: [], carry }), objective);

    // Brokers are indexed on the host, into tensors whose shapes change with every piece, so `read` is never replayed.
    let ofFinish!: tf.Tensor;
    const { value, grads } = tf.valueAndGrads((...weights: tf.Tensor[]) => {
      const hidden = network.read(inputs, { weights, carry });
      const { loss, gradient, ofHidden } = this.differentiateFinish(hidden, objective);
      ofFinish = tf.keep(gradient);
      return withGradient<tf.Tensor>([hidden], () => ({
        value: tf.clone(loss),
        saved: [ofHidden],
        backward: (_, [ofHidden]) => [tf.clone(ofHidden)],
      }));
    })(first);
    const gradient = network.layout.join([...grads, ofFinish]);
    ofFinish.dispose();
    return { loss: value, gradient };
  }

  [Symbol.dispose](): void {
    this.carry.clear();
    this.gatherer[Symbol.dispose]();
    this.replayer[Symbol.dispose]();
  }

  private weightsOfRead(flat: tf.Tensor): tf.Tensor[] {
    const { layout, readParameters } = this.network;
    return readParameters === 0 ? [] : layout.split(flat).slice(0, readParameters);
  }

  /** The gradient is that of the second stage's weights. `ofHidden` is given only if the first stage has any. */
  private differentiateFinish(hidden: tf.Tensor3D, { flat, targets, scale, outlook }: Objective): Slope & Outputs {
    const { layout, readParameters, finish } = this.network;
    const afterLstm = outlook && ((states: tf.Tensor3D) => withOutlookLoss(states, { outlook, targets, scale }));
    return this.replay('gradient', [hidden, flat, targets, scale, ...(outlook ? [outlook] : [])], () => {
      const weights = layout.split(flat);
      const own = weights.slice(readParameters);
      const lossOf = (): tf.Scalar => crossEntropy(finish(hidden, { weights, carry: this.carry, afterLstm }), targets);
      const { value, grads } = tf.valueAndGrads(lossOf)(readParameters > 0 ? [...own, hidden] : own, scale);
      const gradient = layout.join(grads.slice(0, own.length));
      return { loss: value, gradient, ...(readParameters > 0 && { ofHidden: grads[own.length] }) };
    });
  }

  /** Adds the carry to a replay's inputs and outputs. */
  private replay<T extends Outputs>(label: string, operands: tf.Tensor[], compute: () => T): T {
    const { carry } = this;
    const recalled = carry.entries().map(([, tensor]) => tensor);
    const outputs = this.replayer.run(label, [...operands, ...recalled], () => ({
      ...compute(),
      ...Object.fromEntries(carry.entries().map(([key, tensor]) => [CARRIED + key, tf.clone(tensor)])),
    }));
    for (const [key, tensor] of Object.entries<tf.Tensor>(outputs)) {
      if (key.startsWith(CARRIED)) carry.remember(key.slice(CARRIED.length), tensor);
    }
    return outputs;
  }
}
