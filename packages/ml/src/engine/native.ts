import * as tf from '@tensorflow/tfjs-core';
import type { TensorMetadata, TFEOpAttr, TFJSBinding } from '@tensorflow/tfjs-node-gpu/dist/tfjs_binding.js';

/** The parts of tfjs-node's backend that raw ops need. The package keeps some private, so its version is pinned. */
interface NativeBackend {
  binding: TFJSBinding & {
    readonly TF_Version: string;
    /** These two come from patches/tfjs-node-gpu.patch. */
    addFunction(name: string, graphDef: Buffer): void;
    removeFunction(name: string): void;
  };
  readonly isUsingGpuDevice: boolean;
  getDTypeInteger(dtype: tf.DataType): number;
  getInputTensorIds(tensors: tf.Tensor[]): number[];
  createOutputTensor(metadata: TensorMetadata): tf.Tensor;
}

// To run under V8's sampling profiler, set TF_ENABLE_ONEDNN_OPTS=0 and TENSORFLOW_USE_CUSTOM_CONTRACTION_KERNEL=false.
// Otherwise its signals corrupt the heap when they interrupt oneDNN's matrix product.

export function isNative(): boolean {
  return tf.getBackend() === 'tensorflow';
}

export function nativeBackend(): NativeBackend {
  return tf.backend() as unknown as NativeBackend;
}

/** Otherwise every tensor made from an array is an upload, and every result read is a wait. */
export function computesInHostMemory(): boolean {
  return isNative() ? !nativeBackend().isUsingGpuDevice : tf.getBackend() !== 'webgpu';
}

/** A plain number is an integer attribute, and a buffer is a serialized AttrValue, which only the patched binding takes. */
type Attribute = string | boolean | number | number[] | Buffer | { float: number } | { type: tf.DataType };

export type Attributes = Record<string, Attribute>;

function encodeAttribute(binding: TFJSBinding, name: string, value: Attribute): TFEOpAttr {
  if (typeof value === 'string') return { name, type: binding.TF_ATTR_STRING, value };
  if (typeof value === 'boolean') return { name, type: binding.TF_ATTR_BOOL, value };
  if (typeof value === 'number' || Array.isArray(value)) return { name, type: binding.TF_ATTR_INT, value };
  if (Buffer.isBuffer(value)) return { name, type: binding.TF_ATTR_STRING, value };
  if ('type' in value) return { name, type: binding.TF_ATTR_TYPE, value: nativeBackend().getDTypeInteger(value.type) };
  return { name, type: binding.TF_ATTR_FLOAT, value: value.float };
}

export function encodeAttributes(attributes: Attributes): TFEOpAttr[] {
  const { binding } = nativeBackend();
  return Object.entries(attributes).map(([name, value]) => encodeAttribute(binding, name, value));
}

/** Integers of 32 bits, which a GPU's kernels read from the host. A bigint has 64, and must be from 0 to 2^31. */
type Constant = bigint | number | readonly number[];

function createConstant(binding: TFJSBinding, value: Constant): number {
  if (typeof value === 'bigint') return binding.createTensor([], binding.TF_INT64, Int32Array.of(Number(value), 0));
  return typeof value === 'number'
    ? binding.createTensor([], binding.TF_INT32, Int32Array.of(value))
    : binding.createTensor([value.length], binding.TF_INT32, new Int32Array(value));
}

/**
 * Runs one of TensorFlow's own ops, which infers its type attributes from the inputs. No gradient is recorded.
 * Constants are freed here: the package's own Int64Scalar leaks a native tensor at every use.
 */
export function rawOp<Output extends tf.Tensor = tf.Tensor>(
  name: string,
  inputs: readonly (tf.Tensor | Constant)[],
  attributes: Attributes = {},
  outputCount = 1,
): Output[] {
  const backend = nativeBackend();
  const { binding } = backend;
  const constantIds: number[] = [];
  try {
    const ids = inputs.map((input) => {
      if (input instanceof tf.Tensor) return backend.getInputTensorIds([input])[0];
      constantIds.push(createConstant(binding, input));
      return constantIds[constantIds.length - 1];
    });
    const encoded = encodeAttributes(attributes);
    return binding.executeOp(name, encoded, ids, outputCount).map((each) => backend.createOutputTensor(each) as Output);
  } finally {
    for (const id of constantIds) binding.deleteTensor(id);
  }
}

/** Like `tf.reshape` with no gradient, at a fraction of its overhead. */
export function rawReshape<Output extends tf.Tensor = tf.Tensor>(tensor: tf.Tensor, shape: readonly number[]): Output {
  return rawOp<Output>('Reshape', [tensor, shape])[0];
}
