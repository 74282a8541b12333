import type { Status } from '../generated/enums.js';

export const UNFINISHED: Status[] = ['queued', 'running'];

/** Of work in parts. Once all have ended, it has failed if any did, and else is cancelled if any was. */
export function overallStatus(statuses: readonly Status[]): Status {
  if (statuses.every((status) => status === 'queued')) return 'queued';
  if (!statuses.every(isFinal)) return 'running';
  return (['failed', 'cancelled'] as const).find((status) => statuses.includes(status)) ?? 'finished';
}

export function isFinal(status: Status): boolean {
  return !UNFINISHED.includes(status);
}
