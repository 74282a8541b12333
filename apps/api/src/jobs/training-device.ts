import { clamp } from '@lobscope/market/arithmetic';
import type { BackendChoice } from '@lobscope/ml/engine/backend';
import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { backendEnvironment, gpuEnvironment } from '@lobscope/ml/engine/environment';
import type { Gpu } from '../../../../bin/launcher/nvidia.mjs';
import type { Device } from './seating.js';
import { Trainer } from './trainer.js';

/** For CUDA's context and libraries. */
const RESERVED_MIB = 1024;
const MIB_PER_RUN = 2048;
/** A process's runs share one CUDA stream, and each holds its stock in the host's memory too. */
const MOST_RUNS = 4;

export function runsThatFit({ memoryMiB }: Gpu): number {
  return clamp(Math.floor(((memoryMiB ?? 0) - RESERVED_MIB) / MIB_PER_RUN), 1, MOST_RUNS);
}

/** An NVIDIA GPU with its trainer process, or the processor with one for each backend. They start when needed. */
export class TrainingDevice implements Device {
  private readonly trainers = new Map<BackendRequest, Trainer>();
  private automatic: BackendRequest | undefined;

  constructor(
    readonly capacity: number,
    readonly gpu?: Gpu,
  ) {}

  trainerFor(request: BackendRequest): Trainer {
    const backend = this.gpu || request === this.automatic ? 'auto' : request;
    if (!this.trainers.get(backend)?.isAlive) {
      const environment = { ...backendEnvironment(backend), ...gpuEnvironment(this.gpu) };
      // `lobscope doctor` tries even a device that takes no runs.
      this.trainers.set(backend, new Trainer(Math.max(1, this.capacity), environment));
    }
    return this.trainers.get(backend)!;
  }

  /** Starts its best backend in some threads, and says what that is. */
  async warmUp(threads: number, signal: AbortSignal): Promise<BackendChoice> {
    signal.throwIfAborted();
    const task = { name: 'warmUp', input: null, backend: this.gpu ? 'cuda' : 'auto' } as const;
    const trainer = this.trainerFor('auto');
    const [choice] = await Promise.all(Array.from({ length: threads }, () => trainer.perform(task, [], signal)));
    this.automatic = choice.name;
    return choice;
  }

  async reset(): Promise<void> {
    await Promise.all([...this.trainers.values()].map((trainer) => trainer.stop()));
  }
}
