import { Random } from '@lobscope/market/random';
import { execFile } from 'node:child_process';
import { mkdtemp, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Latents } from './detector.js';

const OUTLIER_EVERY = 10;

export interface Shape {
  readonly fittedRows: number;
  readonly scoredRows: number;
  readonly width: number;
  /** Rows of length one around so many centres. With none, rows are plain Gaussian. */
  readonly clusters: number;
  readonly noise: number;
  /** Outliers have this many times the noise. */
  readonly outlierFactor: number;
}

export interface Sample {
  readonly fitted: Latents;
  readonly scored: Latents;
}

/** Every tenth scored row is an outlier. */
export function plantOutliers(shape: Shape): Sample {
  const { width, clusters, noise, outlierFactor } = shape;
  const random = new Random('planted outliers');
  const centres = Array.from({ length: clusters }, () => Array.from({ length: width }, () => random.normal()));
  function draw(count: number, factor: number): Latents {
    const values = new Float32Array(count * width);
    for (let row = 0; row < count; row++) {
      const size = row % OUTLIER_EVERY === 0 ? noise * factor : noise;
      const centre = clusters ? centres[random.below(clusters)] : new Array<number>(width).fill(0);
      const point = centre.map((value) => value + size * random.normal());
      const length = clusters ? Math.hypot(...point) : 1;
      values.set(
        point.map((value) => value / length),
        row * width,
      );
    }
    return { values, width };
  }
  return { fitted: draw(shape.fittedRows, 1), scored: draw(shape.scoredRows, outlierFactor) };
}

/** The chance that a planted outlier scores above a normal row. A tie counts half. */
export function plantedAuroc(scores: Iterable<number>): number {
  const [outliers, normal] = [true, false].map((wanted) =>
    Float64Array.from([...scores].filter((_, row) => (row % OUTLIER_EVERY === 0) === wanted)).sort(),
  );
  let [below, notAbove, wins] = [0, 0, 0];
  for (const score of outliers) {
    while (normal[below] < score) below++;
    while (normal[notAbove] <= score) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return wins / outliers.length / normal.length;
}

export interface TimedScores {
  readonly fitSeconds: number;
  readonly scoreSeconds: number;
  readonly scores: number[];
}

interface Job {
  readonly name: string;
  readonly nu: number;
  readonly seeds: number[];
}

/** Gives the arguments of a program that keeps the contract of bench/peers/sklearn_detectors.py. */
async function writeJob(parent: string, { fitted, scored }: Sample, job: Job): Promise<string[]> {
  const folder = await mkdtemp(join(parent, 'job-'));
  await writeFile(join(folder, 'fitted'), fitted.values);
  await writeFile(join(folder, 'scored'), scored.values);
  return [folder, job.name, fitted.width, job.nu, ...job.seeds].map(String);
}

export async function runProgram(
  [program, ...options]: string[],
  sample: Sample,
  job: Job,
  env = process.env,
): Promise<TimedScores[]> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-latents-'));
  const settings = await writeJob(folder.path, sample, job);
  const { stdout } = await promisify(execFile)(program, [...options, ...settings], { env, maxBuffer: Infinity });
  return JSON.parse(stdout) as TimedScores[];
}

export const SCIKIT_LEARN = [
  process.env.LOBSCOPE_PYTHON ?? 'python3',
  join(import.meta.dirname, '../../../../../bench/peers/sklearn_detectors.py'),
];

/** All in one process, since importing scikit-learn takes longer than a small job. */
export async function runScikitLearn(jobs: (Job & { sample: Sample })[]): Promise<TimedScores[][]> {
  const [python, script] = SCIKIT_LEARN;
  await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-latents-'));
  const calls = await Promise.all(jobs.map(async (job) => [script, ...(await writeJob(folder.path, job.sample, job))]));
  const runEach = 'import json, runpy, sys\nfor sys.argv in json.loads(sys.argv[1]): runpy.run_path(sys.argv[0])';
  const { stdout } = await promisify(execFile)(python, ['-c', runEach, JSON.stringify(calls)], { maxBuffer: Infinity });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as TimedScores[]);
}
