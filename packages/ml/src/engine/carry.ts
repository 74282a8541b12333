import * as tf from '@tensorflow/tfjs-core';

export type SavedCarry = { key: string; shape: number[]; values: Float32Array }[];

/**
 * What a network remembers between consecutive pieces of the same sequences, so that feeding them piece by piece gives
 * the outputs of feeding them whole. No gradient flows back through it.
 */
export class Carry {
  private readonly tensors = new Map<string, tf.Tensor>();

  /** Zeros at the start of the sequences. Valid until the next `remember` of this key. */
  recall<T extends tf.Tensor>(key: string, shape: number[]): T {
    return (this.tensors.get(key) ?? tf.zeros(shape)) as T;
  }

  /** Takes the tensor over, so that it outlives the enclosing `tidy`. */
  remember(key: string, tensor: tf.Tensor): void {
    this.tensors.get(key)?.dispose();
    this.tensors.set(key, tf.keep(tensor));
  }

  /** Each is valid until the next `remember` of its key. */
  entries(): [key: string, tensor: tf.Tensor][] {
    return [...this.tensors];
  }

  save(): Promise<SavedCarry> {
    return Promise.all(
      this.entries().map(async ([key, tensor]) => ({
        key,
        shape: tensor.shape,
        values: await tensor.data<'float32'>(),
      })),
    );
  }

  restore(saved: SavedCarry): void {
    for (const { key, shape, values } of saved) this.remember(key, tf.tensor(values, shape));
  }

  /** Frees everything. The next piece starts new sequences. */
  clear(): void {
    tf.dispose([...this.tensors.values()]);
    this.tensors.clear();
  }
}
