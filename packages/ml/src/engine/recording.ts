import type { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import type { TFJSBinding } from '@tensorflow/tfjs-node-gpu/dist/tfjs_binding.js';
import { GraphWriter, type Edge } from './graph-def.js';
import { nativeBackend } from './native.js';

export type Outputs = Record<string, tf.Tensor>;

/** Makes a tensor on the host, with no op. */
export type Draw = (random: Random) => tf.Tensor;

export interface Recording<T> {
  readonly outputs: T;
  /** Its inputs are those that were listed, and then one for each draw. */
  readonly graph: Buffer;
  readonly draws: Draw[];
}

let onDraw: ((draw: Draw, tensor: tf.Tensor) => void) | undefined;

/** A random tensor that every replay draws again. Any other tensor made from an array is recorded as a constant. */
export function drawAfresh(random: Random, draw: Draw): tf.Tensor {
  const tensor = draw(random);
  onDraw?.(draw, tensor);
  return tensor;
}

/** Runs `compute` as usual, and writes every op that reaches the native library into a graph. */
export function record<T extends Outputs>(inputs: tf.Tensor[], compute: () => T): Recording<T> {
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
  const recorder = Object.setPrototypeOf(recording, binding) as typeof binding;
  const draws: Draw[] = [];
  onDraw = (draw, tensor) => {
    backend.binding = binding;
    edges.set(backend.getInputTensorIds([tensor])[0], graph.input(inputs.length + draws.length, typeOf(tensor)));
    draws.push(draw);
    backend.binding = recorder;
  };
  backend.binding = recorder;
  try {
    const outputs = tf.tidy(compute);
    Object.values(outputs).forEach((output, at) => {
      graph.output(at, edgeOf(backend.getInputTensorIds([output])[0]), typeOf(output));
    });
    return { outputs, graph: graph.finish(), draws };
  } finally {
    backend.binding = binding;
    onDraw = undefined;
  }
}
