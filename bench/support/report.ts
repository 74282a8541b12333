import { formatCount } from '@lobscope/market/wording';

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function whole(value: number): string {
  return formatCount(Math.round(value));
}

/** Prints a figure beside its target. A miss fails the benchmark. */
export function reportTarget(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target}; ${isMet ? 'met' : 'MISSED'})`);
  if (!isMet) process.exitCode = 1;
}
