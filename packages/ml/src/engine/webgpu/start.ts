import { describeAdapter, findAdapter, isSoftware, openDevice, type AdapterFacts } from './adapter.js';
import type { GpuBackend } from './gpu-backend.js';

let current: { backend: GpuBackend; info: AdapterFacts } | undefined;

/**
 * Registers the calling thread's `webgpu` backend with tfjs and describes it. A device that has failed is replaced.
 * Nothing of tfjs loads until an adapter is found.
 */
export async function prepareWebGpu({ allowsSoftware }: { allowsSoftware: boolean }): Promise<string> {
  if (current && (allowsSoftware || !isSoftware(current.info)) && (await current.backend.isSound())) {
    return describeAdapter(current.info);
  }
  const { gpu, adapter } = await findAdapter(allowsSoftware);
  const { registerDevice } = await import('./registration.js');
  current = { backend: registerDevice(gpu, await openDevice(adapter), adapter.info), info: adapter.info };
  return describeAdapter(current.info);
}
