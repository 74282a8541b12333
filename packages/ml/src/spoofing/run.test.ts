import { readEventBlockHeader } from '@lobscope/market/book/event-block';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { BOOK_ENCODERS } from './encoders/registry.js';
import { Representation } from './representation.js';
import { calibrate } from './scan/calibrate.js';
import { scanDay } from './scan/scan-day.js';
import { Scorer } from './scorer.js';
import { datasetOf, HOOKS, runOn, simulatedBlocks, stockOf, withoutEvents } from './study.fixture.js';

const TICKS = 1500;
// One block each, so that speeding them up leaves no gap between blocks.
const blocks = simulatedBlocks({ speedUp: 20, ticksPerDay: TICKS });
const stock = stockOf(blocks);
const longStock = stockOf(simulatedBlocks({ speedUp: 20 }));

const runBriefly = (stocks, spec = {}) =>
  runOn(stocks, { steps: 5, batchSize: 8, trainingEpisodes: 1, testEpisodes: 3, ...spec });

let usual;
beforeAll(async () => {
  [usual] = await runBriefly([stock]);
});

test('the proposed mode finds what the original one misses, and frees its tensors', async () => {
  const tensorsBefore = tf.memory().numTensors;
  const points: any[] = [];
  const spec = { steps: 150, trainingEpisodes: 100, testEpisodes: 30 };
  const [proposed] = await runOn([longStock], spec, {
    ...HOOKS,
    onProgress: ({ point }: any) => point && points.push(point),
  } as any);
  const [original] = await runOn([longStock], { ...spec, modes: ['original'] });
  expect(proposed.test.model.aucPr).toBeGreaterThan(original.test.model.aucPr + 0.3);
  expect(proposed.test.rules).toEqual(original.test.rules);
  expect(proposed.test.rules.quickCancels.aucPr).toBeGreaterThan(0.3);
  expect(proposed.unseen!.episodes).toBeGreaterThanOrEqual(30);
  expect(points).toHaveLength(10);
  expect(points[9].validationLoss).toBeLessThan(points[0].validationLoss);
  expect(proposed).toMatchObject({ steps: 180, stopReason: 'schedule', missingFeatures: [] });
  expect(tf.memory().numTensors).toBe(tensorsBefore);
});

test('a run repeats, whichever detectors share its encoder', async () => {
  const [forest, shared] = await runBriefly([stock], { detectors: ['isolation-forest', 'oc-svm'] });
  expect(Buffer.from(shared.weights).equals(usual.weights)).toBe(true);
  expect(shared.test).toEqual(usual.test);
  expect(forest.test.model.aucPr).not.toBe(shared.test.model.aucPr);
});

test('test data has no say in the weights or the threshold', async () => {
  const changed = blocks.map(({ books, events }) => ({
    events,
    books: {
      ...books,
      askSizes: books.askSizes.map((size, at) => (at >= 0.85 * TICKS * books.levels ? 9 * size : size)),
    },
  }));
  const [after] = await runBriefly([stockOf(changed)]);
  expect(Buffer.from(after.weights).equals(usual.weights)).toBe(true);
  expect(after.threshold).toBe(usual.threshold);
  expect(after.test.model.aucPr).not.toBe(usual.test.model.aucPr);
});

test.each(['interleaved', 'spliced'])(
  'reusing unchanged windows gives the scores of all windows (%s)',
  async (injection) => {
    const { shape, stocks } = await datasetOf([longStock], { injection, testEpisodes: 3 });
    using representation = new Representation({ shape }, {});
    let windowsScored = 0;
    const checksum = async ({ values, width }) => {
      windowsScored += values.length / width;
      return Float32Array.from({ length: values.length / width }, (_, row) =>
        values.subarray(row * width, (row + 1) * width).reduce((sum, value, at) => sum + value * Math.sin(at), 0),
      );
    };
    const scorer = new Scorer(representation, [checksum], HOOKS.signal);
    for (const copy of stocks[0].test) {
      await scorer.score(copy.original);
      windowsScored = 0;
      const quickly = await scorer.scoreCopy(copy);
      expect(windowsScored).toBeLessThan(copy.ticks / 2);
      expect(quickly).toEqual(await scorer.score(copy));
    }
  },
);

test.each([
  ...BOOK_ENCODERS.slice(1).map(({ name }) => ({ bookEncoders: [name] })),
  { alphas: [1] },
  { betas: [0] },
  { encoders: ['none'], detectors: ['oc-svm-nystroem'] },
  { levels: 1, manipulations: ['quote-stuffing', 'pump-and-dump'], lookAlikes: 1 },
])('%j runs, and its stored detector scans', async (spec) => {
  const [{ test: contest, weights }] = await runBriefly([stock], spec);
  expect(contest.model.auroc).toBeGreaterThan(0);
  const calibration = await calibrate(stock, { model: weights, source: 'run', alertsPerDay: 20 }, 'cpu', HOOKS);
  expect(calibration.measuredDays).toBeCloseTo(0.15);
  const { events, alerts } = await scanDay(stock, { model: weights, calibration, maxAlerts: 500 }, 'cpu', HOOKS);
  expect([events, alerts.length > 0]).toEqual([TICKS, true]);
});

test('a threshold keeps the days that it was measured on within the budget', async () => {
  const model = usual.weights;
  const other = stockOf(simulatedBlocks({ seed: 2, speedUp: 20, ticksPerDay: TICKS }), 'OTHER');
  const calibration = await calibrate(other, { model, source: 'ownDays', alertsPerDay: 4 }, 'cpu', HOOKS);
  const { alerts, omittedAlerts } = await scanDay(other, { model, calibration, maxAlerts: 3 }, 'cpu', HOOKS);
  expect([alerts.length, omittedAlerts]).toEqual([3, 1]);
  expect(alerts.map(({ score }) => score)).toEqual(alerts.map(({ score }) => score).sort((a, b) => b - a));
  const { scores, flaggedStart, flaggedEnd } = alerts[0].evidence;
  expect(Math.max(...scores.slice(flaggedStart, flaggedEnd))).toBe(alerts[0].score);
  expect(Math.min(...scores.slice(flaggedStart, flaggedEnd))).toBeGreaterThan(calibration.threshold);
});

test('a pool has one threshold and a score for each stock', async () => {
  const other = stockOf(simulatedBlocks({ seed: 2, ticksPerDay: TICKS }), 'OTHER');
  const [{ stocks, test: contest }] = await runBriefly([stock, other], { trainingEpisodes: 20 });
  expect(stocks.map(({ symbol, parts }) => [symbol, parts.train.episodes])).toEqual([
    ['TEST', 10],
    ['OTHER', 10],
  ]);
  expect(stocks[0].test!.positives + stocks[1].test!.positives).toBe(contest.model.positives);
});

test('a feed of snapshots says what it lacks', async () => {
  const [result] = await runBriefly([stockOf(withoutEvents(simulatedBlocks()))]);
  expect(result.missingFeatures).toHaveLength(8);
  expect(result.test.hiddenEpisodes).toBeGreaterThan(0);
});

test('a time limit cuts training short, and a signal stops it', async () => {
  const [cut] = await runBriefly([stock], { steps: 100_000, maxSeconds: 0.5 });
  expect(cut.stopReason).toBe('max-seconds');
  const stop = new AbortController();
  const hooks = { signal: stop.signal, onProgress: () => stop.abort(new Error('Stopped')) };
  await expect(runOn([stock], { steps: 100_000 }, hooks)).rejects.toThrow('Stopped');
});

test('mirroring changes training, even on one copy of one segment', async () => {
  const [{ threshold, stocks }] = await runBriefly([stock], { mirror: false });
  expect(stocks[0].parts.train.copies).toBe(1);
  expect(threshold).not.toBe(usual.threshold);
});

test('a long alert keeps all its events, and the books of its start', async () => {
  const model = usual.weights;
  const { scaler } = await calibrate(stock, { model, source: 'run', alertsPerDay: 1 }, 'cpu', HOOKS);
  const calibration = { scaler, threshold: -Infinity, measuredDays: 1 };
  const [{ evidence }] = (await scanDay(stock, { model, calibration, maxAlerts: 1 }, 'cpu', HOOKS)).alerts;
  expect([evidence.flaggedEnd, readEventBlockHeader(evidence.events!).events, evidence.scores.length]).toEqual([
    TICKS,
    TICKS,
    1000,
  ]);
});
