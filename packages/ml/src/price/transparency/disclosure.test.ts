import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap } from '../../engine/gradients.fixture.js';
import { buildDataset } from '../data/dataset.js';
import { readSeries } from '../data/series.js';
import { buildNetwork } from '../models/network.js';
import { priceSpecSchema } from '../settings.js';
import { NEVER_ABORTED, queuedStockOf, simulated } from '../study.fixture.js';
import { predictLogits } from '../training/predict.js';
import { groupByActivity } from './activity-groups.js';
import { fitShownTokens } from './disclosure.js';
import { stepRunSettings } from './step-settings.js';

const DELAY_SECONDS = 300;
const DELAYED = `Identities after ${DELAY_SECONDS} s`;
const ROUNDING = 1e-5;
const market = simulated();
const [books] = market.books;
const [queues] = market.queues;
const BROKERS = [...new Set(queues.brokers)].sort((a, b) => a - b);
const HALVES = [0, 1].map((half) => BROKERS.filter((_, at) => at % 2 === half));

function settingsOf(step, groups?) {
  const spec = { study: 'price', stocks: ['TEST'], transparency: true, identityDelays: [DELAY_SECONDS] };
  const grouping = groups && { name: 'Mine', groups: groups.map((brokers) => ({ brokers })) };
  const all = stepRunSettings(priceSpecSchema.parse(spec), { levels: 10, hasQueues: true }, grouping);
  return all.find(({ model }) => model === step)!;
}

const datasetOf = (step, blocks, groups?) =>
  buildDataset(queuedStockOf(blocks), settingsOf(step, groups), NEVER_ABORTED);

/** The test logits under weights that heed every input, and that start from whatever the step fits. */
async function logitsOf(step, blocks) {
  const [settings, dataset] = [settingsOf(step, HALVES), await datasetOf(step, blocks, HALVES)];
  const network = await buildNetwork(settings, dataset.fit);
  const weights = network.layout.initialValues(1).map((value, at) => value + 0.1 * Math.sin(at * at));
  return predictLogits({ network, weights, settings }, dataset, dataset.split.parts.test, NEVER_ABORTED);
}

const gapOf = async (step, changed) => largestGap(await logitsOf(step, market), await logitsOf(step, changed));

/** Other prices and sizes beyond so many levels. */
function changedBeyond(levels) {
  const change = (values, by) => values.map((value, at) => (at % books.levels < levels ? value : value + by));
  const { askPrices, bidSizes } = books;
  return { ...market, books: [{ ...books, askPrices: change(askPrices, 500), bidSizes: change(bidSizes, 9000) }] };
}

/** Within each circle, every broker takes the next one's place, from this entry on. */
function rotated(circles, firstEntry = 0) {
  const next = new Map(circles.flatMap((some) => some.map((broker, at) => [broker, some[(at + 1) % some.length]])));
  const brokers = queues.brokers.map((broker, at) =>
    at < firstEntry ? broker : ((next.get(broker) as any) ?? broker),
  );
  return { ...market, queues: [{ ...queues, brokers }] };
}

const reversed = { ...market, queues: [{ ...queues, brokers: queues.brokers.toReversed() }] };

beforeAll(() => useBackend('cpu').then(() => {}));

test.each([
  ['deeper levels', 'Best quotes', '5 levels', changedBeyond(1)],
  ['deeper levels', '5 levels', '10 levels', changedBeyond(5)],
  ['the queues', '10 levels', 'Anonymous queues', reversed],
  ['who is who', 'Anonymous queues', 'Broker groups', rotated([BROKERS])],
  ['who is who within a group', 'Broker groups', 'Full identities', rotated(HALVES)],
])('a change in %s is hidden from %s, and seen by %s', async (_, step, next, changed) => {
  expect(await gapOf(step, changed)).toBeLessThan(ROUNDING);
  expect(await gapOf(next, changed)).toBeGreaterThan(100 * ROUNDING);
});

test('delayed identities are seen only after the delay, while the book and the moves of the queues are seen at once', async () => {
  const { split, fit } = await datasetOf(DELAYED, market);
  const { timesNs } = await readSeries(queuedStockOf(market), NEVER_ABORTED);
  const [{ start }] = split.parts.test.spans;
  const firstQueue = queues.offsetsNs.findIndex((offsetNs) => offsetNs > books.offsetsNs[start + 20]);
  const entryOf = (queue) => queues.lengths.subarray(0, queue).reduce((sum, length) => sum + length, 0);
  const firstEntry = entryOf(firstQueue);
  const firstSeenSeconds = async (step, changed) => {
    const [before, after] = [await logitsOf(step, market), await logitsOf(step, changed)];
    const at = before.findIndex((logit, index) => Math.abs(logit - after[index]) > ROUNDING);
    expect(at).toBeGreaterThan(0);
    return timesNs[start + Math.floor(at / 3)] / 1e9;
  };

  // Brokers with no order in view can change places without any order seeming to move.
  const inView = [0, 1].flatMap((side) => {
    const last = queues.sides.lastIndexOf(side, firstQueue - 1);
    return [...queues.brokers.subarray(entryOf(last), entryOf(last + 1))];
  });
  const renamed = rotated([fit.vocabulary.filter((broker) => !inView.includes(broker))], firstEntry);
  const lateness = (await firstSeenSeconds(DELAYED, renamed)) - (await firstSeenSeconds('Full identities', renamed));
  expect(lateness).toBeGreaterThanOrEqual(DELAY_SECONDS);
  expect(lateness).toBeLessThan(1.2 * DELAY_SECONDS);

  const moved = rotated([BROKERS], firstEntry);
  expect(await firstSeenSeconds(DELAYED, moved)).toBe(await firstSeenSeconds('Anonymous queues', moved));
  expect((await datasetOf(DELAYED, market)).inputs).toEqual((await datasetOf('10 levels', market)).inputs);
});

test('groups by activity each fill about a third of the slots at the training samples alone', () => {
  const values = Uint16Array.of(...[0, 0, 0], ...[2, 2, 3], ...[4, 3, 5], ...[6, 6, 6]);
  const rowOf = Int32Array.of(...[1, 1], ...[1, 2], ...[3, 3]);
  expect(groupByActivity({ slots: 3, values, rowOf }, [{ start: 0, end: 2 }])).toEqual([[2], [3], [4, 5]]);
});

test('with more groups than brokers, each is still shown as a token that the model has', () => {
  const settings = { model: 'Broker groups', brokerGroups: [[1], [7], [2], [3], [9]] } as const;
  expect(fitShownTokens(settings, [7, 9], undefined as never, [])).toEqual([0, 1, 2, 3]);
});

test('a group of the informed brokers gets a better track record than the rest', async () => {
  const settings = { ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: 20_000, seed: 100 };
  const [{ informedBrokers }] = simulateMarket(settings);
  const blocks = simulated(settings);
  const { fit } = await datasetOf('Broker groups', blocks, [informedBrokers]);
  expect(new Set(fit.shownAs)).toEqual(new Set([0, 1, 2]));
  expect(fit.trackRecords![2 * 2]).toBeGreaterThan(0.05);
  expect(fit.trackRecords!.slice(2 * 3).some(Boolean)).toBe(false);
});
