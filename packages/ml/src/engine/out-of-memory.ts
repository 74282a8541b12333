export type Memory = 'gpu' | 'host';

/** The binding passes on only text. Status 8 is TensorFlow's RESOURCE_EXHAUSTED. */
const EXHAUSTED = /^Invalid TF_Status: 8\n|^Out of memory for a tensor/;

/** A copy to a full GPU, CUDA's own libraries and WebGPU each report it in words of their own. */
const GPU_EXHAUSTED =
  /Dst tensor is not initialized|(CUBLAS|CUDNN)_STATUS_\w*ALLOC\w*_FAILED|CUDA_ERROR_OUT_OF_MEMORY|OUT_OF_DEVICE_MEMORY/;

/** Which memory ran out, if that is what an error says. */
export function exhaustedMemory(error: unknown, isOnCuda: boolean): Memory | undefined {
  if (!(error instanceof Error)) return undefined;
  if (GPU_EXHAUSTED.test(error.message)) return 'gpu';
  if (!EXHAUSTED.test(error.message)) return undefined;
  // Some GPU kernels say only "failed to allocate memory", so it is the host that must be named.
  return isOnCuda && !/device:CPU|^Out of memory/.test(error.message) ? 'gpu' : 'host';
}
