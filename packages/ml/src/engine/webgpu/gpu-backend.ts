import { InputError } from '@lobscope/market/errors';
import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { DeviceWatch, MEMORY_CURE } from './device-watch.js';

const MEGABYTE = 2 ** 20;
const SPARE_BYTES_ALWAYS_ALLOWED = 64 * MEGABYTE;
const IDLE_MS = 2000;

export interface Uniform {
  readonly type: 'uint32' | 'float32';
  readonly data: [number];
}

/** What the package keeps private, which is why its version is pinned. */
interface Internals {
  commandEncoder: GPUCommandEncoder | null;
  computePassEncoder: GPUComputePassEncoder | null;
  dispatchCountInPass: number;
  readonly commandQueueOwnedIds: WeakSet<object>;
  readonly bufferManager: { readonly freeBuffers: Map<string, GPUBuffer[]>; numBytesAllocated: number };
  makeUniforms(uniforms: Uniform[]): GPUBufferBinding;
}

/** tfjs's WebGPU backend, made to report failures, give memory back, and run shaders that write several tensors. */
export class GpuBackend extends WebGPUBackend {
  private readonly watch: DeviceWatch;
  private readonly pipelines = new Map<string, GPUComputePipeline>();
  private readonly idleTimer = setTimeout(() => this.rest(), IDLE_MS).unref();
  private peakBytes = 0;

  constructor(device: GPUDevice, info: GPUAdapterInfo) {
    super(device, info);
    this.watch = new DeviceWatch(device);
  }

  private get internals(): Internals {
    return this as unknown as Internals;
  }

  /** Binds the tensors in order, and then the uniforms. */
  dispatch(source: string, tensors: readonly tf.TensorInfo[], uniforms: Uniform[], grid: [number, number]): void {
    const { device, internals } = this;
    const buffers = tensors.map(({ dataId }) => {
      this.uploadToGPU(dataId);
      internals.commandQueueOwnedIds.add(dataId);
      return { buffer: this.tensorMap.get(dataId).resource as GPUBuffer };
    });
    const pipeline = this.pipelineOf(source);
    const entries = [...buffers, internals.makeUniforms(uniforms)].map((resource, binding) => ({ binding, resource }));
    this.ensureCommandEncoderReady();
    const pass = (internals.computePassEncoder ??= internals.commandEncoder!.beginComputePass());
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(...grid);
    if (++internals.dispatchCountInPass >= tf.env().getNumber('WEBGPU_DEFERRED_SUBMIT_BATCH_SIZE')) this.flush();
  }

  /** Whether the device can take another run. */
  async isSound(): Promise<boolean> {
    const probe = this.device.createBuffer({ size: 4, usage: GPUBufferUsage.COPY_SRC });
    const [outcome] = await Promise.allSettled([this.getBufferData(probe)]);
    probe.destroy();
    return outcome.status === 'fulfilled';
  }

  /** Every tensor of every dispatch passes through here. */
  override uploadToGPU(dataId: object): void {
    this.watch.throwIfFailed();
    const data = this.tensorMap.get(dataId);
    const { resource, shape, dtype, values } = data;
    if (resource) return;
    const { maxBufferSize, maxStorageBufferBindingSize } = this.device.limits;
    const [bytes, limit] = [4 * tf.util.sizeFromShape(shape), Math.min(maxBufferSize, maxStorageBufferBindingSize)];
    if (bytes > limit) {
      const sizes = `${Math.ceil(bytes / MEGABYTE)} MB, and this GPU's memory holds ${Math.floor(limit / MEGABYTE)} MB`;
      throw this.watch.fail(new InputError(`One tensor needs ${sizes} at most in one piece. ${MEMORY_CURE}`));
    }
    // tfjs would make a staging buffer for each upload. The queue's own write lands ahead of any dispatch that is not
    // yet submitted, which is safe, since a buffer is not reused until those that bind it have been.
    Object.assign(data, { values: null });
    super.uploadToGPU(dataId);
    if (!values) return;
    // On the host, booleans are bytes.
    const Words = dtype === 'float32' ? Float32Array : Int32Array;
    const words = values instanceof Words ? values : new Words(values as Uint8Array);
    this.queue.writeBuffer(data.resource as GPUBuffer, 0, words);
  }

  /** Every value that leaves the device passes through here. */
  override async getBufferData(buffer: GPUBuffer): Promise<ArrayBuffer> {
    this.watch.throwIfFailed();
    const [data] = await Promise.allSettled([super.getBufferData(buffer), this.watch.check()]);
    this.watch.throwIfFailed();
    if (data.status === 'fulfilled') return data.value;
    const message = 'The WebGPU device was lost while a result was read. Try again, or use another backend.';
    throw this.watch.fail(new InputError(message, { cause: data.reason }));
  }

  /** A few stock kernels would compute in JavaScript on what they read this way. */
  override readSync(dataId: object): tf.backend_util.BackendValues {
    if (!this.tensorMap.get(dataId).values) throw new Error('A tensor on a WebGPU device must be read with `await`.');
    return super.readSync(dataId);
  }

  override submitQueue(): void {
    const { bufferManager } = this;
    this.peakBytes = Math.max(this.peakBytes, bufferManager.numBytesUsed);
    super.submitQueue();
    // tfjs keeps freed buffers for ever, by exact size, so shapes that change with each step would fill any GPU.
    const spareBytes = bufferManager.numBytesAllocated - bufferManager.numBytesUsed;
    if (spareBytes > 2 * this.peakBytes + SPARE_BYTES_ALWAYS_ALLOWED) this.destroySpareBuffers();
    this.idleTimer.refresh();
  }

  override dispose(): void {
    clearTimeout(this.idleTimer);
    super.dispose();
    this.device.destroy();
  }

  private pipelineOf(code: string): GPUComputePipeline {
    let pipeline = this.pipelines.get(code);
    if (!pipeline) {
      const module = this.device.createShaderModule({ code });
      pipeline = this.device.createComputePipeline({ layout: 'auto', compute: { module, entryPoint: 'main' } });
      this.pipelines.set(code, pipeline);
    }
    return pipeline;
  }

  private flush(): void {
    this.endComputePassEncoder();
    if (this.internals.commandEncoder) this.submitQueue();
  }

  /** A thread between runs leaves the GPU's memory to the others. */
  private rest(): void {
    this.flush();
    this.destroySpareBuffers();
    this.peakBytes = 0;
  }

  private destroySpareBuffers(): void {
    const { bufferManager } = this.internals;
    for (const buffers of bufferManager.freeBuffers.values()) {
      for (const buffer of buffers.splice(0)) {
        bufferManager.numBytesAllocated -= buffer.size;
        buffer.destroy();
      }
    }
  }
}
