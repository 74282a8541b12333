import { beforeAll, describe, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { launch, runUpdates, untilTraining } from '../support/experiments.js';
import { startPostgres } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import { runAll } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
import { QUICK_SPOOFING, SIMULATE_PAIR } from '../support/spoofing.js';

const SPEC = { ...QUICK_SPOOFING, stocks: ['SIM1-01'] };
const ONE_JOB = {
  ...SPEC,
  modes: ['original'],
  detectors: ['oc-svm', 'isolation-forest'],
};

const upTo = (count) => [...Array(count).keys()];
const MILLIONS = {
  encoders: ['jfds', 'lstm', 'cnn2', 'simlob', 'timesnet', 'fedformer'],
  bookEncoders: ['jfds', 'lstm', 'cnn2', 'simlob', 'timesnet', 'fedformer'],
  alphas: upTo(20).map((step) => step / 20),
  betas: upTo(20).map((step) => step / 40),
  seeds: upTo(100),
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
    const snapshots = await Promise.all([
      writeBooks('SNAP', { seed: 1, days: 1, ticksPerDay: 500, levels: 3 }),
      writeBooks('TINY', { seed: 1, days: 1, ticksPerDay: 40, levels: 5 }),
    ]);
    await runAll(server, [SIMULATE_PAIR, ['import', ...snapshots]]);
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const cancelRun = (id) => server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { id } }', { id });
  async function preview(spec, fields) {
    const query = `query ($spec: ExperimentSpec!) { previewExperiment(spec: $spec) { ${fields} } }`;
    return (await server.graphql(query, { spec })).previewExperiment;
  }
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
    const estimate = async (changes) =>
      (await preview({ ...ONE_JOB, ...changes }, 'estimatedSeconds')).estimatedSeconds;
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
    const { runs } = (await server.run({ ...ONE_JOB, stocks: ['TINY'] })).json;
    expect(runs).toMatchObject(Array(2).fill({ status: 'failed', error: expect.stringContaining('TINY'), test: null }));
  });

  const runAsText = async (spec, ...args) =>
    server.cli(['run', await writeScratchFile('spec.json', JSON.stringify(spec)), ...args]);

  test('a spoofing run prints the names that scripts rely on, and exports in every format', async () => {
    const { code, json, stderr } = await server.run({ ...SPEC, encoders: ['jfds', 'none'] });
    expect(code, stderr).toBe(0);
    expect(
      json.runs.map(({ stock, encoder, mode, detector, seed, status }) =>
        [stock, encoder, mode, detector, seed, status].join(' '),
      ),
    ).toEqual([
      'SIM1-01 jfds original oc-svm 1 finished',
      'SIM1-01 jfds proposed oc-svm 1 finished',
      'SIM1-01 none original oc-svm 1 finished',
    ]);
    for (const { test, rules, unseen, backend, trainSeconds } of json.runs) {
      expect([backend, typeof trainSeconds]).toEqual(['cpu', 'number']);
      for (const scores of [test, rules.shortGaps, rules.quickCancels, unseen, unseen.rules.shortGaps]) {
        for (const name of ['aucPr', 'auroc', 'f4', 'precision', 'recall', 'prevalence']) {
          expect(scores[name], name).toBeGreaterThanOrEqual(0);
          expect(scores[name], name).toBeLessThanOrEqual(1);
        }
      }
      expect(test.prevalence).toBeCloseTo(0.05, 1);
    }

    const { aucPr } = json.runs[1].test;
    const exported = async (format) =>
      (await server.cli(['export', json.id, '--format', format, '--published'])).stdout;
    const [csv, markdown, latex] = await Promise.all(['csv', 'markdown', 'latex'].map(exported));
    expect(csv).toMatch(new RegExp(`^detection,,.*JFDS.*Proposed.*,${aucPr},.*,simulated$`, 'm'));
    expect(csv).toMatch(/^published-detection,.*,0\.675,.*,published$/m);
    for (const text of [markdown, latex]) {
      expect(text).toContain(aucPr.toFixed(3));
      expect(text).toContain('the best variant on validation data');
      expect(text).toContain("from the paper's Table 1");
    }
  });

  test('the table has the rules and the unseen score beside each result, and tells variants apart', async () => {
    const { stdout } = await runAsText({ ...SPEC, encoders: ['none'], bookInputs: ['none', 'raw'] });
    const { experiments } = await server.graphql(`{ experiments(limit: 1) { runs { detection {
    test { model { aucPr auroc f4 } rules { shortGaps { aucPr } quickCancels { aucPr } } }
    unseen { model { aucPr } rules { shortGaps { aucPr } quickCancels { aucPr } } }
  } } } }`);
    const {
      test: { model, rules },
      unseen,
    } = experiments[0].runs[0].detection;
    const [head, first] = stdout.split('\n').map((line) => line.split('\t'));
    expect(Object.fromEntries(head.map((name, index) => [name, first[index]]))).toMatchObject({
      Stock: 'SIM1-01 (simulated)',
      Mode: 'original (no book)',
      'AUC-PR': model.aucPr.toFixed(3),
      'Short gaps': rules.shortGaps.aucPr.toFixed(3),
      'Quick cancels': rules.quickCancels.aucPr.toFixed(3),
      Unseen: unseen.model.aucPr.toFixed(3),
      'Unseen rule': Math.max(unseen.rules.shortGaps.aucPr, unseen.rules.quickCancels.aucPr).toFixed(3),
    });
  });

  test('a dry run counts runs and trainings, and says what each feed lacks', async () => {
    const spec = { study: 'spoofing', stocks: ['SIM1-01', 'SNAP'], preset: 'table-1' };
    expect((await server.run(spec, '--dry-run')).json).toMatchObject({
      runs: 2 * 26,
      trainings: 2 * 13,
      feeds: [
        { stock: 'SIM1-01', feed: 'events', levels: 5, missingFeatures: [] },
        { stock: 'SNAP', feed: 'snapshots', levels: 3, missingFeatures: expect.arrayContaining(['bid trade size']) },
      ],
    });
    expect((await runAsText(spec, '--dry-run')).stdout).toMatch(
      /SNAP\tsnapshots\t3\n+Snapshots lack.*\nRuns: 52\. Trainings.*: 26\./,
    );
  });

  test.each([
    ['an unknown study', { study: 'volume' }, /no study .*volume.*The studies are: price, spoofing/],
    ['a price setting', { horizons: [20] }, 'horizons: This is a setting of the price study'],
    ['a spoofing setting for prices', { study: 'price' }, 'steps: This is a setting of the spoofing study'],
    ["the other study's preset", { preset: 'paper' }, /preset: .*table-1/],
    [
      'a pool of two kinds of feed',
      { stocks: ['SIM1-01', 'SNAP'], pool: true },
      /events \(SIM1-01\) cannot be pooled .* \(SNAP\)/,
    ],
    ['a level past the book', { stocks: ['SIM1-01', 'SNAP'], injectedLevels: [2, 4] }, /Level 4 .*: SNAP has 3\./],
    ['millions of runs', MILLIONS, 'over 20000 runs; one launch may have 5000'],
  ])('%s is refused, and launches nothing', async (_name, spec, message) => {
    const count = async () => (await server.graphql('{ experiments { id } }')).experiments.length;
    const before = await count();
    await expect(launch(server, { ...SPEC, ...spec })).rejects.toThrow(message);
    expect(await count()).toBe(before);
  });

  test('a pool holds at most 50 stocks', async () => {
    const { stocks } = (
      await server.cli(['simulate', '--stocks', '51', '--days', '1', '--ticks-per-day', '200', '--seed', '2', '--json'])
    ).json;
    const pooled = (some) => preview({ ...SPEC, stocks: some.map(({ symbol }) => symbol), pool: true }, 'runs');
    await expect(pooled(stocks)).rejects.toThrow('pools 51 stocks; a run may pool 50');
    expect(await pooled(stocks.slice(1))).toEqual({ runs: 2 });
  });
});
