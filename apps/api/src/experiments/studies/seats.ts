/** How long some jobs take where so many can train at once. */
export function secondsOnSeats(jobSeconds: readonly number[], seats: number): number {
  return Math.max(...jobSeconds, jobSeconds.reduce((sum, each) => sum + each, 0) / seats);
}
