import { readBooks } from '@lobscope/market/importing/read-books';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scoreConfusion } from '../metrics/classification.js';
import { PRICE_MODELS } from './models/registry.js';
import { runPriceStudy } from './run.js';
import { HOOKS, runsOf } from './study.fixture.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;

describe.skipIf(!DATA)('an hour of real books and queues', () => {
  const stock = { symbol: '', tick: null, books: [], queues: [] };

  beforeAll(async () => {
    const files = ['book', 'queues'].map((stream) => {
      const name = `03738_2023-06-20_${stream}.csv.gz`;
      return { name, open: () => createReadStream(join(DATA!, 'hongkong', name)) };
    });
    for await (const event of readBooks(files, { storedZones: new Map() })) {
      if (event.type === 'block') stock[event.stream].push(event.data);
      if (event.type === 'stock') stock.symbol = event.symbol;
    }
  });

  const spec = { models: PRICE_MODELS.map(({ name }) => name), epochs: 3 };
  test.each(runsOf(spec))('$model runs to the end', async (settings) => {
    const result = await runPriceStudy(stock, settings, 'cpu', HOOKS);
    expect(result.stopReason).not.toBe('max-seconds');
    expect(scoreConfusion(result.test).samples).toBe(133);
    expect(result.parts.validation.classCounts).toContain(0);
    expect(result.slices.length).toBe(1);
    // The rest of the hour is the opening auction.
    expect(Math.round(result.tradingSeconds / 60)).toBe(34);
  });
});
