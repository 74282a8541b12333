import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseOutage } from '../errors.js';
import { rowIdOf } from '../jobs/row-jobs.js';
import type { Executor, RunQueue, TakenJob } from '../jobs/run-queue.js';
import { log } from '../log.js';

const MOST_CRASHES = 3;
const RETRY_MS = 1000;

/**
 * Does a job, and then ends it or gives it back. Only a crash counts against it: not a stop, and not an outage, which
 * it waits out. It never rejects.
 */
export async function seeJobThrough(
  job: TakenJob,
  { queue, executor }: { queue: RunQueue; executor: Executor },
  { stopping, takenAway }: Record<'stopping' | 'takenAway', AbortSignal>,
): Promise<void> {
  const id = rowIdOf(job.work);
  const interruption = AbortSignal.any([stopping, takenAway]);
  const pause = (): Promise<unknown> => sleep(RETRY_MS, null, { signal: stopping }).catch(() => undefined);

  let settle = (): Promise<void> => queue.giveBack(job);
  try {
    if ((await executor.execute(id, interruption)) === 'ended') settle = () => queue.end(job);
  } catch (err) {
    if (isDatabaseOutage(err)) {
      await pause();
    } else if (!interruption.aborted) {
      const crashes = (job.setbacks.crashes ?? 0) + 1;
      log.warn({ err, ...job.work, crashes }, 'A job crashed');
      settle = async () => {
        if (crashes < MOST_CRASHES) return queue.giveBack(job, { ...job.setbacks, crashes });
        const reason = `The training process stopped unexpectedly ${crashes} times, which often means that the machine ran out of memory.`;
        await queue.fail(job, reason);
        executor.cleanUp?.();
      };
    }
  }

  do {
    try {
      return await settle();
    } catch (err) {
      // The server takes back a job that has gone silent.
      if (!isDatabaseOutage(err)) return log.error({ err, ...job.work }, 'A job could not be given back');
      await pause();
    }
  } while (!stopping.aborted);
}
