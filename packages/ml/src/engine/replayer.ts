import * as tf from '@tensorflow/tfjs-core';
import type { TFJSBinding } from '@tensorflow/tfjs-node-gpu/dist/tfjs_binding.js';
import { GraphWriter, type Edge } from './graph-def.js';
import { isNative, nativeBackend, rawOp } from './native.js';

type Outputs = Record<string, tf.Tensor>;

/** A binding that was downloaded, and not compiled from the patched source, has no functions. */
function canReplay(): boolean {
  return isNative() && !nativeBackend().isUsingGpuDevice && 'addFunction' in nativeBackend().binding;
}

/** Runs `compute` as usual, and writes every op that reaches the native library into a graph. */
function record<T extends Outputs>(inputs: tf.Tensor[], compute: () => T): { outputs: T; graph: Buffer } {
  const backend = nativeBackend();
  const { binding } = backend;
  const graph = new GraphWriter();
  const typeOf = ({ dtype }: tf.Tensor): number => backend.getDTypeInteger(dtype);
  const edges = new Map(backend.getInputTensorIds(inputs).map((id, at) => [id, graph.input(at, typeOf(inputs[at]))]));
  if (edges.size < inputs.length) throw new Error('A replayed computation lists an input twice.');
  const edgeOf = (id: number): Edge => {
    if (!edges.has(id)) throw new Error('A replayed computation reads a tensor that is not among its inputs.');
    return edges.get(id)!;
  };

  const recording: Pick<TFJSBinding, 'createTensor' | 'deleteTensor' | 'executeOp' | 'tensorDataSync'> = {
    createTensor(shape, type, values) {
      const id = binding.createTensor(shape, type, values);
      edges.set(id, graph.constant(shape, type, values as ArrayBufferView));
      return id;
    },
    deleteTensor: (id) => binding.deleteTensor(id),
    executeOp(op, attributes, ids, outputCount) {
      // Asked for no outputs, the patched binding gives the op's attributes with the types that it has inferred.
      const inferred = binding.executeOp(op, attributes, ids, 0) as unknown as Uint8Array;
      const node = graph.op(op, ids.map(edgeOf), inferred);
      const outputs = binding.executeOp(op, attributes, ids, outputCount);
      outputs.forEach(({ id }, at) => edges.set(id, `${node}:${at}`));
      return outputs;
    },
    tensorDataSync() {
      throw new Error('A replayed computation cannot read values back.');
    },
  };
  backend.binding = Object.setPrototypeOf(recording, binding) as typeof binding;
  try {
    const outputs = tf.tidy(compute);
    Object.values(outputs).forEach((output, at) => {
      graph.output(at, edgeOf(backend.getInputTensorIds([output])[0]), typeOf(output));
    });
    return { outputs, graph: graph.finish() };
  } finally {
    backend.binding = binding;
  }
}

/** Recording costs more than a few replays save, so it waits until a computation has shown that it repeats. */
const RUNS_BEFORE_RECORDING = 2;

let functionCount = 0;

/**
 * Repeats computations. On the CPU, one that recurs with the same label and shapes is recorded as a TensorFlow function,
 * which later runs call. This spares the overhead of hundreds of ops, and lets them overwrite what is no longer needed.
 */
export class Replayer implements Disposable {
  private readonly functions = new Map<string, { name: string; keys: string[] }>();
  private readonly unrecordedRuns = new Map<string, number>();

  /** `compute` may be skipped, so all in it that varies must be in `inputs`, and all that it does in its result. */
  run<T extends Outputs>(label: string, inputs: tf.Tensor[], compute: () => T): T {
    if (!canReplay()) return tf.tidy(compute);
    const signature = [label, ...inputs.map(({ shape }) => shape.join())].join(' ');
    const known = this.functions.get(signature);
    if (known) {
      const outputs = rawOp(known.name, inputs, { executor_type: 'SINGLE_THREADED_EXECUTOR' }, known.keys.length);
      return Object.fromEntries(known.keys.map((key, at) => [key, outputs[at]])) as T;
    }
    const runs = this.unrecordedRuns.get(signature) ?? 0;
    this.unrecordedRuns.set(signature, runs + 1);
    if (runs < RUNS_BEFORE_RECORDING) return tf.tidy(compute);
    const { outputs, graph } = record(inputs, compute);
    const name = `replay${functionCount++}`;
    nativeBackend().binding.addFunction(name, graph);
    this.functions.set(signature, { name, keys: Object.keys(outputs) });
    return outputs;
  }

  [Symbol.dispose](): void {
    for (const { name } of this.functions.values()) nativeBackend().binding.removeFunction(name);
    this.functions.clear();
  }
}
