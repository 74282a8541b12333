import { DOWN, encodeLabelBlock, FLAT, UP } from '@lobscope/market/book/label-block';
import { DAYS, SHIPPED_HORIZONS } from '@lobscope/market/formats/fi-2010/benchmark';
import { expect, test } from 'vitest';
import { buildDataset } from './data/dataset.js';
import { labelSamples } from './data/labels.js';
import { selectSamples } from './data/selection.js';
import { countTicks, readSeries } from './data/series.js';
import { splitSeries } from './data/split.js';
import { departuresFromPaper } from './departures.js';
import { scoreTest } from './scoring.js';
import { priceSpecSchema } from './settings.js';
import { blockOf, NEVER_ABORTED, settingsWith, stockOf } from './study.fixture.js';

const SYMBOL = 'FI2010-KESBV';
const classAt = (tick, place) => Math.floor(tick / (place + 1)) % 3;

function labelsOf({ day, startNs, offsetsNs }) {
  const classes = new Int32Array(5 * offsetsNs.length).map((_, at) => classAt(Math.floor(at / 5), at % 5));
  return encodeLabelBlock({ day, startNs, horizons: SHIPPED_HORIZONS, classes });
}

const labelledStockOf = (blocks, rule = {}) =>
  stockOf(blocks, { symbol: SYMBOL, labels: blocks.map(labelsOf), ...rule });
const seriesOf = (blocks, rule = {}) => readSeries(labelledStockOf(blocks, rule), NEVER_ABORTED);
const stillDay = (day, ticks = 1000) => blockOf(Array(ticks).fill(2600), Array(ticks).fill(2602), { day });

test('each horizon takes its own labels, which skip unusable ticks with the books', async () => {
  const series = await seriesOf([blockOf([10, 10, 13, 10, 10, 10, 10], Array(7).fill(12))]);
  SHIPPED_HORIZONS.forEach((horizon, place) => {
    const { actual } = labelSamples(series, [], 'shipped', horizon);
    expect([...actual]).toEqual([0, 1, 3, 4, 5, 6].map((tick) => classAt(tick, place)));
  });
});

test('momentum looks back a tick for each ten events', async () => {
  const series = await seriesOf([blockOf([10, 10, 11, 11, 11, 10], Array(6).fill(20))]);
  const momentum = (horizon) => [...labelSamples(series, [{ start: 2, end: 6 }], 'shipped', horizon).momentum.slice(2)];
  expect(momentum(10)).toEqual([UP, FLAT, FLAT, DOWN]);
  expect(momentum(20)).toEqual([UP, UP, FLAT, DOWN]);
});

test('a day without labels is refused, but takes computed ones', async () => {
  const days = DAYS.slice(0, 2).map((day) => stillDay(day));
  const series = await seriesOf(days, { labels: [labelsOf(days[0])] });
  expect(() => labelSamples(series, [], 'shipped', 10)).toThrow(/no shipped labels on 2010-06-02/);
  expect(labelSamples(series, [{ start: 99, end: 100 }], 'forward', 10).actual[99]).toBe(FLAT);
});

test('days 1 to 7 are cut 80/20 and the rest test, unless dates are given', async () => {
  const days = DAYS.map((day) => stillDay(day));
  const series = await seriesOf(days);
  expect(splitSeries(series, 10, null)).toMatchObject({
    by: 'benchmark',
    parts: { train: { start: 0, end: 5600 }, validation: { end: 7000 }, test: { start: 7000, end: 10_000 } },
  });
  const [train, validation, last] = DAYS.map((day) => ({ from: day, to: day }));
  expect(splitSeries(series, 10, { train, validation, test: last }).parts.test).toMatchObject({
    start: 2000,
    end: 3000,
  });
  expect(splitSeries(await seriesOf(days, { symbol: 'OTHER' }), 10, null).by).toBe('days');
  expect(splitSeries(await seriesOf(days.slice(7)), 10, null).by).toBe('ticks');
});

test("Kesko's three test days give the ten blocks that an interval needs, up to a horizon of 100", async () => {
  const stock = labelledStockOf(DAYS.map((day, at) => stillDay(day, [2647, 1873, 1888][at - 7])));
  const blocksAt = async (horizon) => {
    const samples = await selectSamples(stock, settingsWith({ horizons: [horizon] }), 0, NEVER_ABORTED);
    return scoreTest(samples, horizon, new Uint8Array(countTicks(samples.split.parts.test.spans))).slices.length;
  };
  expect(await Promise.all([10, 100, 150].map(blocksAt))).toEqual([10, 10, 2]);
});

test('the outlook reaches as far as the label, which counts events', async () => {
  const bids = Array.from({ length: 1000 }, (_, tick) => (tick < 300 ? 2600 : 2601));
  const stock = labelledStockOf([blockOf(bids, Array(1000).fill(2610))]);
  const settings = settingsWith({ stocks: [SYMBOL], label: 'shipped', horizons: [20] });
  const { inputs, columns } = (await buildDataset(stock, settings, NEVER_ABORTED)).outlook!;
  expect(Math.floor(inputs.findIndex(Boolean) / columns.length)).toBe(300 - 2);
});

test('a spec is refused for stocks and horizons that have no shipped labels', () => {
  const spec = { study: 'price', label: 'shipped', stocks: ['fi2010-sampo', 'AMZN'], horizons: [5, 50] };
  expect(priceSpecSchema.safeParse(spec).error?.issues).toMatchObject([
    { path: ['label'], message: expect.stringContaining('none for AMZN.') },
    { path: ['horizons'], message: expect.stringContaining('no labels for 5. Choose from 10, 20, 30, 50, 100') },
  ]);
});

test('results say where they depart from the benchmark', () => {
  const text = departuresFromPaper(settingsWith({ stocks: [SYMBOL], label: 'shipped', horizons: [10] })).join(' ');
  for (const topic of [/counts events/, /model of its own/, /100 ticks stays/, /recomputed/, /made up/]) {
    expect(text).toMatch(topic);
  }
  expect(text).not.toMatch(/horizon is 10 ticks/);
});
