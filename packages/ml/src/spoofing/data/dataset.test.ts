import { expect, test } from 'vitest';
import { datasetOf, simulatedBlocks, stockOf, withoutEvents } from '../study.fixture.js';

const blocks = simulatedBlocks();
const stock = stockOf(blocks);

test('a short stock is cut 70/15/15 and copied until it holds the episodes, at the prevalence asked for', async () => {
  const [{ splitBy, parts }] = (await datasetOf([stock], { testEpisodes: 100, trainingEpisodes: 14 })).stocks;
  expect([splitBy, parts.train.events, parts.validation.events, parts.test.events]).toEqual(['ticks', 2800, 600, 600]);
  expect(parts.train.episodes).toBe(14);
  expect(parts.test.episodes).toBeGreaterThanOrEqual(100);
  expect(parts.test.copies).toBeGreaterThan(50);
  expect(parts.test.prevalence).toBeCloseTo(0.05, 2);
});

test('eight days or more are split by day', async () => {
  const [{ splitBy, parts, validationDays }] = (
    await datasetOf([stockOf(simulatedBlocks({ days: 20, ticksPerDay: 1000 }))])
  ).stocks;
  expect([splitBy, parts.train.events, parts.test.events, validationDays]).toEqual(['days', 14_000, 3000, 3]);
  expect(parts.train.lastDay < parts.validation.firstDay && parts.validation.lastDay < parts.test.firstDay).toBe(true);
});

test('the training prevalence is a setting', async () => {
  const [{ parts }] = (await datasetOf([stock], { trainingPrevalence: 0.005 })).stocks;
  expect(parts.train.prevalence / 0.005).toBeCloseTo(1, 0);
  expect(parts.test.prevalence).toBeGreaterThan(0.04);
});

test('compared runs share their test episodes, and seeds do not', async () => {
  const labels = async (spec) => (await datasetOf([stock], spec)).stocks[0].test.map((copy) => copy.labels);
  const usual = await labels({});
  const other = {
    encoders: ['lstm'],
    modes: ['original'],
    bookInputs: ['none'],
    trainingEpisodes: 3,
    trainingProfile: 'paper',
  };
  expect(await labels(other)).toEqual(usual);
  expect(await labels({ seeds: [2] })).not.toEqual(usual);
});

test('nothing that training sees depends on later data', async () => {
  const changed = blocks.map(({ books, events }) => ({
    books: { ...books, bidSizes: books.bidSizes.map((size, at) => (at >= 2800 * books.levels ? 7 * size : size)) },
    events: { ...events, sizes: events.sizes.map((size, at) => (at >= 2800 ? 7 * size : size)) },
  }));
  const [[before], [after]] = [(await datasetOf([stock])).stocks, (await datasetOf([stockOf(changed)])).stocks];
  expect(after.scaler).toEqual(before.scaler);
  const bytesOf = ({ train }) => Buffer.concat(train.map(({ rows }) => new Uint8Array(rows.buffer)));
  expect(bytesOf(after).equals(bytesOf(before))).toBe(true);
  expect(after.test[0].rows).not.toEqual(before.test[0].rows);
});

test('snapshots gain no rows, and episodes between them are counted apart', async () => {
  const { shape, stocks } = await datasetOf([stockOf(withoutEvents(blocks))]);
  expect(shape.feed).toBe('snapshots');
  const [{ test: copies, parts }] = stocks;
  expect(copies.every(({ ticks }) => ticks === 600)).toBe(true);
  expect(parts.test.episodes).toBeGreaterThanOrEqual(10);
  expect(copies.flatMap(({ episodes }) => episodes).length).toBeGreaterThan(parts.test.episodes);
});

test('too little data is refused with the cause', async () => {
  await expect(datasetOf([stockOf(simulatedBlocks({ ticksPerDay: 500 }))])).rejects.toThrow(
    'validation part needs 100 usable ticks',
  );
  await expect(datasetOf([stock], { levels: 20, injectedLevels: [11] })).rejects.toThrow('only 10');
});

test('an exact number of training episodes is kept in a pool, and refused where there is no room', async () => {
  const { stocks } = await datasetOf([stock, stockOf(blocks, 'B'), stockOf(blocks, 'C')], { trainingEpisodes: 1 });
  expect(stocks.map(({ parts }) => parts.train.episodes)).toEqual([0, 0, 1]);
  await expect(datasetOf([stock], { trainingEpisodes: 5000 })).rejects.toThrow('not for 5000');
});
