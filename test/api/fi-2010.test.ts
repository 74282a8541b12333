import { afterAll, beforeAll, expect, test } from 'vitest';
import { fi2010Name, fi2010Samples, fi2010Text } from '@lobscope/market/formats/fi-2010/sample.fixture';
import { writeScratchFile } from '../support/books.js';
import { lastUpdate, launch } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';

const SAMPLES = { 1: fi2010Samples([1], 1000), 8: fi2010Samples([8], 400) };
const SPEC = { study: 'price', stocks: ['FI2010-SAMPO'], label: 'shipped', horizons: [30], epochs: 1 };

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Down, flat and up among Sampo's samples of a day, which lack its first 99 and last 30 ticks. */
function classCounts(day: 1 | 8) {
  const samples = SAMPLES[day].filter(({ stock }) => stock === 2).slice(99, -30);
  return [3, 2, 1].map((code) => samples.filter(({ labels }) => labels[2] === code).length);
}

test('FI-2010 goes from its files to a result on its own labels and split', async () => {
  const spell = (value) => `${value} `;
  const files = await Promise.all(
    ([1, 8] as const).map((day) => writeScratchFile(fi2010Name([day]), fi2010Text(SAMPLES[day], { spell }))),
  );
  const imported = async () => (await server.cli(['import', ...files, '--json'])).json.stocks;
  const each = (stock) => Array(5).fill(stock);
  expect(await imported()).toMatchObject(each({ days: 2, addedDays: 2, ticks: 1400, levels: 10, tick: 0.01 }));
  expect(await imported()).toMatchObject(each({ addedDays: 0, unchangedDays: 2 }));

  const { previewExperiment } = await server.graphql(
    'query ($spec: ExperimentSpec!) { previewExperiment(spec: $spec) { classBalance { classCounts } } }',
    { spec: SPEC },
  );
  expect(previewExperiment.classBalance).toEqual([{ classCounts: classCounts(1) }]);
  await expect(launch(server, { ...SPEC, horizons: [3] })).rejects.toThrow(/ships no labels for 3/);

  const { id } = await launch(server, SPEC);
  expect(await lastUpdate(server, id)).toMatchObject({ status: 'finished', error: null });
  const { experiment } = await server.graphql(
    `query ($id: ID!) { experiment(id: $id) {
      runs { split { by train { samples } validation { samples } test { firstDay classCounts } } }
      report { departures }
    } }`,
    { id },
  );
  expect(experiment.runs[0].split).toEqual({
    by: 'benchmark',
    train: { samples: 800 - 129 },
    validation: { samples: 200 - 129 },
    test: { firstDay: '2010-06-10', classCounts: classCounts(8) },
  });
  expect(experiment.report.departures).toContainEqual(expect.stringMatching(/k = 30 counts events/));
});
