import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

// An op with no GPU kernel does not fail: TensorFlow quietly copies its inputs to the CPU and runs it there. Before
// adding one, find its DEVICE_GPU registration for float, in the file of tensorflow/core/kernels that is named here.
// Check its index types too, and note that a kernel registered for int32 data works in the host's memory.
const CHECKED_OPS = {
  'bias_op.cc': ['BiasAdd', 'BiasAddGrad'],
  'conv_grad_filter_ops.cc': ['Conv2DBackpropFilter'],
  'conv_grad_input_ops.cc': ['Conv2DBackpropInput'],
  'conv_ops_float.cc': ['Conv2D'],
  'gather_op.cc': ['GatherV2'],
  'matmul_op_impl.h': ['BatchMatMulV2', 'MatMul'],
  'mlir_generated/': ['AddV2', 'Mul', 'Relu', 'Rsqrt', 'Square', 'Sub'],
  'reduction_ops_mean.cc': ['Mean'],
  'reduction_ops_sum.cc': ['Sum'],
  'relu_op.cc': ['LeakyRelu', 'LeakyReluGrad'],
  'reshape_op.cc': ['Reshape'],
  'rnn/lstm_ops.cc': ['BlockLSTMGradV2', 'BlockLSTMV2'],
  'segment_reduction_ops_impl_3.cc': ['UnsortedSegmentSum'],
  'segment_reduction_ops_impl_5.cc': ['SparseSegmentSum', 'SparseSegmentSumGrad'],
  'slice_op.cc': ['Slice'],
  'softmax_op_gpu.cu.cc': ['Softmax'],
  'transpose_op.cc': ['Transpose'],
  'unpack_op.cc': ['Unpack'],
};

/** The first defines rawOp. `hasOneDnn` and `canReplay` keep the others off a GPU. */
const COMPUTED_NAMES = /^engine\/(native\.ts: name: string$|onednn\.ts: [`']_Mkl|replayer\.ts: known\.name$)/;

test('every raw op is one that was checked to have a GPU kernel', () => {
  const cwd = join(import.meta.dirname, '..');
  const calls = globSync('**/*.ts', { cwd, exclude: ['**/*.test.ts'] }).flatMap((file) =>
    [...readFileSync(join(cwd, file), 'utf8').matchAll(/\brawOp(?:<[^(]*>)?\(\s*([^,]+),/g)].map(([, name]) => ({
      file,
      name,
    })),
  );
  const checked = Object.values(CHECKED_OPS).flatMap((names) => names.map((name) => `'${name}'`));
  const unchecked = calls.filter(({ name }) => !checked.includes(name)).map(({ file, name }) => `${file}: ${name}`);
  expect(calls.length).toBeGreaterThan(checked.length);
  expect(unchecked.filter((call) => !COMPUTED_NAMES.test(call))).toEqual([]);
});
