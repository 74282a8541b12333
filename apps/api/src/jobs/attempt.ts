import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { isDatabaseOutage, toFailure } from '../errors.js';
import type { Seat } from './seating.js';
import { OutOfMemory, TrainerCrash, type Trainer } from './trainer.js';
import type { TrainingDevice } from './training-device.js';
import type { Trainers } from './trainers.js';

export type Outcome = 'ended' | 'interrupted';

/** The rows of a job, while one attempt owns them. */
export interface Claim extends Disposable {
  /** Aborted once they are cancelled, or a later attempt has them. */
  readonly lost: AbortSignal;
  work(trainer: Trainer, signal: AbortSignal): Promise<void>;
  requeue(): Promise<void>;
  fail(message: string): Promise<unknown>;
}

/**
 * Waits for a place on a device, and only then claims the job, so that one that waits shows as queued. Rejects where
 * another attempt may go better: after a crash, or an outage of the database.
 */
export async function attemptJob(
  trainers: Trainers,
  backend: BackendRequest,
  interruption: AbortSignal,
  claimRows: () => Promise<Claim | undefined>,
): Promise<Outcome> {
  for (let exhausted: TrainingDevice | undefined; ;) {
    using seat = await trainers.seat(backend, interruption, exhausted).catch((error: unknown) => {
      if (interruption.aborted) return undefined;
      throw error;
    });
    if (!seat) return 'interrupted';
    using claim = await claimRows();
    if (!claim) return 'ended';
    try {
      await claim.work(seat.device.trainerFor(backend), AbortSignal.any([claim.lost, interruption]));
      return 'ended';
    } catch (error) {
      if (isDatabaseOutage(error)) throw error;
      const isGpuFull = error instanceof OutOfMemory && error.memory === 'gpu';
      if (isGpuFull) seat.spoil();
      if (claim.lost.aborted) return 'ended';
      const triesAlone = isGpuFull && mayFitAlone(seat, trainers);
      if (!interruption.aborted && !triesAlone && !(error instanceof TrainerCrash)) {
        await claim.fail(toFailure(error).message);
        return 'ended';
      }
      await claim.requeue();
      if (claim.lost.aborted) return 'ended';
      if (interruption.aborted) return 'interrupted';
      if (!triesAlone) throw error;
      exhausted = seat.device;
    }
  }
}

/** The run that meets a full GPU need not be the one that filled it. */
function mayFitAlone({ wasShared, device }: Seat<TrainingDevice>, trainers: Trainers): boolean {
  return wasShared || trainers.roomiest(device) !== device;
}
