import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { fi2010Name, fi2010Samples, fi2010Text } from '@lobscope/market/formats/fi-2010/sample.fixture';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { rowsOfCsv } from '../support/csv.js';
import { ENDLESS, lastUpdate, launch, untilTraining } from '../support/experiments.js';
import { exported } from '../support/exports.js';
import { startPostgres } from '../support/postgres.js';
import { startServer, type TestServer } from '../support/server.js';

const CLASSES = ['down', 'flat', 'up'];
const WALK = { seed: 1, days: 8, ticksPerDay: 700, levels: 3 };
const SHIPPED = { label: 'shipped', horizons: [10, 30], epochs: 1, levels: 2 };

function confusionOf(rows, column) {
  const count = (actual, guess) => rows.filter((row) => row.label === actual && row[column] === guess).length;
  return CLASSES.map((actual) => CLASSES.map((guess) => count(actual, guess)));
}

function toCsv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join('\n');
}

// The browser's tests of own models use the embedded database.
describe('samples, predictions and models from elsewhere, on PostgreSQL', () => {
  let server: TestServer;
  let id: string;
  let run;
  let samples;
  beforeAll(async () => {
    const postgres = startPostgres();
    server = await startServer({ databaseUrl: postgres.url, env: { LOBSCOPE_THREADS: '1' } });
    const shallow = await writeBooks('SHALLOW', { ...WALK, days: 1, levels: 2 });
    await server.cli([
      'import',
      await writeBooks('A', WALK),
      await writeBooks('B', { ...WALK, seed: 2 }),
      shallow,
      '--sector=Banks',
    ]);
    const { json } = await server.run({ stocks: ['A'], epochs: 1, inputs: 'previous-day' });
    [id, run] = [json.id, json.runs[0]];
    samples = await rowsOf(`samples?experiment=${id}&windows=false`);
    return async () => {
      await server.stop();
      postgres.stop();
    };
  });

  const authorized = () => ({ authorization: `Bearer ${server.token}` });
  const download = (path: string) => fetch(`${server.url}/exports/${path}`, { headers: authorized() });

  async function rowsOf(path: string) {
    const response = await download(path);
    const text = await response.text();
    expect(response.status, text).toBe(200);
    return rowsOfCsv(text);
  }

  async function score(name: string, body: string) {
    const sent = await fetch(`${server.url}/uploads?name=mine.csv`, { method: 'POST', headers: authorized(), body });
    const query = `mutation ($id: ID!, $name: String!, $file: ID!) {
      scorePredictions(experimentId: $id, name: $name, uploads: [$file]) { model }
    }`;
    return (await server.post(query, { id, name, file: (await sent.json()).id })).errors?.[0].message;
  }

  const remove = (name: string) =>
    server.graphql(
      'mutation ($id: ID!, $name: String!) { removeExternalModel(experimentId: $id, name: $name) { id } }',
      {
        id,
        name,
      },
    );

  async function results() {
    const query = `query ($id: ID!) { experiment(id: $id) {
      runs { id model external test { confusion } } scores(by: all) { model test { f1 } }
      report { scores(by: all) { predictor test { f1 { value } } } }
    } }`;
    return (await server.graphql(query, { id })).experiment;
  }

  const testRows = (predictedOf) =>
    samples.filter(({ part }) => part === 'test').map((row) => ({ sample: row.sample, predicted: predictedOf(row) }));

  test("the samples are the run's", () => {
    for (const part of ['train', 'validation', 'test']) {
      const counts = CLASSES.map((name) => samples.filter((row) => row.part === part && row.label === name).length);
      expect(counts).toEqual(run.split[part].classCounts);
    }
    const tested = samples.filter(({ part }) => part === 'test');
    expect(confusionOf(tested, 'momentum')).toEqual(run.baselines.momentum.confusion);
  });

  test("predictions give the run's scores while training fills the machine, and score alike as an upload", async () => {
    const blocking = await launch(server, { stocks: ['B'], ...ENDLESS });
    await untilTraining(server, blocking.id);
    const rows = await rowsOf(`predictions?run=${run.id}`);
    expect(await (await download(`predictions?experiment=${blocking.id}`)).text()).toContain('have not ended');
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id: blocking.id });
    expect(confusionOf(rows, 'predicted')).toEqual(run.test.confusion);

    const file = await writeScratchFile('copy.csv', toCsv(rows));
    const { json } = await server.cli(['score', id, file, '--name', '=1+1 & 50%', '--json']);
    const model = '=1+1 & 50% (external)';
    expect(json.runs[1]).toMatchObject({ model, external: true, test: run.test, baselines: run.baselines });
    expect(await rowsOf(`predictions?run=${json.runs[1].id}`)).toEqual(
      rows.map((row) => ({ ...row, model: `'${model}`, external: expect.stringMatching(/^true$/i) })),
    );
    const tables = async (format) => (await download(`tables?experiment=${id}&format=${format}`)).text();
    expect(await tables('latex')).toContain('=1+1 \\& 50\\% (external)');
    expect(await tables('csv')).toContain(`'${model}`);
    expect(await tables('csv')).not.toMatch(/(^|,)"?=1/m);
    expect((await server.cli(['score', id, '--name', '=1+1 & 50%', '--remove'])).code).toBe(0);
  });

  test('a refused upload stores nothing, and a removed one leaves no score behind', async () => {
    const before = await results();
    const perfect = testRows(({ label }) => label);
    expect(await score('Mine', toCsv(perfect.slice(1)))).toContain(perfect[0].sample);
    expect(await score('deep LOB', toCsv(perfect))).toContain('built-in');
    expect(await results()).toEqual(before);

    expect(await score('Mine', toCsv(perfect))).toBeUndefined();
    expect((await results()).report.scores[1]).toEqual({ predictor: 'Mine (external)', test: { f1: { value: 1 } } });
    expect(await score('mine', toCsv(perfect))).toContain('already has a model named "Mine"');
    await remove('Mine');
    await score('Mine', toCsv(testRows(({ momentum }) => momentum)));
    const { scores, report } = await results();
    expect([scores[1].test.f1, report.scores[1].test.f1.value]).toEqual(Array(2).fill(run.baselines.momentum.f1));
    await remove('Mine');
    expect(await results()).toEqual(before);
  });

  test('of uploads that come together under one name, one is kept', async () => {
    const file = toCsv(testRows(({ label }) => label));
    const refusals = await Promise.all([score('Twin', file), score('Twin', file)]);
    expect(refusals.filter(Boolean)).toEqual([expect.stringContaining('already has a model')]);
    await remove('Twin');
  });

  test.skipIf(!process.env.LOBSCOPE_PYTHON)("the manual's example finds its model in the comparison", async () => {
    const manual = readFileSync(join(import.meta.dirname, '../../docs/own-models.md'), 'utf8');
    const script = await writeScratchFile('example.py', /```python\n(.*?)```/s.exec(manual)![1]);
    const env = { ...process.env, LOBSCOPE_URL: server.url, LOBSCOPE_TOKEN: server.token };
    const { stdout } = await promisify(execFile)(process.env.LOBSCOPE_PYTHON!, [script, id], { env });
    const f1 = Number(/^Logistic \(external\), k = 20: F1 (.+)$/m.exec(stdout)?.[1]);
    expect(f1).toBeGreaterThan(run.baselines.majority.f1 + 0.2);
    await remove('Logistic');
  });

  test('an applied model leaves out the days that it saw, and repeats its test scores', async () => {
    const { json } = await server.cli(['apply', run.id, '--stocks', 'A', 'B', '--json']);
    const [own, other] = json.runs;
    expect(own).toMatchObject({ test: run.test, baselines: run.baselines, flatOffset: run.flatOffset });
    expect(own.application.leftOutDays.at(-1)).toBe(run.split.validation.lastDay);
    expect(other.application).toMatchObject({ runId: run.id, days: { length: WALK.days - 1 }, leftOutDays: [] });
    expect(confusionOf(await rowsOf(`predictions?run=${other.id}`), 'predicted')).toEqual(other.test.confusion);
    const weightsOf = ({ id }) => exported(server, 'weights', { run: id });
    expect((await weightsOf(other)).equals(await weightsOf(run))).toBe(true);

    const apply = 'mutation ($input: ApplyInput!) { applyRun(input: $input) { id } }';
    const lastDay = { runId: run.id, from: run.split.test.lastDay };
    const { applyRun } = await server.graphql(apply, { input: lastDay });
    const ofLastDay = samples.filter(({ day }) => day === lastDay.from);
    const { confusion } = (await lastUpdate(server, applyRun.id)).test;
    expect(confusion.flat().reduce((sum, count) => sum + count)).toBe(ofLastDay.length);
    const { errors } = await server.post(apply, { input: { runId: run.id, stocks: ['B', 'SHALLOW'] } });
    expect(errors[0].message).toContain('SHALLOW');
  });

  test('the samples stay as days are added, and are refused once one is replaced', async () => {
    expect((await server.cli(['import', await writeBooks('A', { ...WALK, days: 9 })])).code).toBe(0);
    expect(await rowsOf(`samples?experiment=${id}&windows=false`)).toEqual(samples);
    await server.cli(['import', await writeBooks('A', { ...WALK, seed: 3, days: 1 }), '--replace']);
    for (const path of [`samples?experiment=${id}`, `predictions?run=${run.id}`]) {
      expect(await (await download(path)).text()).toContain('replaced or deleted');
    }
  });

  test("FI-2010's own labels go out, predictions come in at each horizon, and a model is applied", async () => {
    const fileOf = (day, ticks) => writeScratchFile(fi2010Name([day]), fi2010Text(fi2010Samples([day], ticks)));
    await server.cli(['import', await fileOf(1, 1000), await fileOf(8, 400)]);
    const { id, runs } = (await server.run({ stocks: ['FI2010-SAMPO'], ...SHIPPED })).json;
    const { stdout } = await server.cli(['export', id, '--data', 'samples', '--format', 'csv', '--samples-only']);
    const samples = rowsOfCsv(stdout);
    expect(new Set(samples.map(({ part }) => part))).toEqual(new Set(['train', 'validation', 'test']));

    const rows = samples.map(({ sample, horizon, label }) => ({ sample, predicted: horizon === '10' ? label : 'up' }));
    const file = await writeScratchFile('mine.csv', toCsv(rows.toReversed()));
    const [near, far] = (await server.cli(['score', id, file, '--name', 'Mine', '--json'])).json.runs.slice(2);
    const [nearCounts, farCounts] = runs.map(({ split }) => split.test.classCounts);
    expect(near.test.confusion).toEqual(nearCounts.map((count, at) => [0, 0, 0].with(at, count)));
    expect(far.test.confusion).toEqual(farCounts.map((count) => [0, 0, count]));
    const again = rowsOfCsv(String(await exported(server, 'predictions', { run: far.id })));
    expect(confusionOf(again, 'predicted')).toEqual(far.test.confusion);

    const [applied] = (await server.cli(['apply', runs[1].id, '--json'])).json.runs;
    expect(applied).toMatchObject({ test: runs[1].test, baselines: runs[1].baselines });
  });

  test('a launch is refused where a sector adds a stock that has no shipped labels', async () => {
    await expect(launch(server, { sectors: ['Banks'], ...SHIPPED })).rejects.toThrow('there are none for A');
  });
});
