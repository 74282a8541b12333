import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Gpu } from '../../../../bin/launcher/nvidia.mjs';
import type { Configuration } from '../configuration.js';
import { log } from '../log.js';
import { Seating, type Seat } from './seating.js';
import { OutOfMemory } from './trainer.js';
import { runsThatFit, TrainingDevice } from './training-device.js';

/** The machine's devices, and which of them each job trains on. */
export class Trainers implements AsyncDisposable {
  readonly processor: TrainingDevice;
  readonly gpus: readonly TrainingDevice[];
  /** All of them, until they have been checked. */
  usableGpus: readonly TrainingDevice[];
  private readonly seating = new Seating<TrainingDevice>();
  private readonly stopping = new AbortController();
  private checked: Promise<void> | undefined;

  constructor(gpus: readonly Gpu[], settings: Pick<Configuration, 'trainingThreads' | 'runsPerGpu'>) {
    this.processor = new TrainingDevice(settings.trainingThreads);
    this.gpus = gpus.map((gpu) => new TrainingDevice(settings.runsPerGpu ?? runsThatFit(gpu), gpu));
    this.usableGpus = this.gpus;
  }

  /** Loads a backend of the processor's, or rejects with why it cannot. */
  async start(backend: BackendRequest): Promise<void> {
    const { signal } = this.stopping;
    signal.throwIfAborted();
    await this.processor.trainerFor(backend).perform({ name: 'warmUp', input: null, backend }, [], signal);
  }

  /** A job that ran out of memory on a device gets the roomiest one like it to itself. */
  async seat(backend: BackendRequest, signal: AbortSignal, exhausted?: TrainingDevice): Promise<Seat<TrainingDevice>> {
    if (exhausted) return this.seating.take([this.roomiest(exhausted)], signal, true);
    return this.seating.take(await this.devicesFor(backend), signal);
  }

  roomiest(like: TrainingDevice): TrainingDevice {
    const memoryOf = ({ gpu }: TrainingDevice): number => gpu?.memoryMiB ?? 0;
    return like.gpu ? this.usableGpus.reduce((a, b) => (memoryOf(b) > memoryOf(a) ? b : a), like) : like;
  }

  /** One thread first, so that a run launched at once does not wait for them all. */
  async warmUp(): Promise<void> {
    const { signal } = this.stopping;
    try {
      for (const device of await this.devicesFor('auto')) {
        await device.warmUp(1, signal);
        await device.warmUp(device.capacity, signal);
      }
    } catch {
      // The first run meets the same fault, and reports it.
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.processor, ...this.gpus].map((device) => device.reset()));
  }

  /** Checks the GPUs the first time that they are wanted. Where none works, it gives the processor. */
  async devicesFor(backend: BackendRequest): Promise<readonly TrainingDevice[]> {
    if (backend !== 'auto' && backend !== 'cuda') return [this.processor];
    await (this.checked ??= this.checkGpus());
    return this.usableGpus.length > 0 ? this.usableGpus : [this.processor];
  }

  private async checkGpus(): Promise<void> {
    const { signal } = this.stopping;
    const works = async (device: TrainingDevice): Promise<boolean> => {
      try {
        await device.warmUp(1, signal);
        return true;
      } catch (error) {
        await device.reset();
        // Another program may fill it only for now.
        if (error instanceof OutOfMemory) return true;
        if (!signal.aborted) log.warn(`Not training on the ${device.gpu?.name}. ${(error as Error).message}`);
        return false;
      }
    };
    const verdicts = await Promise.all(this.gpus.map(works));
    this.usableGpus = this.gpus.filter((_, at) => verdicts[at]);
  }
}
