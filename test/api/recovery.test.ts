import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../apps/api/src/database/database.js';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';
import { withoutTimes } from '../../packages/ml/src/study/interruptions.fixture.js';
import { ENDLESS, lastUpdate, launch, runUpdates } from '../support/experiments.js';
import { startPostgres } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import { startServer, type TestServer } from '../support/server.js';
import { QUICK_SPOOFING } from '../support/spoofing.js';
import { importLines, januaryLines, simulate } from '../support/stored-data.js';

const env = { LOBSCOPE_CHECKPOINT_SECONDS: '0' };

let server: TestServer;

function killTrainers() {
  for (const pid of childrenOf(server.pid)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error: any) {
      // One that was killed before may have gone since it was listed.
      if (error.code !== 'ESRCH') throw error;
    }
  }
}

/** Until the curve has twice been seen to grow. */
async function untilFurther(id: string) {
  let furthest: number | undefined;
  let gains = 0;
  for await (const { status, curve } of runUpdates(server, id)) {
    if (status !== 'running') continue;
    if (curve.length > (furthest ?? Infinity) && ++gains === 2) return;
    furthest = Math.max(furthest ?? 0, curve.length);
  }
  throw new Error(`The experiment ended before it was seen to train.\n${server.log()}`);
}

/** Stops the server, and reads what it has stored. */
async function storedRuns(url: string | undefined, experimentIds: string[]) {
  await server.stop();
  await using embedded = url ? undefined : await startEmbeddedDatabase(join(server.home, 'database'));
  await using database = await openDatabase(embedded ?? url!);
  const { prisma } = database;
  expect([await prisma.checkpoint.count(), await prisma.checkpointPage.count()]).toEqual([0, 0]);
  const select = {
    ...({ status: true, step: true, plannedSteps: true, result: true, weights: { omit: { runId: true } } } as const),
    curve: { omit: { runId: true }, orderBy: { step: 'asc' } } as const,
  };
  const read = (experimentId) => prisma.run.findMany({ where: { experimentId }, select, orderBy: { position: 'asc' } });
  return withoutTimes(await Promise.all(experimentIds.map(read)));
}

const resumed = (run, resumes) => ({ ...run, result: { ...run.result, resumes } });

// On PostgreSQL, faults.test.ts kills the server and a worker, and workers.test.ts stops one.
describe('on the embedded database', () => {
  beforeAll(async () => {
    server = await startServer({ env });
    await importLines(server, januaryLines('A', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], { ticksPerDay: 3000 }));
  });
  afterAll(() => server.stop('SIGKILL'));

  test('a run whose trainer keeps dying fails with a reason', async () => {
    const { id } = await launch(server, { stocks: ['A'], ...ENDLESS });
    const killer = setInterval(killTrainers, 200);
    const last = await lastUpdate(server, id).finally(() => clearInterval(killer));
    expect(last).toMatchObject({ status: 'failed', error: expect.stringContaining('stopped unexpectedly 3 times') });
  });

  test('the next goes on, and ends as if undisturbed, after its trainer is killed, its server stopped, and its server killed', async () => {
    const spec = { stocks: ['A'], epochs: 40, patience: 0 };
    const { id } = await launch(server, spec);
    const restart = async (env) => (server = await startServer({ home: server.home, env }));

    await untilFurther(id);
    killTrainers();
    await untilFurther(id);
    expect(await server.stop()).toBe(0);
    await restart(env);
    await untilFurther(id);
    await server.stop('SIGKILL');
    // From here on, neither run takes a checkpoint.
    await restart({});
    const other = await launch(server, spec);
    await Promise.all([lastUpdate(server, id), lastUpdate(server, other.id)]);

    const [[disturbed], [undisturbed]] = await storedRuns(undefined, [id, other.id]);
    expect(undisturbed).toMatchObject({ status: 'finished', result: { resumes: 0 } });
    // The embedded database cannot be asked whether a checkpoint is whole yet, so some attempt may have had none.
    expect(disturbed).toEqual(resumed(undisturbed, expect.toBeOneOf([1, 2, 3])));
  });
});

test('on PostgreSQL, a job of two detectors goes on after its first run is cancelled and its trainer killed', async () => {
  const { url: databaseUrl, stop } = startPostgres();
  server = await startServer({ databaseUrl, env });
  onTestFinished(() => server.stop().then(stop));
  await simulate(server, { stocks: 1, days: 2, ticksPerDay: 4000 });
  const spec = { ...QUICK_SPOOFING, stocks: ['SIM1-01'], modes: ['proposed'], steps: 200, testEpisodes: 3 };
  const { id, runs } = await launch(server, { ...spec, detectors: ['oc-svm', 'isolation-forest'] });
  {
    await using database = await openDatabase(databaseUrl);
    const countWhole = () => database.prisma.checkpoint.count({ where: { saveId: { not: null } } });
    await expect.poll(countWhole, { timeout: 100_000 }).toBe(1);
  }
  await server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { id } }', { id: runs[0].id });
  killTrainers();
  await lastUpdate(server, id);
  const other = await launch(server, { ...spec, detectors: ['isolation-forest'] });
  await lastUpdate(server, other.id);
  const [[cancelled, disturbed], [undisturbed]] = await storedRuns(databaseUrl, [id, other.id]);
  expect(cancelled.status).toBe('cancelled');
  expect(disturbed).toEqual(resumed(undisturbed, 1));
});
