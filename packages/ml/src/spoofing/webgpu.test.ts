import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useBackend } from '../engine/backend.js';
import { randomTensor } from '../engine/gradients.fixture.js';
import { ParameterLayout } from '../engine/parameters.js';
import {
  describeAgainstCpu,
  expectAgreement,
  expectClose,
  expectSameCurves,
  expectSameGradients,
  FIT_TOLERANCE,
  MODEL_TOLERANCE,
  onCpuAndWebGpu,
  outputAndGradients,
  readAll,
  readsBeforeEachStep,
  withCurve,
} from '../engine/webgpu/agreement.fixture.js';
import { plantOutliers } from './detectors/comparison.fixture.js';
import { DETECTORS } from './detectors/registry.js';
import { ladderAutoencoder } from './encoders/ladder.js';
import { AUTOENCODERS, loadArchitecture } from './encoders/registry.js';
import { runSpoofingStudy } from './run.js';
import { HOOKS, quickJob, simulatedBlocks, stockOf } from './study.fixture.js';
import { Descent } from './training/descent.js';
import { contrastiveLoss, reconstructionLoss } from './training/losses.js';

const SHAPE = { events: 25, columns: 5, size: 'small' } as const;
const TINY = { levels: 1, testEpisodes: 1, trainingEpisodes: 2, prevalence: 0.1 };

describeAgainstCpu(() => {
  test.each(AUTOENCODERS)("$name has the CPU's outputs and gradients under both losses", async ({ name }) => {
    const layout = new ParameterLayout();
    const architecture = await loadArchitecture(name);
    const model = architecture.autoencoder(layout, SHAPE);
    const passes = () => {
      const windows = randomTensor([4, 25, 5], 'windows');
      let outputs;
      const { value, grads } = tf.valueAndGrads((...weights) => {
        const { latents, rebuilt } = model.reconstruct(windows, { weights, random: new Random('dropout') });
        outputs = [latents, rebuilt].map(tf.keep);
        return tf.add(reconstructionLoss(rebuilt, windows), contrastiveLoss(latents, [true, false, true, false], 0.1));
      })(layout.split(tf.tensor1d(layout.initialValues(1))));
      return [...outputs, value, ...grads];
    };
    const [expected, actual] = await onCpuAndWebGpu(() => readAll(passes));
    ['latents', 'rebuilt', 'loss'].forEach((label, at) =>
      expectClose(actual[at], expected[at], MODEL_TOLERANCE, label),
    );
    expectSameGradients(actual.slice(3), expected.slice(3), layout);
  });

  test.each(AUTOENCODERS)("as the cascade's book encoder, $name passes the CPU's gradient back", async ({ name }) => {
    const layout = new ParameterLayout();
    const trunk = (await loadArchitecture(name)).trunk(layout, 'book', SHAPE);
    await expectAgreement(() => {
      const weights = layout.split(tf.tensor1d(layout.initialValues(1)));
      return outputAndGradients((windows) => trunk.apply(windows, { weights }), [randomTensor([1, 25, 5], 'books')]);
    }, MODEL_TOLERANCE);
  });

  test("the ladder has the CPU's outputs and gradients", async () => {
    const layout = new ParameterLayout();
    const { embed, rebuild } = ladderAutoencoder(layout, { ...SHAPE, columns: 12 }, 8);
    await expectAgreement(() => {
      const books = randomTensor([1, 25, 12], 'books');
      const initial = layout.split(tf.tensor1d(layout.initialValues(1)));
      return outputAndGradients((...weights) => rebuild(embed(books, { weights }), { weights }), initial);
    }, MODEL_TOLERANCE);
  });

  test.each(DETECTORS)("$name gives the CPU's scores", async (entry) => {
    const { detector } = await entry.load();
    const shape = { fittedRows: 300, scoredRows: 100, width: 16, clusters: 2, noise: 0.2, outlierFactor: 4 };
    const { fitted, scored } = plantOutliers(shape);
    const [expected, actual] = await onCpuAndWebGpu(async () =>
      detector.score(await detector.fit(fitted, { nu: 0.3, seed: 1, signal: HOOKS.signal }), scored),
    );
    expectClose(actual, expected, FIT_TOLERANCE);
  });

  const stocks = [stockOf(simulatedBlocks({ ticksPerDay: 700 }))];
  // The software adapter is slow, so the job reads fewer windows than a spec may ask for.
  const jobOf = (steps) =>
    quickJob({ ...TINY, encoders: ['simlob'], bookEncoders: ['ladder'], steps }).map((run) => ({
      ...run,
      batchSize: 4,
      detectorWindows: 64,
    }));

  test("a whole run with the cascade follows the CPU's", async () => {
    const [expected, actual] = await onCpuAndWebGpu((backend) =>
      withCurve(async (hooks) => (await runSpoofingStudy(stocks, jobOf(2), backend, hooks))[0]),
    );
    expect(actual).toMatchObject({ backend: 'webgpu', steps: 3, bestStep: expected.bestStep });
    expectSameCurves(actual, expected);
    expectClose([actual.threshold], [expected.threshold], 0.01, 'threshold');
    expectClose([actual.test.model.auroc], [expected.test.model.auroc], 0.01, 'AUROC');
  });

  test('between validations, each network reads back only after its first step', async () => {
    await useBackend('webgpu');
    // The validations themselves would take most of the time.
    const loss = vi.spyOn(Descent.prototype, 'loss').mockImplementation(() => tf.scalar(1));
    onTestFinished(() => loss.mockRestore());
    const stopping = new AbortController();
    const hooks = { signal: stopping.signal, onProgress: ({ point }: any) => void (point && stopping.abort()) };
    const [, reads] = await readsBeforeEachStep(() =>
      expect(runSpoofingStudy(stocks, jobOf(40), 'webgpu', hooks)).rejects.toThrow(/aborted/),
    );
    const [book, main] = [reads.slice(0, 8), reads.slice(8)];
    expect([book.slice(1), main.slice(1)]).toEqual([
      [1, 0, 0, 0, 0, 0, 0],
      [1, 0, 0],
    ]);
  });
});
