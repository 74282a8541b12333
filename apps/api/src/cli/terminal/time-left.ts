/** A pace measured over less than this is mostly noise. */
const LEAST_MEASURED_MS = 2000;

export function formatDuration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Estimates from the mean pace since the work was first seen to move, so time in a queue does not count. */
export class TimeLeft {
  private share: number | undefined;
  private start: { readonly share: number; readonly atMs: number } | undefined;

  record(share: number, nowMs: number): void {
    if (this.share !== undefined && share > this.share) this.start ??= { share, atMs: nowMs };
    // Work that was lost in a restart is done again.
    if (this.start && share < this.start.share) this.start = undefined;
    this.share = share;
  }

  seconds(nowMs: number): number | undefined {
    const { start, share = 0 } = this;
    if (!start || share <= start.share || share >= 1 || nowMs - start.atMs < LEAST_MEASURED_MS) return undefined;
    return (((nowMs - start.atMs) / 1000) * (1 - share)) / (share - start.share);
  }
}
