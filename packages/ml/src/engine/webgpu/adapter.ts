import { existsSync, readdirSync } from 'node:fs';
import { isNvidiaRestricted } from '../environment.js';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|lavapipe|softpipe|basic.render|\bwarp\b|software/i;

const DRIVER_CURE =
  process.platform === 'linux'
    ? "It needs a GPU, that GPU's Vulkan driver and the Vulkan loader (libvulkan1 on Debian and Ubuntu)."
    : 'It needs a GPU with a current driver.';

export type AdapterFacts = Record<'vendor' | 'architecture' | 'device' | 'description', string> & {
  readonly isFallbackAdapter?: boolean;
};

/** The flag alone is not enough: it is set only for the renderer that Dawn itself would fall back on. */
export function isSoftware(info: AdapterFacts): boolean {
  const names = [info.vendor, info.architecture, info.device, info.description];
  return info.isFallbackAdapter === true || SOFTWARE_RENDERERS.test(names.join(' '));
}

export function describeAdapter(info: AdapterFacts): string {
  const name = [info.device.replace(/-$/, '') || info.vendor, info.description].filter(Boolean).join(', ');
  return isSoftware(info)
    ? `WebGPU on a software adapter on the CPU, not a GPU (${name})`
    : `WebGPU on a GPU (${name})`;
}

/** Where Linux shows no sign of an adapter, Dawn need not load. It would write warnings that nothing can turn off. */
function mayHaveAdapter(allowsSoftware: boolean): boolean {
  if (process.platform !== 'linux') return true;
  const isDriverNamed = Boolean(process.env.VK_DRIVER_FILES || process.env.VK_ICD_FILENAMES);
  if (allowsSoftware && (isDriverNamed || ['/usr/share/vulkan/icd.d', '/etc/vulkan/icd.d'].some(existsSync)))
    return true;
  if (['/dev/nvidiactl', '/dev/dxg', '/dev/mali0'].some(existsSync)) return true;
  return existsSync('/dev/dri') && readdirSync('/dev/dri').some((name) => name.startsWith('renderD'));
}

/** Why an adapter is used only when WebGPU is asked for by name, if it is. */
export function whyNotAutomatic(info: AdapterFacts): string | undefined {
  if (isSoftware(info))
    return `WebGPU found only a software adapter, which is slower than the CPU backend. ${DRIVER_CURE}`;
  if (!isNvidiaRestricted() || !/nvidia/i.test(info.vendor)) return undefined;
  return 'WebGPU cannot keep to the NVIDIA GPUs that CUDA_VISIBLE_DEVICES allows. To use it anyway, ask for it by name.';
}

/** Dawn stops when this is collected. */
let dawn: GPU | undefined;

async function loadDawn(): Promise<GPU> {
  const { create, globals } = await import('webgpu').catch((error: Error) => {
    const cause = error.message.split('\n')[0].trim();
    throw new Error(
      `WebGPU's library, Dawn, did not load (${cause}). Install lobscope again, or choose another backend.`,
    );
  });
  Object.assign(globalThis, globals);
  return create([]);
}

/** An adapter gives only one device, so each call asks for a new one. */
export async function findAdapter(allowsSoftware: boolean): Promise<{ gpu: GPU; adapter: GPUAdapter }> {
  if (!mayHaveAdapter(allowsSoftware)) throw new Error(`WebGPU found no GPU. ${DRIVER_CURE}`);
  const gpu = (dawn ??= await loadDawn());
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error(`WebGPU found no GPU. ${DRIVER_CURE}`);
  const objection = allowsSoftware ? undefined : whyNotAutomatic(adapter.info);
  if (objection) throw new Error(objection);
  return { gpu, adapter };
}

/** A device gets only the standard's low limits unless it asks for more. */
export function openDevice(adapter: GPUAdapter): Promise<GPUDevice> {
  const wanted = [
    'maxBufferSize',
    'maxStorageBufferBindingSize',
    'maxStorageBuffersPerShaderStage',
    'maxComputeWorkgroupStorageSize',
    'maxComputeInvocationsPerWorkgroup',
    'maxComputeWorkgroupSizeX',
    'maxComputeWorkgroupSizeY',
    'maxComputeWorkgroupsPerDimension',
  ] as const;
  return adapter.requestDevice({
    requiredLimits: Object.fromEntries(wanted.map((name) => [name, adapter.limits[name]])),
  });
}
