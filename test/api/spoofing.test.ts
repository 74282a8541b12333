import { beforeAll, describe, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { launch, runUpdates, untilTraining } from '../support/experiments.js';
import { startPostgres } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import { startServer, type TestServer } from '../support/server.js';
import { QUICK_SPOOFING, SIMULATE_PAIR } from '../support/spoofing.js';

const ONE_JOB = {
  ...QUICK_SPOOFING,
  stocks: ['SIM1-01'],
  modes: ['original'],
  detectors: ['oc-svm', 'isolation-forest'],
};

const RESULTS = `query ($id: ID!) { experiment(id: $id) {
  scores(by: all) { model }
  runs {
    study stock stocks model horizon encoder mode detector status trainSeconds dataFingerprint test { f1 }
    curve { step trainLoss validationF1 }
    detection { threshold test { model { aucPr } rules { shortGaps { aucPr } } } stocks { symbol test { aucPr } } }
  }
  report { summary detections(by: stock) { group label test { model { aucPr { value } } } } }
} }`;

describe('spoofing experiments on PostgreSQL', () => {
  let server: TestServer;
  beforeAll(async () => {
    const database = startPostgres();
    // With one thread, a job that does not stop keeps the next from ever starting.
    server = await startServer({ databaseUrl: database.url, env: { LOBSCOPE_THREADS: '1' } });
    expect((await server.cli(SIMULATE_PAIR)).code).toBe(0);
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const cancelRun = (id) => server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { id } }', { id });
  async function results(id) {
    await Array.fromAsync(runUpdates(server, id));
    return (await server.graphql(RESULTS, { id })).experiment;
  }

  test('the detectors of a pool share one training, and each has its own result', async () => {
    const { id } = await launch(server, { ...ONE_JOB, stocks: ['SIM1-02', 'SIM1-01'], pool: true });
    const { runs, report, scores } = await results(id);
    const stocks = ['SIM1-01', 'SIM1-02'];
    const shared = {
      study: 'spoofing',
      status: 'finished',
      stock: 'SIM1-01+SIM1-02',
      stocks,
      encoder: 'jfds',
      mode: 'original',
    };
    expect(runs).toMatchObject(
      ONE_JOB.detectors.map((detector) => ({ ...shared, detector, model: null, horizon: null, test: null })),
    );
    const estimate = async (changes) => {
      const query = 'query ($spec: ExperimentSpec!) { previewExperiment(spec: $spec) { estimatedSeconds } }';
      return (await server.graphql(query, { spec: { ...ONE_JOB, ...changes } })).previewExperiment.estimatedSeconds;
    };
    expect((await estimate({ steps: 90 })) - (await estimate({ steps: 30 }))).toBeCloseTo(2 * runs[0].trainSeconds);
    expect(await estimate({ encoders: ['lstm'] })).toBeNull();
    const [svm, forest] = runs;
    expect(svm.curve.at(-1)).toMatchObject({ step: ONE_JOB.steps, validationF1: null });
    expect([forest.curve, forest.trainSeconds]).toEqual([svm.curve, svm.trainSeconds]);
    expect(forest.detection.test.rules).toEqual(svm.detection.test.rules);
    expect(forest.detection.threshold).not.toBe(svm.detection.threshold);

    expect(scores).toEqual([]);
    expect(report.summary).toContain('simulated');
    expect(
      report.detections
        .filter(({ label }) => label === 'OC-SVM')
        .map(({ group, test }) => [group, test.model.aucPr.value]),
    ).toEqual(svm.detection.stocks.map(({ symbol, test }) => [symbol, test.aucPr]));
  });

  test('a job stops with its last run, and outlives the loss of its first run or of its trainer', async () => {
    const spec = { ...ONE_JOB, steps: 120 };
    const endless = await launch(server, { ...spec, steps: 1_000_000 });
    await untilTraining(server, endless.id);
    const undisturbed = await launch(server, spec);
    for (const run of endless.runs) await cancelRun(run.id);
    const [, expected] = (await results(undisturbed.id)).runs;

    for (const crashes of [false, true]) {
      const { id, runs } = await launch(server, spec);
      await untilTraining(server, id);
      await cancelRun(runs[0].id);
      if (crashes) process.kill(childrenOf(server.pid)[0], 'SIGKILL');
      const [cancelled, survivor] = (await results(id)).runs;
      expect(cancelled).toMatchObject({ status: 'cancelled', detection: null });
      expect(survivor).toEqual({ ...expected, status: 'finished', trainSeconds: expect.any(Number) });
    }
  });

  test('a job that cannot train fails all of its runs, with the reason', async () => {
    await server.cli(['import', await writeBooks('TINY', { seed: 1, days: 1, ticksPerDay: 40, levels: 5 })]);
    const { runs } = (await server.run({ ...ONE_JOB, stocks: ['TINY'] })).json;
    expect(runs).toMatchObject(Array(2).fill({ status: 'failed', error: expect.stringContaining('TINY'), test: null }));
  });
});
