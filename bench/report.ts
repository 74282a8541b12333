import { existsSync } from 'node:fs';
import { join } from 'node:path';

export const ASHARE_SYMBOLS = ['CN3', 'CN7', 'CN8', 'CN9'];

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

/** Prints a figure beside its target. A miss fails the benchmark. */
export function reportTarget(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target}; ${isMet ? 'met' : 'MISSED'})`);
  if (!isMet) process.exitCode = 1;
}

/** Real books, or nothing, with a notice, where they are not to hand. */
function realFiles(folder: string, names: string[]): string[] {
  const paths = names.map((name) => join(process.env.LOBSCOPE_TEST_DATA ?? '', folder, name));
  if (paths.every((path) => existsSync(path))) return paths;
  console.log(`Skipped the real books: LOBSCOPE_TEST_DATA does not name a folder with ${folder}/ in it.`);
  return [];
}

export function ashareFiles(): string[] {
  return realFiles(
    'ashare',
    ASHARE_SYMBOLS.map((symbol) => `${symbol}.csv.gz`),
  );
}

export function amznFiles(): string[] {
  return realFiles(
    'lobster',
    ['message', 'orderbook'].map((kind) => `AMZN_2012-06-21_34200000_57600000_${kind}_10.csv.gz`),
  );
}
