import * as tf from '@tensorflow/tfjs-core';

type Op<Inputs extends unknown[], Output> = (...inputs: Inputs) => Output;

interface FusedOp<Inputs extends unknown[], Output> extends Op<Inputs, Output> {
  /** The op's definition in stock tfjs ops: the fallback on any backend, and the reference for faster kernels. */
  readonly portable: Op<Inputs, Output>;
  /** Faster kernels, by the tfjs name of their backend. WebGPU adds its own as it starts. */
  readonly kernels: Map<string, Op<Inputs, Output>>;
}

export function fusedOp<Inputs extends unknown[], Output>(definitions: {
  portable: Op<Inputs, Output>;
  native?: Op<Inputs, Output>;
}): FusedOp<Inputs, Output> {
  const { portable, native = portable } = definitions;
  const kernels = new Map([['tensorflow', native]]);
  return Object.assign((...inputs: Inputs) => (kernels.get(tf.getBackend()) ?? portable)(...inputs), {
    portable,
    kernels,
  });
}

interface Differentiable<T extends tf.Tensor> {
  readonly value: T;
  /** Every tensor that `backward` reads. Others may be gone by then. */
  readonly saved: tf.Tensor[];
  /** One gradient for each of the inputs. */
  readonly backward: (upstream: T, saved: tf.Tensor[]) => tf.Tensor[];
}

/** Records `forward` as one node, whose gradient reaches `inputs` alone. */
export function withGradient<T extends tf.Tensor = tf.Tensor3D>(
  inputs: tf.Tensor[],
  forward: () => Differentiable<T>,
): T {
  return tf.customGrad<T>((...all) => {
    const { value, saved, backward } = forward();
    (all.at(-1) as tf.GradSaveFunc)(saved);
    // tfjs would keep a backward pass's temporaries until the last node. Freed now, their memory is still in the cache.
    return { value, gradFunc: (upstream, saved) => tf.tidy(() => backward(upstream, saved)) };
  })(...inputs);
}

/** A range along the first axis, which is time. On the native backend this shares its memory. */
export function sliceTime<T extends tf.Tensor>(sequences: T, first: number, count: number): T {
  return count === sequences.shape[0] ? sequences : tf.slice(sequences, first, count);
}

/** Computes a constant: nothing in `compute` is recorded, so its ops need no gradients. */
export function withoutGradient<T extends tf.Tensor>(compute: () => T): T {
  return withGradient([], () => ({ value: compute(), saved: [], backward: () => [] }));
}
