import { InputError } from '@lobscope/market/errors';
import { cpus } from 'node:os';
import { BACKENDS, type Backend, type BackendRequest } from './backend-names.js';
import { assignedGpuName } from './environment.js';
import { prepareWebGpu } from './webgpu/start.js';

export interface BackendChoice {
  readonly name: Backend;
  readonly description: string;
  /** The faster backends that `auto` tried first. */
  readonly skipped: { name: Backend; reason: string }[];
}

async function activate(tfjsName: string): Promise<void> {
  // The full package is what registers the gradients of tfjs-core's ops.
  const tf = await import('@tensorflow/tfjs');
  if (tf.getBackend() !== tfjsName && !(await tf.setBackend(tfjsName))) throw new Error('It failed to start.');
}

const processorName = (): string => cpus()[0]?.model.trim() || 'the CPU';

let nativeLibrary: Promise<unknown> | undefined;

async function startNative(device: 'gpu' | 'cpu'): Promise<string> {
  // A failed load is remembered, since a second one would register the package's kernels again.
  await (nativeLibrary ??= import('@tensorflow/tfjs-node-gpu')).catch((error: Error) => {
    const cause = error.message.split('\n')[0].trim();
    throw new Error(`TensorFlow's native library did not load (${cause}). Run \`lobscope doctor\` to set it up.`);
  });
  await activate('tensorflow');
  const { binding, isUsingGpuDevice } = (await import('./native.js')).nativeBackend();
  if (device === 'gpu' && !isUsingGpuDevice) {
    throw new Error(
      'TensorFlow found no NVIDIA GPU. It needs one, its driver and a CUDA build; see `lobscope doctor`.',
    );
  }
  if (device === 'cpu' && isUsingGpuDevice) {
    throw new Error('This process already uses a GPU. Start it with CUDA_VISIBLE_DEVICES=-1.');
  }
  return `TensorFlow ${binding.TF_Version} on ${device === 'gpu' ? (assignedGpuName() ?? 'an NVIDIA GPU') : processorName()}`;
}

/** Each makes its backend the current one and describes it, or throws the reason and the cure. */
const STARTERS: Record<Backend, (request: BackendRequest) => Promise<string>> = {
  cuda: () => startNative('gpu'),
  async webgpu(request) {
    const description = await prepareWebGpu({ allowsSoftware: request === 'webgpu' });
    await activate('webgpu');
    return description;
  },
  cpu: () => startNative('cpu'),
  async wasm() {
    const { version_wasm } = await import('@tensorflow/tfjs-backend-wasm');
    await activate('wasm');
    return `TensorFlow.js ${version_wasm} with WebAssembly on ${processorName()}`;
  },
};

/** Makes a backend the calling thread's current one. Libraries load on first use, and later calls are cheap. */
export async function useBackend(request: BackendRequest): Promise<BackendChoice> {
  const skipped: BackendChoice['skipped'] = [];
  for (const name of request === 'auto' ? BACKENDS : [request]) {
    try {
      return { name, description: await STARTERS[name](request), skipped };
    } catch (error) {
      skipped.push({ name, reason: (error as Error).message });
    }
  }
  throw new InputError(skipped.map(({ name, reason }) => `The ${name} backend is not available. ${reason}`).join('\n'));
}
