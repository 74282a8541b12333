import type { Status } from '../generated/enums.js';

export const UNFINISHED: Status[] = ['queued', 'running'];

/** Of work in parts. Once all have ended, it has failed if any did, and else is cancelled if any was. */
export function overallStatus(statuses: readonly Status[]): Status {
  if (statuses.every((status) => status === 'queued')) return 'queued';
  if (!statuses.every(isFinal)) return 'running';
  return (['failed', 'cancelled'] as const).find((status) => statuses.includes(status)) ?? 'finished';
}

/** A status may come more than once. */
export function sumByStatus(tallies: readonly (readonly [Status, number])[]): Record<Status | 'total', number> {
  const counts = { total: 0, queued: 0, running: 0, finished: 0, failed: 0, cancelled: 0 };
  for (const [status, count] of tallies) {
    counts[status] += count;
    counts.total += count;
  }
  return counts;
}

export function isFinal(status: Status): boolean {
  return !UNFINISHED.includes(status);
}
