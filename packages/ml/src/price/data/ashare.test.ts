import { readBooks } from '@lobscope/market/importing/read-books';
import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { countConfusion } from '../../metrics/classification.js';
import { mapParts, PARTS } from '../../study/parts.js';
import { LABELS } from '../settings.js';
import { NEVER_ABORTED } from '../study.fixture.js';
import { labelSamples } from './labels.js';
import { sampleClasses, summarisePart } from './samples.js';
import { readSeries } from './series.js';
import { splitSeries } from './split.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;

async function readStock(symbol) {
  const name = `${symbol}.csv.gz`;
  const file = { name, open: () => createReadStream(join(DATA!, 'ashare', name)) };
  const stock = { symbol, tick: null as string | null, books: [] as Uint8Array[], queues: [] };
  for await (const event of readBooks([file], { storedZones: new Map() })) {
    if (event.type === 'block') stock.books.push(event.data);
    if (event.type === 'stock') stock.tick = event.inferredTick;
  }
  return stock;
}

describe.skipIf(!DATA)('real books', () => {
  test.each(['CN3', 'CN7', 'CN8', 'CN9'])("%s has the reference's samples and momentum matrices", async (symbol) => {
    const expected = JSON.parse(readFileSync(join(DATA!, 'ashare', 'expected.json'), 'utf8'))[symbol];
    const series = await readSeries(await readStock(symbol), NEVER_ABORTED);
    expect(series.twiceMids.length).toBe(expected.ticks - expected.unusableTicks);
    expect(series.days.length).toBe(expected.usableDays);

    for (const horizon of [20, 50, 100]) {
      const split = splitSeries(series, horizon, null);
      const spans = PARTS.flatMap((part) => split.parts[part].spans);
      const wanted = expected[`horizon${horizon}`];
      for (const label of LABELS.filter((each) => each !== 'shipped')) {
        const labels = labelSamples(series, spans, label, horizon);
        expect(mapParts((part) => summarisePart(labels, split.parts[part]).samples)).toEqual(wanted.samples);
        expect(summarisePart(labels, split.parts.test).firstDay).toBe(expected.firstTestDay);
        const actual = sampleClasses(labels.actual, split.parts.test);
        expect(countConfusion(actual, sampleClasses(labels.momentum, split.parts.test), 3)).toEqual(
          wanted[label].momentumTestConfusion,
        );
      }
    }
  });
});
