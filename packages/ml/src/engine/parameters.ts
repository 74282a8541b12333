import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';

export type Initializer = (random: Random, index: number) => number;

export function uniformWithin(bound: number): Initializer {
  return (random) => (2 * random.uniform() - 1) * bound;
}

/** How the optimizer treats a parameter. */
export interface Pace {
  /** Multiplies the learning rate. */
  readonly rate: number;
  /** Each step scales the parameter by exp(-decay x its learning rate). */
  readonly decay: number;
}

const PLAIN_PACE: Pace = { rate: 1, decay: 0 };

export interface Parameter {
  readonly name: string;
  readonly shape: number[];
  readonly offset: number;
  readonly size: number;
  readonly initializer: Initializer;
  readonly pace: Pace;
}

/** Where each of a network's parameters lies in one flat vector, which is all that an optimizer or checkpoint sees. */
export class ParameterLayout {
  readonly parameters: Parameter[] = [];
  size = 0;

  /** Returns the parameter's place in the list that `split` gives. */
  add(name: string, shape: number[], initializer: Initializer = () => 0, pace = PLAIN_PACE): number {
    if (this.parameters.some((each) => each.name === name)) throw new Error(`Two parameters are named ${name}.`);
    const size = tf.util.sizeFromShape(shape);
    this.parameters.push({ name, shape, offset: this.size, size, initializer, pace });
    this.size += size;
    return this.parameters.length - 1;
  }

  initialValues(seed: number): Float32Array {
    const values = new Float32Array(this.size);
    for (const { name, offset, size, initializer } of this.parameters) {
      const random = new Random(seed, 'parameter', name);
      for (let index = 0; index < size; index++) values[offset + index] = initializer(random, index);
    }
    return values;
  }

  /** The pace of each value, or nothing where all are plain. */
  paces(decayScale: number): Record<keyof Pace, Float32Array> | undefined {
    if (this.parameters.every(({ pace }) => pace === PLAIN_PACE)) return undefined;
    const [rate, decay] = [new Float32Array(this.size), new Float32Array(this.size)];
    for (const { offset, size, pace } of this.parameters) {
      rate.fill(pace.rate, offset, offset + size);
      decay.fill(pace.decay * decayScale, offset, offset + size);
    }
    return { rate, decay };
  }

  split(flat: tf.Tensor): tf.Tensor[] {
    const sizes = this.parameters.map(({ size }) => size);
    return tf.split(flat, sizes).map((piece, at) => {
      const { shape } = this.parameters[at];
      return shape.length === 1 ? piece : tf.reshape(piece, shape);
    });
  }

  join(pieces: readonly tf.Tensor[]): tf.Tensor1D {
    return tf.concat(pieces.map((piece) => (piece.rank === 1 ? piece : tf.reshape(piece, [-1])))) as tf.Tensor1D;
  }
}
