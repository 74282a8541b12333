import type { BackendRequest } from './backend-names.js';

/** Variables that a training process must be started with. Native code never sees those set later in a thread. */
export function backendEnvironment(request: BackendRequest): Record<string, string> {
  return {
    TF_CPP_MIN_LOG_LEVEL: '3',
    // Two runs with a thread each beat one run with two, and a single thread always sums in the same order.
    TF_NUM_INTRAOP_THREADS: '1',
    TF_NUM_INTEROP_THREADS: '1',
    OMP_NUM_THREADS: '1',
    // Left unset, this follows the make of the processor.
    TF_ENABLE_ONEDNN_OPTS: '1',
    // Otherwise TensorFlow takes all of a GPU's memory at once.
    TF_FORCE_GPU_ALLOW_GROWTH: 'true',
    // Otherwise one convolution may borrow 4 GB, twice what a run is allowed for.
    TF_CUDNN_WORKSPACE_LIMIT_IN_MB: '512',
    // Otherwise recent GPUs multiply with 10 bits of mantissa, too few for a detector's distances.
    NVIDIA_TF32_OVERRIDE: '0',
    // Otherwise glibc hands each step's tensors back to the kernel, and the next step faults them in again.
    MALLOC_MMAP_THRESHOLD_: String(32 * 2 ** 20),
    MALLOC_TRIM_THRESHOLD_: String(256 * 2 ** 20),
    ...(request === 'cpu' && { CUDA_VISIBLE_DEVICES: '-1' }),
  };
}

/** Shows CUDA this one GPU, or none. The binding takes the last that it sees, and cannot tell its name. */
export function gpuEnvironment(gpu?: { readonly uuid: string; readonly name: string }): Record<string, string> {
  return {
    CUDA_VISIBLE_DEVICES: gpu?.uuid ?? '-1',
    LOBSCOPE_GPU_NAME: gpu?.name ?? '',
    LOBSCOPE_NVIDIA_RESTRICTED: process.env.CUDA_VISIBLE_DEVICES === undefined ? '' : '1',
  };
}

/** Whether the user has said which NVIDIA GPUs may be used. Vulkan would ignore that. */
export function isNvidiaRestricted(): boolean {
  return Boolean(process.env.LOBSCOPE_NVIDIA_RESTRICTED);
}

export function assignedGpuName(): string | undefined {
  return process.env.LOBSCOPE_GPU_NAME || undefined;
}
