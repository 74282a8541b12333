import * as tf from '@tensorflow/tfjs-core';
import type { ParameterLayout } from '../engine/parameters.js';
import { Replayer } from '../engine/replayer.js';
import { takeTurn } from '../engine/turn.js';
import { countBookColumns, countFeatures, type RowShape } from './data/rows.js';
import type { Window } from './data/windows.js';
import type { Latents } from './detectors/detector.js';
import type { Networks } from './networks.js';
import { WindowTable } from './window-table.js';

/** Small enough for a pass to stay in the processor's cache. */
const WINDOWS_PER_PASS = 128;

/** Flat vectors, for the networks that there are. */
export type Weights = Partial<Record<'book' | 'main', Float32Array>>;

export function bookColumnsOf(windows: tf.Tensor3D, shape: RowShape): tf.Tensor3D {
  return tf.slice(windows, [0, 0, countFeatures(shape)]);
}

export function toUnitLength(latents: tf.Tensor2D): tf.Tensor2D {
  return tf.mul(latents, tf.rsqrt(tf.add(tf.sum(tf.square(latents), 1, true), 1e-12)));
}

/** Frozen networks, with their weights on the backend. */
export class Representation implements Disposable {
  private readonly tensors: Record<keyof Weights, tf.Tensor[]>;
  private readonly replayer = new Replayer();

  constructor(
    private readonly networks: Networks,
    weights: Weights,
  ) {
    const upload = (layout?: ParameterLayout, flat?: Float32Array): tf.Tensor[] =>
      layout && flat ? tf.tidy(() => layout.split(tf.tensor1d(flat))) : [];
    this.tensors = {
      book: upload(networks.book?.layout, weights.book),
      main: upload(networks.main?.layout, weights.main),
    };
  }

  /** What the main encoder reads: the manual features, and the book as it is or as the cascade embeds it. */
  inputs(rows: tf.Tensor3D): tf.Tensor3D {
    return this.networks.book ? this.replay('inputs', rows, () => this.embed(rows)) : rows;
  }

  async latents(windows: readonly Window[], signal: AbortSignal): Promise<Latents> {
    let latents: Latents = { values: new Float32Array(), width: 0 };
    using table = new WindowTable(windows, this.networks.shape);
    for (let first = 0; first < windows.length; first += WINDOWS_PER_PASS) {
      await takeTurn(signal);
      const some = tf.tidy(() => {
        const rows = table.gather(windows.slice(first, first + WINDOWS_PER_PASS));
        return this.replay('latents', rows, () => this.encode(rows));
      });
      const width = some.shape[1];
      if (first === 0) latents = { values: new Float32Array(windows.length * width), width };
      latents.values.set(await some.data().finally(() => some.dispose()), first * width);
    }
    return latents;
  }

  [Symbol.dispose](): void {
    tf.dispose(this.tensors);
    this.replayer[Symbol.dispose]();
  }

  private replay<T extends tf.Tensor>(label: string, rows: tf.Tensor3D, compute: () => T): T {
    const { book, main } = this.tensors;
    return this.replayer.run(label, [rows, ...book, ...main], () => ({ output: compute() })).output;
  }

  private embed(rows: tf.Tensor3D): tf.Tensor3D {
    const { shape, book } = this.networks;
    if (!book) return rows;
    return tf.tidy(() => {
      const [features, books] = tf.split<tf.Tensor3D>(rows, [countFeatures(shape), countBookColumns(shape)], 2);
      return tf.concat([features, book.embed(books, { weights: this.tensors.book })], 2);
    });
  }

  private encode(windows: tf.Tensor3D): tf.Tensor2D {
    const { main } = this.networks;
    const inputs = this.embed(windows);
    if (!main) return tf.reshape(inputs, [windows.shape[0], -1]);
    return toUnitLength(main.encode(inputs, { weights: this.tensors.main }));
  }
}
