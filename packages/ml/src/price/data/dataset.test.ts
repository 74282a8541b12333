import { describe, expect, test } from 'vitest';
import { largestGap } from '../../engine/gradients.fixture.js';
import { INPUTS } from '../settings.js';
import { changedFrom, datasetOf, NEVER_ABORTED, settingsWith, stockOf, walk } from '../study.fixture.js';
import { buildDataset } from './dataset.js';
import { sampleClasses } from './samples.js';

const rowOf = ({ inputs, columns }, tick) => [...inputs.subarray(tick * columns.length, (tick + 1) * columns.length)];

/** Empties the deepest asks of every third tick. */
function thinned(block) {
  const thin = (values) => values.map((value, at) => (at % (3 * block.levels) === block.levels - 1 ? 0 : value));
  return { ...block, askPrices: thin(block.askPrices), askSizes: thin(block.askSizes) };
}

function mirrored(block) {
  const reflect = (prices) => prices.map((price) => price && 100_000 - price);
  const prices = { askPrices: reflect(block.bidPrices), bidPrices: reflect(block.askPrices) };
  return { ...block, ...prices, askSizes: block.bidSizes, bidSizes: block.askSizes };
}

describe.each(INPUTS)('%s inputs', (inputs) => {
  test.each([
    ['days', { days: 8, ticksPerDay: 300 }, 1650],
    ['ticks', { days: 1, ticksPerDay: 3000 }, 2300],
  ])('read no later tick when split by %s', async (_, shape, firstChanged) => {
    const blocks = walk(shape);
    const [original, changed] = await Promise.all(
      [blocks, changedFrom(blocks, firstChanged)].map((each) => datasetOf(each, { inputs })),
    );
    const values = firstChanged * original.columns.length;
    expect(largestGap(changed.inputs.subarray(0, values), original.inputs.subarray(0, values))).toBe(0);
    expect(rowOf(changed, firstChanged)).not.toEqual(rowOf(original, firstChanged));
  });

  test('mirrored by their columns are those of the mirrored book, whose labels are reversed', async () => {
    const blocks = walk({ days: 2, ticksPerDay: 1000 }).map(thinned);
    const [original, mirror] = await Promise.all(
      [blocks, blocks.map(mirrored)].map((each) => datasetOf(each, { inputs })),
    );
    const { columns, split } = original;
    const expected = original.inputs.map((_, at) => {
      const column = at % columns.length;
      return columns[column].sign * original.inputs[at - column + columns[column].twin];
    });
    expect(largestGap(mirror.inputs, expected)).toBeLessThan(1e-4);
    const reversed = sampleClasses(original.labels.actual, split.parts.train).map((each) => 2 - each);
    expect(sampleClasses(mirror.labels.actual, split.parts.train)).toEqual(reversed);
  });

  test('do not depend on the unit of size or on how many decimals a block keeps', async () => {
    const blocks = walk({ days: 2, ticksPerDay: 1000 });
    const fractional = blocks.map((block) => ({ ...block, sizeDecimals: 8 }));
    const finer = (prices) => prices.map((price) => 100 * price);
    fractional[1] = {
      ...fractional[1],
      priceDecimals: 4,
      askPrices: finer(blocks[1].askPrices),
      bidPrices: finer(blocks[1].bidPrices),
    };
    const [original, rescaled] = await Promise.all([blocks, fractional].map((each) => datasetOf(each, { inputs })));
    expect(largestGap(rescaled.inputs, original.inputs)).toBeLessThan(1e-4);
    expect(rescaled.labels).toEqual(original.labels);
  });

  test('are finite with one level and no sizes, and where the depth changes', async () => {
    const sizeless = walk({ levels: 1 }).map((block) => ({
      ...block,
      askSizes: block.askSizes.fill(0),
      bidSizes: block.bidSizes.fill(0),
    }));
    const uneven = [1, 4, 12].map((levels, day) => walk({ days: 3, ticksPerDay: 1000, levels })[day]);
    for (const [blocks, levels] of [
      [sizeless, 1],
      [uneven, 10],
    ] as const) {
      const dataset = await datasetOf(blocks, { inputs });
      expect(dataset.fit.levels).toBe(levels);
      expect(dataset.inputs.every(Number.isFinite)).toBe(true);
    }
  });
});

test('previous-day inputs pool all prices and all sizes of the day before, or else of the training part', async () => {
  const blocks = walk({ days: 2, ticksPerDay: 1000, levels: 2 });
  const dataset = await datasetOf(blocks, { inputs: 'previous-day' });
  const zScores = (block, kind, seenTicks) => {
    const seen = blocks.flatMap((each, day) =>
      ['ask', 'bid'].flatMap((side) => [...each[side + kind].subarray(0, 2 * seenTicks[day])]),
    );
    const mean = seen.reduce((sum, value) => sum + value) / seen.length;
    const deviation = Math.sqrt(seen.reduce((sum, value) => sum + (value - mean) ** 2, 0) / seen.length);
    return ['ask', 'bid'].flatMap((side) =>
      [...block[side + kind].subarray(0, 2)].map((value) => (value - mean) / deviation),
    );
  };
  const firstRow = (block, seenTicks) => ['Prices', 'Sizes'].flatMap((kind) => zScores(block, kind, seenTicks));
  expect(largestGap(rowOf(dataset, 1000), firstRow(blocks[1], [1000, 0]))).toBeLessThan(1e-5);
  expect(largestGap(rowOf(dataset, 0), firstRow(blocks[0], [1000, 400]))).toBeLessThan(1e-5);
});

test('weights that state no edition get the first columns of relative inputs, and no others', async () => {
  const latest = await datasetOf(walk());
  const first = await buildDataset(stockOf(walk()), settingsWith(), NEVER_ABORTED, {
    ...latest.fit,
    edition: undefined,
  });
  expect([first.columns.length, latest.columns.length]).toEqual([22, 29]);
  expect(rowOf(first, 2500)).toEqual(rowOf(latest, 2500).slice(0, 22));
});
