import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';
import { QUICK_SPOOFING, SIMULATE_PAIR } from '../support/spoofing.js';

const SPEC = { ...QUICK_SPOOFING, stocks: ['SIM1-01'] };
const upTo = (count) => [...Array(count).keys()];

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  expect((await server.cli(SIMULATE_PAIR)).code).toBe(0);
  await server.cli(['import', await writeBooks('SNAP', { seed: 1, days: 1, ticksPerDay: 500, levels: 3 })]);
});
afterAll(() => server.stop());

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
  const exported = async (format) => (await server.cli(['export', json.id, '--format', format, '--published'])).stdout;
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

const MILLIONS = {
  encoders: ['jfds', 'lstm', 'cnn2', 'simlob', 'timesnet', 'fedformer'],
  bookEncoders: ['jfds', 'lstm', 'cnn2', 'simlob', 'timesnet', 'fedformer'],
  alphas: upTo(20).map((step) => step / 20),
  betas: upTo(20).map((step) => step / 40),
  seeds: upTo(100),
};

test.each([
  ['an unknown study', { study: 'volume' }, 'no study "volume". The studies are: price, spoofing.'],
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
  const { code, stderr } = await server.run({ ...SPEC, ...spec });
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(await count()).toBe(before);
});

test('a pool holds at most 50 stocks', async () => {
  const { stocks } = (
    await server.cli(['simulate', '--stocks', '51', '--days', '1', '--ticks-per-day', '200', '--seed', '2', '--json'])
  ).json;
  const pooled = (some) => server.run({ ...SPEC, stocks: some.map(({ symbol }) => symbol), pool: true }, '--dry-run');
  expect((await pooled(stocks)).stderr).toContain('pools 51 stocks; a run may pool 50');
  expect((await pooled(stocks.slice(1))).json.runs).toBe(2);
});
