import { setTimeout as sleep } from 'node:timers/promises';
import type { Product } from './product.js';
import { outputOf } from './programs.js';
import { reportTarget, whole } from './report.js';

export interface Load<Result> {
  readonly result: Result;
  readonly seconds: number;
  /** Of the server and its children together, above what they held at the start. */
  readonly addedMegabytes: number;
  readonly megabytes: number[];
  readonly answerMs: number[];
}

async function residentMegabytes(pid: number): Promise<number> {
  const listing = await outputOf(['ps', '-A', '-o', 'pid=,ppid=,rss=']);
  const rows = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return rows.reduce(
    (sum, [own, parent, kibibytes]) => sum + (own === pid || parent === pid ? kibibytes * 1024e-6 : 0),
    0,
  );
}

/** Does the work while asking the API for its stocks and sampling the server's memory, ten times a second each. */
export async function watchServer<Result>(product: Product, work: () => Promise<Result>): Promise<Load<Result>> {
  const ask = (): Promise<unknown> => product.graphql('{ stocks { symbol ticks } }');
  await ask();
  const startMegabytes = await residentMegabytes(product.server.pid);
  const megabytes = [startMegabytes];
  const answerMs: number[] = [];
  let isWorking = true;
  const repeat = async (sample: () => Promise<void>): Promise<void> => {
    while (isWorking) await Promise.all([sample(), sleep(100)]);
  };
  const samplers = [
    repeat(async () => void megabytes.push(await residentMegabytes(product.server.pid))),
    repeat(async () => {
      const askedAtMs = performance.now();
      await ask();
      answerMs.push(performance.now() - askedAtMs);
    }),
  ];
  const startMs = performance.now();
  const result = await work().finally(() => (isWorking = false));
  const seconds = (performance.now() - startMs) / 1000;
  await Promise.all(samplers);
  return { result, seconds, megabytes, addedMegabytes: Math.max(...megabytes) - startMegabytes, answerMs };
}

/** Caches fill in the first quarter of the time, so the last is held to the second. */
export function reportFlatMemory(megabytes: readonly number[]): void {
  const quarter = megabytes.length / 4;
  const peaks = [0, 1, 2, 3].map((at) => Math.max(...megabytes.slice(at * quarter, (at + 1) * quarter)));
  reportTarget(
    `Peak memory in each quarter: ${peaks.map(whole).join(', ')} MB`,
    'the last within 10% of the second',
    peaks[3] < 1.1 * peaks[1],
  );
}
