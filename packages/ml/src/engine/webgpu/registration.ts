import * as tf from '@tensorflow/tfjs-core';
import { adamStep } from '../ops/adam-step.js';
import { attend } from '../ops/attention.js';
import { convolve } from '../ops/convolution.js';
import { affine } from '../ops/dense.js';
import { embedAndConvolve } from '../ops/embedded-convolution.js';
import { convolveImages } from '../ops/image-convolution.js';
import { normalizeRows } from '../ops/layer-norm.js';
import { lstm } from '../ops/lstm.js';
import { maxPool } from '../ops/max-pool.js';
import { GpuBackend } from './gpu-backend.js';
import { adamStepOnGpu } from './kernels/adam-step.js';
import { attendOnGpu } from './kernels/attention.js';
import { affineOnGpu, convolveImagesOnGpu, convolveOnGpu } from './kernels/convolution.js';
import { embedAndConvolveOnGpu } from './kernels/embedded-convolution.js';
import { normalizeRowsOnGpu } from './kernels/layer-norm.js';
import { lstmOnGpu } from './kernels/lstm.js';
import { maxPoolOnGpu } from './kernels/max-pool.js';
import { replaceStockKernels } from './kernels/stock-replacements.js';

const NAME = 'webgpu';

adamStep.kernels.set(NAME, adamStepOnGpu);
affine.kernels.set(NAME, affineOnGpu);
attend.kernels.set(NAME, attendOnGpu);
convolve.kernels.set(NAME, convolveOnGpu);
convolveImages.kernels.set(NAME, convolveImagesOnGpu);
embedAndConvolve.kernels.set(NAME, embedAndConvolveOnGpu);
lstm.kernels.set(NAME, lstmOnGpu);
maxPool.kernels.set(NAME, maxPoolOnGpu);
normalizeRows.kernels.set(NAME, normalizeRowsOnGpu);
replaceStockKernels();

// Otherwise tfjs computes in JavaScript whenever an op's inputs are small and not yet uploaded.
tf.env().set('WEBGPU_CPU_FORWARD', false);

/** Takes the place of any earlier device, whose tensors can then only be disposed. */
export function registerDevice(gpu: GPU, device: GPUDevice, info: GPUAdapterInfo): GpuBackend {
  // tfjs's constructor looks for it there.
  Object.assign(navigator, { gpu });
  const backend = new GpuBackend(device, info);
  if (tf.findBackendFactory(NAME)) tf.removeBackend(NAME);
  // With the lowest priority, tfjs never picks it of its own accord.
  tf.registerBackend(NAME, () => backend, -1);
  return backend;
}
