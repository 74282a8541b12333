import { sum } from '@lobscope/market/arithmetic';

/** How long some jobs take where so many can train at once. */
export function secondsOnSeats(jobSeconds: readonly number[], seats: number): number {
  return Math.max(...jobSeconds, sum(jobSeconds) / seats);
}
