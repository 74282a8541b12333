import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { WorkerRow } from './presence.js';

/** How long a worker that could do a job is expected back, as after a reboot. */
const RETURN_SECONDS = 3600;

interface Stranding {
  /** Whether the workers that are there refuse it, and no other is expected. */
  readonly isHopeless: boolean;
  readonly reason: string;
}

/**
 * Why jobs for this backend cannot start, or nothing where a worker may take them. A worker's silence counts only for
 * the `steadySeconds` since the database was last away.
 */
export function strandingOf(
  backend: BackendRequest,
  all: readonly WorkerRow[],
  steadySeconds = Infinity,
): Stranding | undefined {
  const workers = all.filter(({ devices }) => devices.length > 0);
  const online = workers.filter(({ state }) => state === 'online');
  if (online.some(({ verdicts }) => !verdicts[backend])) return undefined;
  const expected = workers.find(
    (each) => each.verdicts[backend] === null && Math.min(each.silentSeconds, steadySeconds) < RETURN_SECONDS,
  );
  if (online.length === 0) {
    return { isHopeless: false, reason: 'No worker is online. Start one with `lobscope worker`.' };
  }
  if (expected) {
    return { isHopeless: false, reason: `No worker that is online can run ${backend}. ${expected.name} could.` };
  }
  return { isHopeless: true, reason: `No worker can run this. On ${online[0].name}: ${online[0].verdicts[backend]}` };
}
