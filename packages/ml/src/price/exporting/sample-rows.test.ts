import { expect, test } from 'vitest';
import { buildDataset } from '../data/dataset.js';
import { selectSamples } from '../data/selection.js';
import { FIRST_BROKER_TOKEN } from '../data/vocabulary.js';
import { NEVER_ABORTED, queuedStockOf, settingsWith, simulated, stockOf, walk } from '../study.fixture.js';
import { sampleColumns } from './columns.js';
import { checkReproduced } from './reproduced.js';
import { sampleRows } from './sample-rows.js';

async function rowsOf(stock, settings, shape) {
  const selection = await selectSamples(stock, settings, shape.slots, NEVER_ABORTED);
  const names = sampleColumns(shape).map(({ name }) => name);
  const batches = await Array.fromAsync(sampleRows(selection, settings.horizon, shape, NEVER_ABORTED));
  return batches.flatMap((columns) =>
    Array.from(columns[0], (_, row) => Object.fromEntries(names.map((name, at) => [name, columns[at][row]]))),
  );
}

test('each sample has its own book, under the 99 ticks before it', async () => {
  const blocks = walk({ ticksPerDay: 9000 });
  const ticks = blocks.flatMap((block) =>
    Array.from(block.offsetsNs, (offsetNs, tick) => ({
      time: block.startNs + BigInt(offsetNs),
      ask_price_1: block.askPrices[3 * tick] / 10 ** block.priceDecimals,
      bid_size_2: block.bidSizes[3 * tick + 1],
    })),
  );
  const rows = await rowsOf(stockOf(blocks), settingsWith({ horizons: [150] }), { levels: 2, slots: 0, windows: true });
  const samples = rows.flatMap(({ sample }, row) => (sample ? { row, tick: Number(sample.split(':').at(-1)) } : []));
  expect(rows.length - samples.length).toBe(3 * 99);
  for (const back of [0, 99]) {
    expect(samples.map(({ row }) => rows[row - back])).toMatchObject(samples.map(({ tick }) => ticks[tick - back]));
  }
});

test('the queues are those that a broker model reads', async () => {
  const [stock, settings] = [queuedStockOf(simulated()), settingsWith({ models: ['broker-id'], brokerSlots: 6 })];
  const { split, queues, fit } = await buildDataset(stock, settings, NEVER_ABORTED);
  const rows = await rowsOf(stock, settings, { levels: 1, slots: 6, windows: false });
  const trained = rows.filter(({ part }) => part === 'train');
  const brokerAt = (tick, side, slot) =>
    fit.vocabulary[queues.values[queues.rowOf[2 * tick + side] * 6 + slot] - FIRST_BROKER_TOKEN] ?? NaN;
  const ticks = split.parts.train.spans.flatMap(({ start, end }) =>
    Array.from({ length: end - start }, (_, at) => start + at),
  );
  expect(trained.map((row) => [row.bid_broker_1, row.ask_broker_6])).toEqual(
    ticks.map((tick) => [brokerAt(tick, 0, 0), brokerAt(tick, 1, 5)]),
  );
});

test('a stock without queues, in a table that has them, fills every column', async () => {
  const [row] = await rowsOf(stockOf(walk()), settingsWith(), { levels: 1, slots: 2, windows: false });
  expect(row).toMatchObject({ bid_broker_1: null, ask_broker_2: null });
});

test('predictions that do not give the stored scores are refused', () => {
  const samples = {
    labels: { actual: new Uint8Array(2000) },
    split: { parts: { test: { spans: [{ start: 0, end: 2000 }] } } },
  };
  const stored = [2000, 0, 0].map((count) => [count, 0, 0]);
  const check = (turned) => () =>
    checkReproduced(samples, { classes: new Uint8Array(2000).fill(1, 0, turned) }, stored);
  expect(check(2)).not.toThrow();
  expect(check(3)).toThrow('no longer give its stored scores');
});
