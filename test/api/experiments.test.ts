import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { ENDLESS, lastUpdate, launch, runUpdates, untilTraining } from '../support/experiments.js';
import { startPostgres } from '../support/postgres.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { importWalk } from '../support/stored-data.js';

const UPDATED = `subscription ($id: ID!) {
  experimentUpdated(id: $id) { status progress runCounts { queued } launchedStocks { symbol sector simulated } }
}`;

// The browser's and the command line's tests do the same on the embedded database.
describe('experiments on PostgreSQL', () => {
  let server: TestServer;
  let databaseUrl;
  beforeAll(async () => {
    const database = startPostgres();
    databaseUrl = database.url;
    server = await startServer({ databaseUrl: database.url });
    const store = (symbol, seed, ticksPerDay, input = {}, days = 10) =>
      importWalk(server, symbol, { seed, days, ticksPerDay, levels: 3 }, input);
    await store('A', 1, 1500, { sector: 'Banks' });
    await store('B', 2, 3000, { sector: 'Banks' });
    await store('DAY', 3, 3000, {}, 1);
    await store('TINY', 4, 50);
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const statusOf = async (id: string) =>
    (await server.graphql('query ($id: ID!) { run(id: $id) { status } }', { id })).run.status;

  const cancel = (id: string) => server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });

  /** Other runs stay queued until this experiment is cancelled. */
  async function takeBothThreads() {
    const blocking = await launch(server, { stocks: ['B'], seeds: [1, 2], ...ENDLESS });
    await Promise.all(blocking.runs.map(({ id }) => expect.poll(() => statusOf(id)).toBe('running')));
    return blocking;
  }

  async function finishedRuns(spec: object, fields: string) {
    const { id } = await launch(server, spec);
    await lastUpdate(server, id);
    return { id, ...(await server.graphql(`{ experiment(id: "${id}") { runs { ${fields} } } }`)).experiment };
  }

  test('a subscription follows a run to its result, and a late one gets the result at once', async () => {
    const { id } = await launch(server, { stocks: ['B'], epochs: 8, patience: 0 });
    const updates = await Array.fromAsync(runUpdates(server, id));
    const training = updates.filter((run) => run.status === 'running' && run.step > 0);
    expect(training.length).toBeGreaterThan(1);
    expect(training.map((run) => run.step)).toEqual(training.map((run) => run.step).sort((a, b) => a - b));
    const last = updates.at(-1);
    expect(last).toMatchObject({ status: 'finished', progress: 1, step: last.plannedSteps });
    expect(last.curve.at(-1).step).toBe(last.step);
    expect(await Array.fromAsync(runUpdates(server, id))).toEqual([last]);
  });

  test('a subscription hears of queued runs that are cancelled, and overall scores follow the finished runs', async () => {
    const blocking = await takeBothThreads();
    const { id, runs } = await launch(server, { stocks: ['A'], seeds: [1, 2, 3], epochs: 1 });
    const scored = async () =>
      (await server.graphql('query ($id: ID!) { experiment(id: $id) { scores(by: all) { runs } } }', { id })).experiment
        .scores;
    const updates = runUpdates(server, id);
    for (const run of runs) expect((await updates.next()).value).toMatchObject({ id: run.id, status: 'queued' });
    expect(await scored()).toEqual([]);

    await server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { id } }', runs[1]);
    expect((await updates.next()).value).toMatchObject({ id: runs[1].id, status: 'cancelled' });
    await cancel(blocking.id);
    const ended = (await Array.fromAsync(updates)).filter(({ status }) => status === 'finished');
    expect(ended.map((run) => run.id).sort()).toEqual([runs[0].id, runs[2].id].sort());
    expect(await scored()).toEqual([{ runs: 2 }]);

    const ids = [runs[2].id, 'unknown', runs[0].id];
    const chosen = await server.graphql('query ($ids: [ID!]!) { runs(ids: $ids) { seed } }', { ids });
    expect(chosen.runs).toEqual([{ seed: 1 }, { seed: 3 }]);
  });

  test('a guest follows their experiment from its present state to its end, and no other', async () => {
    const blocking = await takeBothThreads();
    const [{ id, runs }, other] = await Promise.all(
      [[1, 2, 3, 4], [1]].map((seeds) => launch(server, { stocks: ['A'], seeds })),
    );
    await server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { id } }', { id: runs[0].id });
    const { createShareLink } = await server.graphql(
      'mutation ($id: ID!) { createShareLink(experimentId: $id) { token } }',
      { id },
    );
    const guest = clientOf(server.url, createShareLink.token);

    const updates = guest.subscribe(UPDATED, { id });
    expect((await updates.next()).value.data.experimentUpdated).toMatchObject({
      progress: 0.25,
      runCounts: { queued: 3 },
      launchedStocks: [{ symbol: 'A', sector: 'Banks', simulated: false }],
    });
    await cancel(id);
    expect(await Array.fromAsync(updates)).toMatchObject([
      { data: { experimentUpdated: { status: 'cancelled', progress: 1 } } },
    ]);

    const [refused] = await Array.fromAsync(guest.subscribe(UPDATED, { id: other.id }));
    expect(refused.errors[0].extensions.code).toBe('FORBIDDEN');
    for (const { id } of [other, blocking]) await cancel(id);
  });

  test('scores are compared by stock and by sector, and a preview counts the training labels alone', async () => {
    const { id, runs } = await finishedRuns(
      { stocks: ['a', 'B', 'DAY'], seeds: [1, 2], epochs: 1 },
      'stock seed status backend test { confusion } baselines { momentum { f1 } } split { train { classCounts } }',
    );
    expect(runs.map((run) => `${run.stock}${run.seed} ${run.status} ${run.backend}`)).toEqual(
      ['A1', 'A2', 'B1', 'B2', 'DAY1', 'DAY2'].map((name) => `${name} finished cpu`),
    );
    const fields =
      'group stocks runs test { precision recall f1 samples confusion } baselines { momentum { f1 } majority { recall } }';
    const { experiment } = await server.graphql(
      `query ($id: ID!) { experiment(id: $id) { status stocks: scores(by: stock) { ${fields} } sectors: scores(by: sector) { ${fields} } } }`,
      { id },
    );
    const [a, b, c] = experiment.stocks;
    expect(experiment.status).toBe('finished');
    expect(a.test.confusion).toEqual(
      runs[0].test.confusion.map((row, i) => row.map((count, j) => count + runs[1].test.confusion[i][j])),
    );
    expect(a.baselines.momentum.f1).toBeCloseTo(runs[0].baselines.momentum.f1, 12);
    expect(a.baselines.majority.recall).toBeCloseTo(1 / 3, 12);

    const [banks, unassigned] = experiment.sectors;
    expect(banks).toMatchObject({ group: 'Banks', stocks: ['A', 'B'], runs: 4 });
    for (const score of ['precision', 'recall', 'f1'])
      expect(banks.test[score]).toBeCloseTo((a.test[score] + b.test[score]) / 2, 12);
    expect(unassigned).toEqual({ ...c, group: null });

    const { previewExperiment } = await server.graphql(
      '{ previewExperiment(spec: { study: "price", stocks: ["A", "B", "DAY"] }) { classBalance { classCounts } } }',
    );
    expect(previewExperiment.classBalance).toEqual([0, 2, 4].map((at) => runs[at].split.train));
  });

  test('cancelling stops running runs, takes queued ones out of the queue, and leaves finished ones alone', async () => {
    const seeds = Array.from({ length: 100 }, (_, seed) => seed);
    const { id, runs } = await launch(server, { stocks: ['B'], seeds, horizons: [10, 20], ...ENDLESS });
    await untilTraining(server, id);
    const cancelRun = async (id) =>
      (await server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { status } }', { id })).cancelRun.status;
    expect(await cancelRun(runs[0].id)).toBe('cancelled');
    expect((await server.cli(['cancel', id])).stdout).toContain('200 of 200');
    const pool = new pg.Pool({ connectionString: databaseUrl });
    const { rows } = await pool.query(
      'SELECT job.id FROM pgboss.job JOIN "Run" ON "Run".id = job.data->>\'runId\' WHERE "experimentId" = $1',
      [id],
    );
    await pool.end();
    expect(rows.length).toBeLessThan(10);

    // It could not start unless the threads were free again.
    const [next] = (await finishedRuns({ stocks: ['DAY'], epochs: 1 }, 'id')).runs;
    expect(await cancelRun(next.id)).toBe('finished');
    expect(await Array.fromAsync(runUpdates(server, id))).toMatchObject(
      Array(200).fill({ status: 'cancelled', test: null }),
    );
  });

  test('a run that cannot train fails with its reason, and no other does', async () => {
    const result = await server.run({ stocks: ['TINY', 'DAY'], epochs: 1 });
    expect(result.json.runs.map((run) => run.status)).toEqual(['failed', 'finished']);
    expect(result.code).toBe(1);
    expect(result.stderr).toContain(result.json.runs[0].error);
    expect(result.json.runs[0].error).toMatch(/samples|ticks/);
    expect((await lastUpdate(server, result.json.id)).status).toBe('finished');
  });

  test('the same seed gives the same run, whichever thread takes it', async () => {
    const fields = 'test { confusion } validation { confusion } dataFingerprint';
    const outcomes = async (seeds) => (await finishedRuns({ stocks: ['A'], seeds, epochs: 2 }, fields)).runs;
    const [seven, eight] = await outcomes([7, 8]);
    expect(await outcomes([8, 7])).toEqual([eight, seven]);
    expect(seven.test).not.toEqual(eight.test);
  });

  test('a run that maxSeconds cuts short is scored, and marked in the comparison', async () => {
    const { id, runs } = await finishedRuns(
      { stocks: ['A'], maxSeconds: 0.3, ...ENDLESS },
      'status cutShort test { samples }',
    );
    expect(runs).toMatchObject([{ status: 'finished', cutShort: true, test: { samples: 2 * (1500 - 119) } }]);
    const { experiment } = await server.graphql(
      'query ($id: ID!) { experiment(id: $id) { scores(by: all) { runsCutShort } } }',
      { id },
    );
    expect(experiment.scores).toEqual([{ runsCutShort: 1 }]);
  });

  test.each([
    [{ stocks: ['A', 'NOPE'] }, /No books are stored for NOPE/],
    [{ stocks: ['A'], horizons: [0] }, /horizons\.0/],
    [{ stocks: ['A'], models: ['oracle'] }, /models\.0.*anonymous-lob/],
    [
      { stocks: ['A', 'B', 'DAY'], seeds: [...Array(100).keys()], horizons: [...Array(21).keys()].slice(1) },
      /6000 runs/,
    ],
  ])('the spec %j is refused, and launches nothing', async (spec, message) => {
    const count = async () => (await server.graphql('{ experiments { id } }')).experiments.length;
    const before = await count();
    await expect(launch(server, spec)).rejects.toThrow(message);
    expect(await count()).toBe(before);
  });

  test.each([
    [{ horizon: 20 }, /^lobscope: Field "horizon".*Did you mean "horizons"/],
    [{ epochs: 'ten' }, /^lobscope: epochs: Int cannot represent/],
  ])('the command line names the fault in %j plainly', async (settings, message) => {
    const { code, stderr } = await server.run({ stocks: ['A'], ...settings });
    expect(code).toBe(1);
    expect(stderr).toMatch(message);
  });
});
