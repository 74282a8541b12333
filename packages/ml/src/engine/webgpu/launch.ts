import * as tf from '@tensorflow/tfjs-core';
import type { GpuBackend, Uniform } from './gpu-backend.js';

// What every WebGPU device allows. Shaders here stay within it, and within 8 tensors each.
export const MAX_THREADS = 256;
export const MAX_WORKGROUP_FLOATS = 4096;
const MAX_GRID_SIDE = 65_535;

/** What a shader sees. Each key is its name in WGSL. */
export interface Operands {
  /** Flat arrays: `f32`, or `u32` for a tensor of integers. */
  readonly reads: Record<string, tf.TensorInfo>;
  readonly writes: Record<string, tf.TensorInfo>;
  /** `u32` fields of `given`. Unlike numbers in the source, they can change without a new compilation. */
  readonly sizes?: Record<string, number>;
  /** `f32` fields of `given`. */
  readonly factors?: Record<string, number>;
  /** WGSL functions, constants and workgroup memory. */
  readonly declarations?: string;
}

/** It holds whatever its buffer last held, so a shader must write all of it. */
export function allocate<T extends tf.Tensor = tf.Tensor>(shape: readonly number[]): T {
  const info = (tf.backend() as GpuBackend).makeTensorInfo([...shape], 'float32');
  return tf.engine().makeTensorFromTensorInfo(info) as T;
}

/** Runs `body` in each of `threads` threads of each workgroup. It knows their numbers as `thread` and `group`. */
export function launch(operands: Operands, workgroups: number, threads: number, body: string): void {
  if (workgroups === 0) return;
  const { reads, writes, sizes, factors = {}, declarations = '' } = operands;
  const tensors = Object.entries({ ...reads, ...writes });
  const integers = { workgroups, ...sizes };
  const bindings = tensors.map(([name, { dtype }], at) => {
    const [access, type] = [name in writes ? 'read_write' : 'read', dtype === 'float32' ? 'f32' : 'u32'];
    return `@group(0) @binding(${at}) var<storage, ${access}> ${name}: array<${type}>;`;
  });
  const fields = [
    ...Object.keys(integers).map((name) => `${name}: u32`),
    ...Object.keys(factors).map((name) => `${name}: f32`),
  ];
  // A binding that a shader never names would be left out of its layout.
  const mentions = tensors.map(([name]) => `_ = &${name};`);
  const source = `
    ${bindings.join('\n')}
    struct Given { ${fields.join(', ')} }
    @group(0) @binding(${tensors.length}) var<uniform> given: Given;
    ${declarations}
    @compute @workgroup_size(${threads})
    fn main(
      @builtin(workgroup_id) gridPlace: vec3u,
      @builtin(num_workgroups) grid: vec3u,
      @builtin(local_invocation_index) thread: u32,
    ) {
      ${mentions.join(' ')}
      let group = gridPlace.y * grid.x + gridPlace.x;
      if (group >= given.workgroups) { return; }
      ${body}
    }`;
  const uniforms = [
    ...Object.values(integers).map((value): Uniform => ({ type: 'uint32', data: [value] })),
    ...Object.values(factors).map((value): Uniform => ({ type: 'float32', data: [value] })),
  ];
  const gridRows = Math.ceil(workgroups / MAX_GRID_SIDE);
  (tf.backend() as GpuBackend).dispatch(
    source,
    tensors.map(([, tensor]) => tensor),
    uniforms,
    [Math.ceil(workgroups / gridRows), gridRows],
  );
}

const THREADS_FOR_EACH = 64;

/** Runs `body` once for each `at` below `count`. Neighbouring threads get neighbouring values. */
export function launchEach(operands: Operands, count: number, body: string): void {
  launch(
    { ...operands, sizes: { ...operands.sizes, count } },
    Math.ceil(count / THREADS_FOR_EACH),
    THREADS_FOR_EACH,
    `let at = group * ${THREADS_FOR_EACH} + thread;
    if (at >= given.count) { return; }
    ${body}`,
  );
}
