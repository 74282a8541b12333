import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ENDLESS, lastUpdate, launch, untilTraining } from '../support/experiments.js';
import { fakeMachine } from '../support/fake-nvidia.js';
import { startPostgres } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import { startServer, type TestServer } from '../support/server.js';
import { importLines, januaryLines } from '../support/stored-data.js';
import { startWorker } from '../support/workers.js';

const PATIENTLY = { timeout: 60_000 };
const QUICK = { stocks: ['A'], epochs: 1 };
const WITHOUT_GPU = fakeMachine({ gpus: [] }).env;

let postgres: ReturnType<typeof startPostgres>;
let server: TestServer;
let pool: pg.Pool;
const workers: Record<string, Awaited<ReturnType<typeof startWorker>>> = {};

const rowsOf = async (sql: string, ...values) => (await pool.query(sql, values)).rows;
const runsOf = (id: string) =>
  rowsOf('SELECT id, status, attempt, step, error FROM "Run" WHERE "experimentId" = $1 ORDER BY position', id);
const setbacks = async () => (await rowsOf('SELECT output FROM pgboss.job')).map(({ output }) => output ?? {});
const listed = async () => (await server.graphql('{ workers { name state jobs { runId author { id } } } }')).workers;
const cancel = (id: string) => server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });

async function holderOf(runId: string) {
  const find = async () => (await listed()).find(({ jobs }) => jobs.some((job) => job.runId === runId))?.name;
  let name;
  await expect.poll(async () => (name = await find()), PATIENTLY).toBeDefined();
  return name;
}

beforeAll(async () => {
  postgres = startPostgres();
  pool = new pg.Pool({ connectionString: postgres.url, max: 1 }).on('error', () => undefined);
  server = await startServer({ databaseUrl: postgres.url, env: { LOBSCOPE_THREADS: '0' } });
  await importLines(server, januaryLines('A', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], { ticksPerDay: 3000 }));
});
afterAll(async () => {
  await Promise.all([server, ...Object.values(workers)].map((each) => each.stop('SIGKILL')));
  await pool.end();
  postgres.stop();
});

test('runs wait, and say why, until workers come, which run every seed exactly once', async () => {
  const { id } = await launch(server, { ...QUICK, seeds: [1, 2, 3, 4] });
  expect((await server.graphql('{ queue { warnings people { queued running } } }')).queue).toEqual({
    warnings: [expect.stringContaining('No worker is online')],
    people: [{ queued: 4, running: 0 }],
  });
  await Promise.all(
    ['a', 'b'].map(async (name) => (workers[name] = await startWorker(postgres.url, name, WITHOUT_GPU))),
  );
  await lastUpdate(server, id);
  expect(await runsOf(id)).toMatchObject(Array(4).fill({ status: 'finished', attempt: 1 }));
  expect(childrenOf(server.pid)).toEqual([]);
  expect((await server.cli(['workers'])).stdout).toMatch(/^a\tonline\t.*1 at a time.*\nb\tonline/m);
});

test('a run that no worker can do fails with the reason, and a retry takes only what failed', async () => {
  const { id } = await launch(server, { ...QUICK, seeds: [1, 2] });
  await lastUpdate(server, id);
  const [{ id: failedId }, untouched] = await runsOf(id);
  const retry = (backend: string, named: string) =>
    rowsOf(`UPDATE "Run" SET status = 'failed', "requestedBackend" = $2 WHERE id = $1`, failedId, backend).then(() =>
      server.cli(['retry', named]),
    );
  await expect.poll(setbacks, PATIENTLY).toEqual([]);
  await rowsOf('DELETE FROM "RunWeights" WHERE "runId" = $1', failedId);

  expect(await retry('cuda', failedId)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/No worker can.*no NVIDIA GPU/),
  });
  expect(await retry('auto', id)).toMatchObject({ code: 0, stderr: expect.stringContaining('Retrying 1 failed run.') });
  expect(await runsOf(id)).toMatchObject([{ status: 'finished', attempt: 2, error: null }, untouched]);
});

test('an outage of the database and a stop of its worker cost a run nothing, and a cancellation reaches it', async () => {
  const { id, runs } = await launch(server, { stocks: ['A'], ...ENDLESS });
  await untilTraining(server, id);
  await postgres.crash();
  await expect
    .poll(() => Object.values(workers).every(({ log }) => /does not answer/.test(log())), PATIENTLY)
    .toBe(true);
  await postgres.restart();
  const [before] = await runsOf(id);
  await expect.poll(async () => (await runsOf(id))[0].step, PATIENTLY).not.toBe(before.step);
  await untilTraining(server, id);

  await expect.poll(async () => (await listed()).flatMap(({ jobs }) => jobs).length, PATIENTLY).toBe(1);
  const name = await holderOf(runs[0].id);
  expect(await workers[name].stop()).toBe(0);
  expect(await listed()).toContainEqual({ name, state: 'stopped', jobs: [] });
  expect(await holderOf(runs[0].id)).not.toBe(name);
  expect(await setbacks()).toEqual([{}]);

  await cancel(id);
  await expect.poll(setbacks, PATIENTLY).toEqual([]);
  expect(await runsOf(id)).toMatchObject([{ status: 'cancelled' }]);
});

test('a worker leaves, or will not start, when the server or the database is of another version', async () => {
  const running = workers[(await listed()).find(({ state }) => state === 'online').name];
  await rowsOf(`UPDATE "Worker" SET version = '99.0.0' WHERE "isServer"`);
  expect([await running.exited, running.log()]).toEqual([1, expect.stringContaining('The server is lobscope 99.0.0')]);

  await rowsOf(
    'DELETE FROM _prisma_migrations WHERE migration_name = (SELECT max(migration_name) FROM _prisma_migrations)',
  );
  const refused = await startWorker(postgres.url, 'd');
  expect([await refused.exited, refused.log()]).toEqual([1, expect.stringContaining('older lobscope')]);
});
