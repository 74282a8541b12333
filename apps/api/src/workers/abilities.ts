import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { cpus } from 'node:os';
import { Refusal } from '../errors.js';
import type { Trainers } from '../jobs/trainers.js';

const NO_GPU = 'The cuda backend is not available. The machine has no NVIDIA GPU that works; see `lobscope doctor`.';

export type Place = 'gpu' | 'processor';

/** Null for a backend that works, and else the reason. One that has not been tried is left out. */
export type Verdicts = Partial<Record<BackendRequest, string | null>>;

/** What a worker can do. */
export interface Abilities {
  readonly devices: readonly { readonly name: string; readonly place: Place; readonly seats: number }[];
  readonly verdicts: Verdicts;
  placeOf(backend: BackendRequest): Place;
  /** Adds the backend's verdict. */
  tryOut(backend: BackendRequest): Promise<void>;
}

/** A backend is tried when a job first wants it, so that an idle worker need hold no memory. */
export class MachineAbilities implements Abilities {
  readonly verdicts: Verdicts;
  private readonly processorName = cpus()[0]?.model.trim() || 'CPU';

  constructor(private readonly trainers: Trainers) {
    this.verdicts = trainers.gpus.length > 0 ? {} : { auto: null, cuda: NO_GPU };
  }

  get devices(): Abilities['devices'] {
    const { processor, usableGpus } = this.trainers;
    return [...usableGpus, processor]
      .filter(({ capacity }) => capacity > 0)
      .map(({ gpu, capacity }) => ({
        name: gpu?.name ?? this.processorName,
        place: gpu ? 'gpu' : 'processor',
        seats: capacity,
      }));
  }

  placeOf(backend: BackendRequest): Place {
    return backend === 'cuda' || (backend === 'auto' && this.trainers.usableGpus.length > 0) ? 'gpu' : 'processor';
  }

  async tryOut(backend: BackendRequest): Promise<void> {
    if (backend === 'auto' || backend === 'cuda') {
      const [{ gpu }] = await this.trainers.devicesFor(backend);
      Object.assign(this.verdicts, { auto: null, cuda: gpu ? null : NO_GPU });
    } else {
      // A crash says nothing about the backend. If it comes again, the run reports it.
      this.verdicts[backend] = await this.trainers.start(backend).then(
        () => null,
        (error: unknown) => (error instanceof Refusal && error.code === 'BAD_USER_INPUT' ? error.message : null),
      );
    }
  }
}
