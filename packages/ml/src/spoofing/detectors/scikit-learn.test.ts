import { beforeAll, describe, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { plantedAuroc, plantOutliers, runScikitLearn } from './comparison.fixture.js';
import { detectorEntry } from './registry.js';
import { pickRows } from './rows.js';

const SHAPE = { fittedRows: 1500, scoredRows: 2000, width: 32, clusters: 3, noise: 0.3, outlierFactor: 1.6 };
const clustered = plantOutliers(SHAPE);
const SAMPLES = {
  clustered,
  tight: plantOutliers({ ...SHAPE, clusters: 1, noise: 0.01 }),
  repeated: {
    ...clustered,
    fitted: pickRows(
      clustered.fitted,
      Array.from({ length: 1500 }, (_, row) => row % 60),
    ),
  },
  wide: plantOutliers({ ...SHAPE, fittedRows: 700, scoredRows: 500, width: 825, clusters: 0, outlierFactor: 1.05 }),
};

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

// The two sides draw different random numbers, so they are compared on average.
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

const jobOf = (name, rows, nu, seeds = SEEDS) => ({ name, rows, sample: SAMPLES[rows], nu, seeds });
const EXACT = [
  jobOf('oc-svm', 'clustered', 0.5, [1]),
  jobOf('oc-svm', 'clustered', 0.01, [1]),
  jobOf('oc-svm', 'tight', 0.1, [1]),
  jobOf('oc-svm', 'repeated', 0.2, [1]),
  jobOf('oc-svm', 'wide', 0.1, [1]),
];
const NYSTROEM = [0.5, 0.05].map((nu) => jobOf('oc-svm-nystroem', 'clustered', nu));
const FORESTS = ['clustered', 'repeated'].map((rows) => jobOf('isolation-forest', rows, 0.5));
const JOBS = [...EXACT, ...NYSTROEM, ...FORESTS];

describe.skipIf(!process.env.LOBSCOPE_PYTHON)('beside scikit-learn', () => {
  let references;
  beforeAll(async () => {
    [references] = await Promise.all([runScikitLearn(JOBS), useBackend('cpu')]);
  });

  async function scoreBoth(job) {
    const { name, sample, nu, seeds } = job;
    const { detector } = await detectorEntry(name).load();
    const ours = [];
    for (const seed of seeds) {
      const state = await detector.fit(sample.fitted, { nu, seed, signal: new AbortController().signal });
      ours.push([...(await detector.score(state, sample.scored))]);
    }
    return [ours, references[JOBS.indexOf(job)].map(({ scores }) => scores)];
  }

  test.each(EXACT)('the exact SVM has its decision values on $rows rows with nu $nu', async (job) => {
    const [[ours], [theirs]] = await scoreBoth(job);
    // Each solver may stop 0.001 from the optimum.
    expect(Math.max(...ours.map((score, row) => Math.abs(score - theirs[row])))).toBeLessThan(0.003);
    expect(Math.abs(plantedAuroc(ours) - plantedAuroc(theirs))).toBeLessThan(0.01);
  });

  test.each(NYSTROEM)('the Nystroem SVM has its AUROC, and as many rows outside, with nu $nu', async (job) => {
    const sides = await scoreBoth(job);
    const [ours, theirs] = sides.map((runs) => mean(runs.map(plantedAuroc)));
    expect(theirs).toBeLessThan(0.99);
    expect(Math.abs(ours - theirs)).toBeLessThan(0.01);
    const [outside, theirOutside] = sides.map((runs) => mean(runs.flat().map((score) => +(score > 0))));
    expect(Math.abs(outside - theirOutside)).toBeLessThan(0.02);
  });

  test.each(FORESTS)('Isolation Forest has its AUROC and scores on $rows rows', async (job) => {
    const sides = await scoreBoth(job);
    const [ours, theirs] = sides.map((runs) => mean(runs.map(plantedAuroc)));
    expect(theirs).toBeLessThan(0.99);
    expect(Math.abs(ours - theirs)).toBeLessThan(0.01);
    const [rows, theirRows] = sides.map((runs) => runs[0].map((_, row) => mean(runs.map((scores) => scores[row]))));
    expect(mean(rows.map((score, row) => Math.abs(score - theirRows[row])))).toBeLessThan(0.005);
  });
});
