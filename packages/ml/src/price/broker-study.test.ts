import { InputError } from '@lobscope/market/errors';
import { beforeAll, describe, expect, test } from 'vitest';
import { useBackend } from '../engine/backend.js';
import { scoreConfusion } from '../metrics/classification.js';
import { buildDataset } from './data/dataset.js';
import { clipRanges, countTicks } from './data/series.js';
import { UNSEEN_TOKEN } from './data/vocabulary.js';
import { buildNetwork } from './models/network.js';
import { PRICE_MODELS } from './models/registry.js';
import { runPriceStudy } from './run.js';
import {
  activeWeights,
  HOOKS,
  NEVER_ABORTED,
  queuedStockOf,
  runsOf,
  settingsWith,
  simulated,
} from './study.fixture.js';
import { predictLogits } from './training/predict.js';

const market = simulated({ days: 8, ticksPerDay: 700 });
/** The first of the two. */
const TEST_DAY = 6;

const datasetWith = (queues, settings) => buildDataset(queuedStockOf({ ...market, queues }), settings, NEVER_ABORTED);

beforeAll(() => useBackend('cpu').then(() => {}));

test('every model of an experiment is scored on the samples that have queues, in the same slices', async () => {
  // One training day has no queues, and a test day's come a while late.
  const late = market.queues[TEST_DAY];
  const queues = market.queues.with(TEST_DAY, { ...late, startNs: late.startNs + 600_000_000_000n }).toSpliced(2, 1);
  const stock = queuedStockOf({ ...market, queues });
  const alone = await runPriceStudy(stock, settingsWith({ epochs: 1 }), 'cpu', HOOKS);
  const results: any[] = [];
  for (const settings of runsOf({ models: PRICE_MODELS.map(({ name }) => name), epochs: 1, levels: 2 })) {
    results.push(await runPriceStudy(stock, settings, 'cpu', HOOKS));
  }

  const extents = ({ parts, baselines, slices }) => [parts, baselines, slices.map(({ momentum }) => momentum)];
  for (const result of results) expect(extents(result)).toEqual(extents(results[0]));
  for (const name of ['train', 'test']) {
    const { samples, droppedSamples } = results[0].parts[name];
    expect(droppedSamples).toBeGreaterThan(10);
    expect(alone.parts[name]).toMatchObject({ samples: samples + droppedSamples, droppedSamples: 0 });
  }
});

test('a sample is kept only if all 100 ticks of its window have both queues', async () => {
  const { split, queues } = await datasetWith(
    market.queues,
    settingsWith({ models: ['broker-id'], queueLagMs: 300_000 }),
  );
  const hasBoth = (tick) => queues!.rowOf[2 * tick] > 0 && queues!.rowOf[2 * tick + 1] > 0;
  for (const { start } of split.parts.train.spans)
    expect([hasBoth(start - 100), hasBoth(start - 99)]).toEqual([false, true]);
  expect(countTicks(split.parts.train.spans)).toBeGreaterThan(1000);
});

test.each([
  [[], /TEST has no broker queues/],
  [market.queues.slice(0, TEST_DAY), /no test sample with a bid and an ask queue/],
])('says what is missing (%#)', async (queues, message) => {
  const [anonymous] = runsOf({ models: ['anonymous-lob', 'broker-id'] });
  const failure = await datasetWith(queues, anonymous).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toMatch(message);
});

describe.each(['broker-id', 'broker-placebo', 'fusion', 'fusion-placebo'])('%s', (model) => {
  test.each(['stretch', 'window'])('changing later queues changes no earlier prediction with a %s', async (regime) => {
    const settings = settingsWith({ models: [model], regime });
    const block = market.queues[TEST_DAY];
    const changedNs = market.books[TEST_DAY].offsetsNs[230];
    const firstEntry = block.lengths.reduce(
      (sum, length, at) => sum + (block.offsetsNs[at] < changedNs ? length : 0),
      0,
    );
    const changed = { ...block, brokers: block.brokers.map((broker, at) => (at < firstEntry ? broker : at % 10_000)) };
    const datasets = await Promise.all(
      [block, changed].map((each) => datasetWith(market.queues.with(TEST_DAY, each), settings)),
    );
    expect(datasets[1].fit).toEqual(datasets[0].fit);
    expect(datasets[1].queues!.values).toContain(UNSEEN_TOKEN);

    const network = await buildNetwork(settings, datasets[0].fit);
    const predictor = { network, weights: activeWeights(network.layout), settings };
    const whole = datasets[0].split.parts.test;
    const test = { ...whole, spans: clipRanges(whole.spans, { start: whole.start + 200, end: whole.start + 240 }) };
    const original = await predictLogits(predictor, datasets[0], test, NEVER_ABORTED);
    const other = await predictLogits(predictor, datasets[1], test, NEVER_ABORTED);
    const firstMoved = original.findIndex((logit, at) => Math.abs(logit - other[at]) > 1e-6);
    expect(Math.floor(firstMoved / 3)).toBe(test.start + 230 - test.spans[0].start);
  });
});

test('BrokerID learns from a broker who gives the next move away, and the placebo cannot', async () => {
  const { books, queues } = simulated({ days: 8, ticksPerDay: 1200, exchangeable: true });
  // Each tick restates both sides with a single broker, who is 1 on the side that the price will leave.
  const planted = books.map((block, at) => {
    const { offsetsNs, bidPrices, askPrices, levels } = block;
    const mid = (tick) => bidPrices[tick * levels] + askPrices[tick * levels];
    const brokers = [...offsetsNs.keys()].flatMap((tick) =>
      [mid(tick + 1) > mid(tick), mid(tick + 1) < mid(tick)].map((tells) => (tells ? 1 : 2 + ((tick * 7) % 5))),
    );
    const column = (valueAt) => Int32Array.from(brokers, (_, entry) => valueAt(entry));
    return {
      ...queues[at],
      offsetsNs: Float64Array.from(brokers, (_, entry) => offsetsNs[entry >> 1]),
      ...{ sides: column((entry) => entry % 2), lengths: column(() => 1), positions: column(() => 1) },
      brokers: Int32Array.from(brokers),
    };
  });
  const spec = {
    models: ['broker-id', 'broker-placebo'],
    label: 'forward',
    horizons: [1],
    epochs: 5,
    batchSizes: [4],
    learningRates: [0.003],
    brokerSlots: 2,
  };
  const f1s: number[] = [];
  for (const settings of runsOf(spec)) {
    f1s.push(
      scoreConfusion((await runPriceStudy(queuedStockOf({ books, queues: planted }), settings, 'cpu', HOOKS)).test).f1,
    );
  }
  expect(f1s[0]).toBeGreaterThan(0.85);
  expect(f1s[1]).toBeLessThan(0.6);
});

test('with queue moves, the placebo foretells the smoothed label with no identity', async () => {
  const stock = queuedStockOf(simulated({ days: 8, ticksPerDay: 2500, exchangeable: true }));
  const { test } = await runPriceStudy(
    stock,
    settingsWith({
      models: ['broker-placebo'],
      queueMoves: true,
      brokerSlots: 8,
      epochs: 2,
      batchSizes: [4],
      learningRates: [0.004],
    }),
    'cpu',
    HOOKS,
  );
  expect(scoreConfusion(test).mcc).toBeGreaterThan(0.15);
});
