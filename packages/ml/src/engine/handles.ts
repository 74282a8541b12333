import type * as tf from '@tensorflow/tfjs-core';
import { encodeAttributes, nativeBackend, type Attributes } from './native.js';

/**
 * Runs raw ops on the native library's own tensor ids, for loops of small ops in which making tfjs tensors would cost
 * as much as the arithmetic. Disposing frees every output that is left.
 */
export class Handles implements Disposable {
  private readonly backend = nativeBackend();
  private readonly owned = new Set<number>();

  /** The tensor stays its owner's. */
  of(tensor: tf.Tensor): number {
    return this.backend.getInputTensorIds([tensor])[0];
  }

  op(name: string, attributes: Attributes = {}, outputCount = 1): (inputs: number[]) => number[] {
    const { binding } = this.backend;
    const encoded = encodeAttributes(attributes);
    return (inputs) => binding.executeOp(name, encoded, inputs, outputCount).map(({ id }) => (this.owned.add(id), id));
  }

  /** Float tensors of one shape, as one tfjs tensor. */
  stack(ids: number[]): tf.Tensor {
    const { binding } = this.backend;
    // TensorFlow infers no attribute from a list of inputs.
    const [stacked] = binding.executeOp('Pack', encodeAttributes({ T: { type: 'float32' }, N: ids.length }), ids, 1);
    return this.backend.createOutputTensor(stacked);
  }

  /** Memory that is freed early is still in the cache when it is next used. Borrowed ids are passed over. */
  free(ids: Iterable<number>): void {
    for (const id of ids) if (this.owned.delete(id)) this.backend.binding.deleteTensor(id);
  }

  [Symbol.dispose](): void {
    this.free(this.owned);
  }
}
