import { beforeAll, describe, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { plantedAuroc, plantOutliers, runProgram, SCIKIT_LEARN } from './comparison.fixture.js';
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

async function scoreBoth(name, sample, nu, seeds) {
  const { detector } = await detectorEntry(name).load();
  const ours = [];
  for (const seed of seeds) {
    const state = await detector.fit(sample.fitted, { nu, seed, signal: new AbortController().signal });
    ours.push([...(await detector.score(state, sample.scored))]);
  }
  return [ours, (await runProgram(SCIKIT_LEARN, sample, { name, nu, seeds })).map(({ scores }) => scores)];
}

describe.skipIf(!process.env.LOBSCOPE_PYTHON)('beside scikit-learn', () => {
  beforeAll(() => useBackend('cpu').then(() => {}));

  test.each([
    ['clustered', 0.5],
    ['clustered', 0.01],
    ['tight', 0.1],
    ['repeated', 0.2],
    ['wide', 0.1],
  ])('the exact SVM has its decision values on %s rows with nu %d', async (sample, nu) => {
    const [[ours], [theirs]] = await scoreBoth('oc-svm', SAMPLES[sample], nu, [1]);
    // Each solver may stop 0.001 from the optimum.
    expect(Math.max(...ours.map((score, row) => Math.abs(score - theirs[row])))).toBeLessThan(0.003);
    expect(Math.abs(plantedAuroc(ours) - plantedAuroc(theirs))).toBeLessThan(0.01);
  });

  // The two sides draw different random numbers, so they are compared on average.
  const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

  test.each([0.5, 0.05])('the Nystroem SVM has its AUROC, and as many rows outside, with nu %d', async (nu) => {
    const sides = await scoreBoth('oc-svm-nystroem', clustered, nu, SEEDS);
    const [ours, theirs] = sides.map((runs) => mean(runs.map(plantedAuroc)));
    expect(theirs).toBeLessThan(0.99);
    expect(Math.abs(ours - theirs)).toBeLessThan(0.01);
    const [outside, theirOutside] = sides.map((runs) => mean(runs.flat().map((score) => +(score > 0))));
    expect(Math.abs(outside - theirOutside)).toBeLessThan(0.02);
  });

  test.each(['clustered', 'repeated'])('Isolation Forest has its AUROC and scores on %s rows', async (sample) => {
    const sides = await scoreBoth('isolation-forest', SAMPLES[sample], 0.5, SEEDS);
    const [ours, theirs] = sides.map((runs) => mean(runs.map(plantedAuroc)));
    expect(theirs).toBeLessThan(0.99);
    expect(Math.abs(ours - theirs)).toBeLessThan(0.01);
    const [rows, theirRows] = sides.map((runs) => runs[0].map((_, row) => mean(runs.map((scores) => scores[row]))));
    expect(mean(rows.map((score, row) => Math.abs(score - theirRows[row])))).toBeLessThan(0.005);
  });
});
