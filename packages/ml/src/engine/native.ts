import * as tf from '@tensorflow/tfjs-core';
import type { TensorMetadata, TFEOpAttr, TFJSBinding } from '@tensorflow/tfjs-node-gpu/dist/tfjs_binding.js';

/** The parts of tfjs-node's backend that raw ops need. The package keeps some private, so its version is pinned. */
interface NativeBackend {
  readonly binding: TFJSBinding & { readonly TF_Version: string };
  readonly isUsingGpuDevice: boolean;
  getInputTensorIds(tensors: tf.Tensor[]): number[];
  createOutputTensor(metadata: TensorMetadata): tf.Tensor;
}

export function isNative(): boolean {
  return tf.getBackend() === 'tensorflow';
}

export function nativeBackend(): NativeBackend {
  return tf.backend() as unknown as NativeBackend;
}

/** A plain number is an integer attribute. */
type Attribute = string | boolean | number | number[] | { float: number };

function encodeAttribute(binding: TFJSBinding, name: string, value: Attribute): TFEOpAttr {
  if (typeof value === 'string') return { name, type: binding.TF_ATTR_STRING, value };
  if (typeof value === 'boolean') return { name, type: binding.TF_ATTR_BOOL, value };
  if (typeof value === 'number' || Array.isArray(value)) return { name, type: binding.TF_ATTR_INT, value };
  return { name, type: binding.TF_ATTR_FLOAT, value: value.float };
}

/**
 * Runs one of TensorFlow's own ops, which infers its type attributes from the inputs. No gradient is recorded.
 * A number among the inputs is a 64-bit scalar from 0 up. The package's Int64Scalar would leak one tensor a call.
 */
export function rawOp<Output extends tf.Tensor = tf.Tensor>(
  name: string,
  inputs: readonly (tf.Tensor | number)[],
  attributes: Record<string, Attribute> = {},
  outputCount = 1,
): Output[] {
  const backend = nativeBackend();
  const { binding } = backend;
  const ids = inputs.map((input) =>
    typeof input === 'number'
      ? binding.createTensor([], binding.TF_INT64, Int32Array.of(input, 0))
      : backend.getInputTensorIds([input])[0],
  );
  try {
    const encoded = Object.entries(attributes).map(([key, value]) => encodeAttribute(binding, key, value));
    return binding.executeOp(name, encoded, ids, outputCount).map((each) => backend.createOutputTensor(each) as Output);
  } finally {
    for (const [at, id] of ids.entries()) if (typeof inputs[at] === 'number') binding.deleteTensor(id);
  }
}
