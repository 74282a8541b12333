import { describeAdapter, findAdapter, isSoftware, openDevice, type AdapterFacts } from './adapter.js';
import type { GpuBackend } from './gpu-backend.js';

let current: { backend: GpuBackend; info: AdapterFacts } | undefined;
/** Why this thread has no GPU. Every run asks, and only the first should pay for the search. */
let absence: Error | undefined;

/**
 * Registers the calling thread's `webgpu` backend with tfjs and describes it. A device that has failed is replaced.
 * Nothing of tfjs loads until an adapter is found.
 */
export async function prepareWebGpu({ allowsSoftware }: { allowsSoftware: boolean }): Promise<string> {
  if (current && (allowsSoftware || !isSoftware(current.info)) && (await current.backend.isSound())) {
    return describeAdapter(current.info);
  }
  if (absence && !allowsSoftware) throw absence;
  const { gpu, adapter } = await findAdapter(allowsSoftware).catch((error: Error) => {
    // A GPU that was there before may come back once its driver has been reset.
    if (!current) absence = error;
    throw error;
  });
  const { registerDevice } = await import('./registration.js');
  current = { backend: registerDevice(gpu, await openDevice(adapter), adapter.info), info: adapter.info };
  return describeAdapter(current.info);
}
