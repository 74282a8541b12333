import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { startPostgres } from '../support/postgres.js';
import { startServer, type TestServer } from '../support/server.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;
const MODELS = ['anonymous-lob', 'broker-id', 'broker-placebo'];
/** Ten test days give an interval, however short they are. */
const DATES = {
  ...{ trainFrom: '2024-01-02', trainTo: '2024-01-08', validationFrom: '2024-01-09', validationTo: '2024-01-09' },
  ...{ testFrom: '2024-01-10', testTo: '2024-01-23' },
};
const SPEC = { sectors: ['simulated BANKS'], models: MODELS, horizons: [5, 20], label: 'forward', epochs: 1, ...DATES };
const ESTIMATE = '{ f1 { value low high } }';

// The browser's tests run this study on the embedded database.
describe('the broker study on PostgreSQL', () => {
  let server: TestServer;
  let study;
  beforeAll(async () => {
    const database = startPostgres();
    server = await startServer({ databaseUrl: database.url });
    await server.cli(['simulate', '--stocks', '3', '--days', '16', '--ticks-per-day', '400']);
    study = (await server.run(SPEC)).json;
    return async () => {
      await server.stop();
      database.stop();
    };
  });
  const report = async (fields) =>
    (await server.graphql(`query ($id: ID!) { experiment(id: $id) { report { ${fields} } } }`, study)).experiment
      .report;

  test('one launch covers a sector, and all of its models are scored on the same samples', () => {
    expect(study).toMatchObject({ simulated: true, runs: Array(12).fill({ status: 'finished', simulated: true }) });
    const cells = Map.groupBy(study.runs as any[], (run) => `${run.stock} ${run.horizon}`);
    expect([...cells.keys()]).toEqual(['SIM1-01 5', 'SIM1-01 20', 'SIM1-02 5', 'SIM1-02 20']);
    for (const [first, ...others] of cells.values()) {
      for (const { split, baselines } of others)
        expect({ split, baselines }).toEqual({ split: first.split, baselines: first.baselines });
    }
  });

  test("the report's scores, differences and ratios are the runs', with intervals", async () => {
    const { scores, contrasts } = await report(
      `scores(by: stock) { group horizon predictor test ${ESTIMATE} }
       contrasts(by: sector) { group horizon model reference difference ${ESTIMATE} ratio ${ESTIMATE} }`,
    );
    const f1 = (stock, model) =>
      study.runs.find((run) => run.stock === stock && run.model === model && run.horizon === 20).test.f1;
    const score = scores.find(
      (each) => each.group === 'SIM1-02' && each.horizon === 20 && each.predictor === 'broker-id',
    ).test.f1;
    expect(score.value).toBeCloseTo(f1('SIM1-02', 'broker-id'), 12);
    expect([score.low < score.value, score.value < score.high]).toEqual([true, true]);

    const { group, difference, ratio } = contrasts.find(
      (each) => each.horizon === 20 && each.reference === 'anonymous-lob',
    );
    const mean = (formula) =>
      ['SIM1-01', 'SIM1-02'].reduce(
        (sum, stock) => sum + formula(f1(stock, 'broker-id'), f1(stock, 'anonymous-lob')) / 2,
        0,
      );
    expect(group).toBe('Simulated banks');
    expect(difference.f1.value).toBeCloseTo(
      mean((a, b) => a - b),
      12,
    );
    expect(ratio.f1.value).toBeCloseTo(
      mean((a, b) => a / b),
      12,
    );
    expect(ratio.f1.low).toBeLessThan(ratio.f1.high);
  });

  test("the tables are the paper's, follow a change of sector, and export marked as simulated", async () => {
    const { tables } = await report('tables(published: true) { paperTable published }');
    for (const published of [false, true]) {
      const numbers = tables.flatMap((table) => (table.published === published && table.paperTable) || []);
      expect([...new Set(numbers)].sort()).toEqual([1, 2, 3, 4, 5, 8, 9]);
    }
    const moveTo = (sector) => server.graphql(`mutation { setSector(symbol: "SIM1-02", sector: "${sector}") { id } }`);
    await moveTo('R&D');
    onTestFinished(() => moveTo('Simulated banks'));
    const exported = (format) => server.cli(['export', study.id, '--format', format, '--table', 'sectors-k20']);
    expect((await exported('csv')).stdout).toMatch(/^sectors-k20,20,R&D,F1: Mean,[\d.]+,[\d.]+,[\d.]+,,simulated$/m);
    expect((await exported('markdown')).stdout).toMatch(
      /^## BrokerID \/ AnonymousLOB by sector, k = 20 \(simulated data[;)]/m,
    );
    expect((await exported('latex')).stdout).toMatch(/simulated data.*^R\\&D & 1 &/ms);
    expect(await exported('xlsx')).toMatchObject({ code: 1, stderr: expect.stringMatching(/csv.*markdown.*latex/) });
  });

  test('a dry run gives the runs, the class balance and a time that follows the work, and launches nothing', async () => {
    const preview = (await server.run(SPEC, '--dry-run')).json;
    expect(preview).toMatchObject({ stocks: ['SIM1-01', 'SIM1-02'], runs: 12 });
    for (const { stock, horizon, classCounts } of preview.classBalance) {
      const { train } = study.runs.find((run) => run.stock === stock && run.horizon === horizon).split;
      const flatShare = ([down, flat, up]) => flat / (down + flat + up);
      expect(flatShare(classCounts)).toBeCloseTo(flatShare(train.classCounts), 1);
    }
    const longer = (await server.run({ ...SPEC, epochs: 1000 }, '--dry-run')).json;
    expect(longer.estimatedSeconds).toBeGreaterThan(10 * preview.estimatedSeconds);
    expect((await server.graphql('{ experiments { id } }')).experiments).toHaveLength(1);
  });

  test('a grid search keeps the trial that is best on validation data', async () => {
    const [run] = (
      await server.run({ stocks: ['SIM1-03'], epochs: 1, learningRates: [0.00001, 0.01], batchSizes: [16, 32] })
    ).json.runs;
    expect(run.trials).toHaveLength(4);
    expect(run.validation.f1).toBe(Math.max(...run.trials.map((trial) => trial.validationF1)));
    expect(run.trials[run.chosenTrial].validationF1).toBe(run.validation.f1);
    const { curve } = (await server.graphql('query ($id: ID!) { run(id: $id) { curve { trial } } }', run)).run;
    expect([...new Set(curve.map(({ trial }) => trial))]).toEqual([0, 1, 2, 3]);
  });

  test('a broker model on a stock with no queues, and an unknown sector, are refused at launch', async () => {
    await server.cli(['import', await writeBooks('PLAIN', { seed: 1, days: 1, ticksPerDay: 2000 })]);
    expect((await server.run({ stocks: ['PLAIN'], models: MODELS })).stderr).toMatch(
      /none are stored for PLAIN.*--queues/,
    );
    expect((await server.run({ sectors: ['Airlines'] })).stderr).toMatch(/Airlines.*Simulated banks/);
  });

  test.skipIf(!DATA)("the paper's BrokerID runs on a real hour of Hong Kong, which is too little", async () => {
    const [books, queues] = ['book', 'queues'].map((kind) => join(DATA!, `hongkong/03738_2023-06-20_${kind}.csv.gz`));
    await server.cli(['import', books, '--queues', queues]);
    const spec = { study: 'price', stocks: ['3738 HK Equity'], models: ['broker-id'], preset: 'paper', epochs: 1 };
    const { stdout } = await server.cli(['run', await writeScratchFile('spec.json', JSON.stringify(spec))]);
    const exported = await server.cli(['export', /export (\S+)/.exec(stdout)![1], '--format', 'markdown']);
    expect(exported.stdout).toMatch(/03738\.HK has under one hour of trading .* too little to conclude from/);
    expect(exported.stdout).toMatch(/## Departures from the paper.*scheduled for one epoch/s);
    expect(exported.stdout).not.toContain('long stretches');
  });
});
