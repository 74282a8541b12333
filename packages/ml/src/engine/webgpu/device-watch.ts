import { InputError } from '@lobscope/market/errors';

const FILTERS = ['validation', 'internal', 'out-of-memory'] as const;

export const MEMORY_CURE = 'Lower the batch size or stretch length, train fewer runs at once, or use the cpu backend.';

function explain(error: GPUError): InputError {
  if (error instanceof GPUOutOfMemoryError) {
    // `exhaustedMemory` knows this code, so the run is tried again with the GPU to itself.
    return new InputError(`The GPU ran out of memory (OUT_OF_DEVICE_MEMORY). ${MEMORY_CURE}`, { cause: error });
  }
  const cause = error.message.trim().split('\n')[0];
  return new InputError(`WebGPU refused a computation (${cause}). Update the GPU's driver, or use another backend.`, {
    cause: error,
  });
}

/**
 * WebGPU throws nothing when work fails. It skips that work, and buffers keep their zeros or older values. This gathers
 * such failures, and keeps the first for good.
 */
export class DeviceWatch {
  private failure?: InputError;
  private lastCheck: Promise<unknown> = Promise.resolve();

  constructor(private readonly device: GPUDevice) {
    this.openScopes();
    void device.lost.then(({ message }) => {
      const cure = 'Its driver may have been reset or run out of memory. Try again, or use another backend.';
      this.fail(new InputError(`The WebGPU device was lost (${message.trim().split('\n')[0]}). ${cure}`));
    });
  }

  /** Returns the first failure, which caused any later one. The device's memory goes back to other runs at once. */
  fail(error: InputError): InputError {
    if (!this.failure) this.device.destroy();
    return (this.failure ??= error);
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure;
  }

  /** Rejects if anything that the device was given before this call has failed. */
  async check(): Promise<void> {
    this.throwIfFailed();
    // The last scope to open closes first. So a lack of memory comes before the invalid uses that follow from it.
    const reports = Promise.all(FILTERS.map(() => this.device.popErrorScope()));
    this.openScopes();
    await (this.lastCheck = Promise.all([reports, this.lastCheck]).then(([errors]) => {
      for (const error of errors) if (error) this.fail(explain(error));
    }));
    this.throwIfFailed();
  }

  private openScopes(): void {
    for (const filter of FILTERS) this.device.pushErrorScope(filter);
  }
}
