import { openDatabase } from '@lobscope/api/database/database';
import { RunQueue } from '@lobscope/api/jobs/run-queue';
import { Changes, WORKER_TOPICS } from '@lobscope/api/server/changes';
import { Presence } from '@lobscope/api/workers/presence';
import { Supervisor } from '@lobscope/api/workers/supervisor';
import { Worker } from '@lobscope/api/workers/worker';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { startPostgres } from '../support/postgres.js';

const PATIENTLY = { timeout: 30_000, interval: 10 };
const changes = new Changes();
let postgres, database, queue;
let workers: Worker[] = [];
/** The jobs that have been started, in order. Each goes on until the test ends it. */
let started: { name: string; on: string; end(error?): void }[] = [];
const names = new Map<string, string>();
const aborted = new Set<string>();

beforeAll(async () => {
  postgres = startPostgres();
  database = await openDatabase(postgres.url);
  queue = await RunQueue.open(database, changes);
  await database.prisma.user.createMany({ data: ['x', 'y'].map((id) => ({ id, name: id, role: 'member' })) });
  await database.prisma.stock.create({ data: { id: 'A', symbol: 'A', zone: 'UTC', tick: '1', tickSource: 'given' } });
});
afterEach(async () => {
  await Promise.all(workers.map((worker) => worker[Symbol.asyncDispose]()));
  await database.pool.query(`DELETE FROM pgboss.job; UPDATE "Run" SET status = 'cancelled' WHERE status = 'queued'`);
  [workers, started] = [[], []];
});
afterAll(async () => {
  await queue[Symbol.asyncDispose]();
  await database[Symbol.asyncDispose]();
  postgres.stop();
});

async function launch(authorId: string, count: number, requestedBackend = 'auto') {
  await database.prisma.$transaction(async (transaction) => {
    const experiment = await transaction.experiment.create({ data: { name: '', study: 'price', spec: {}, authorId } });
    const shared = { experimentId: experiment.id, settings: {}, requestedBackend };
    const runs = await transaction.run.createManyAndReturn({
      data: Array.from({ length: count }, (_, job) => ({ ...shared, job, position: job })),
    });
    for (const { id } of runs) names.set(id, requestedBackend === 'auto' ? authorId : requestedBackend);
    await queue.add('runs', runs, transaction);
  });
  queue.wake();
}

function startWorker(on: string, seats: { processor: number; gpu?: number }) {
  const executor = {
    execute: (id, signal) =>
      new Promise<any>((resolve, reject) => {
        signal.onabort = () => resolve('interrupted');
        if (signal.aborted) resolve('interrupted');
        started.push({ name: names.get(id)!, on, end: (error) => (error ? reject(error) : resolve('ended')) });
      }),
    abort: (id) => void aborted.add(id),
  };
  const abilities: any = {
    devices: Object.entries(seats).map(([place, seats]) => ({ name: place, place, seats })),
    verdicts: { auto: null, cpu: null, cuda: seats.gpu ? null : 'No GPU.' },
    placeOf: (backend) => (seats.gpu && backend !== 'cpu' ? 'gpu' : 'processor'),
  };
  const presence = new Presence(database.pool, { name: on, isServer: false });
  const executors = { runs: executor, scans: executor, attributions: executor };
  workers.push(new Worker({ database, changes, queue, presence, abilities, executors }));
}

const untilStarted = (count: number) => expect.poll(() => started.length, PATIENTLY).toBe(count);

/** Ends the oldest jobs one by one, and names those that take their seats. */
async function turnOver(first: number, count: number, error?: Error) {
  const before = started.length;
  for (let done = 0; done < count; done++) {
    started[first + done].end(error);
    await untilStarted(before + done + 1);
  }
  return started
    .slice(before)
    .map(({ name }) => name)
    .join('');
}

test("on one seat, a later person's runs take turns with the 500 that were there", async () => {
  await launch('x', 500);
  startWorker('a', { processor: 1 });
  await untilStarted(1);
  expect(await turnOver(0, 10)).toBe('x'.repeat(10));
  await launch('y', 500);
  expect(await turnOver(10, 6)).toBe('yxyxyx');
});

test('seats go to the person who holds fewer, however quickly their runs end', async () => {
  await launch('x', 500);
  startWorker('a', { processor: 2 });
  startWorker('b', { processor: 2 });
  await untilStarted(4);
  await launch('y', 500);
  expect(await turnOver(0, 2)).toBe('yy');
  expect(await turnOver(4, 4)).toBe('yyyy');
});

test('a job waits behind none for another device, and goes to no worker that lacks its own', async () => {
  await launch('x', 5, 'cuda');
  startWorker('laptop', { processor: 1 });
  await launch('x', 2, 'cpu');
  await untilStarted(1);
  startWorker('tower', { processor: 2, gpu: 1 });
  await untilStarted(3);
  expect(started.map(({ name, on }) => `${name} ${on}`).sort()).toEqual(['cpu laptop', 'cpu tower', 'cuda tower']);
  expect(await queue.lanes()).toContainEqual(expect.objectContaining({ backend: 'cuda', active: 1, queued: 4 }));
});

test('an attempt that was taken away can neither keep, end nor give back its successor', async () => {
  await launch('x', 1);
  const lanes = await queue.lanes();
  const dead = await queue.take(lanes, lanes);
  await queue.giveBack(dead);
  const successor = await queue.take(lanes, lanes);
  await queue.giveBack(dead);
  await queue.end(dead);
  expect([await queue.keep([dead]), await queue.keep([successor])]).toEqual([[], [successor.id]]);
});

describe.each([
  ['runs', 'run'],
  ['scans', 'scanStock'],
  ['attributions', 'attribution'],
])('a job of the %s', (kind, table) => {
  /** A row of this kind in the lane of y and cpu, which gets its job as a restored one does. */
  async function launchOne() {
    const { prisma } = database;
    const launched = { authorId: 'y', requestedBackend: 'cpu' };
    const experiment = await prisma.experiment.create({ data: { name: '', study: 'price', spec: {}, authorId: 'y' } });
    const experimentId = experiment.id;
    const status = kind === 'runs' ? 'queued' : 'cancelled';
    let row = await prisma.run.create({
      data: { experimentId, job: 0, position: 0, settings: {}, requestedBackend: 'cpu', status },
    });
    if (kind === 'attributions')
      row = await prisma.attribution.create({ data: { ...launched, experimentId, plan: {} } });
    if (kind === 'scans') {
      const scan = await prisma.scan.create({ data: { ...launched, runId: row.id, alertsPerDay: 1 } });
      const data = { scanId: scan.id, stockId: 'A', position: 0, days: 1, thresholdSource: 'run' };
      row = await prisma.scanStock.create({ data });
    }
    await queue.addMissing();
    await queue.addMissing();
    expect(await queue.lanes()).toMatchObject([{ authorId: 'y', backend: 'cpu', queued: 1 }]);
    const where = { id: row.id };
    return {
      id: row.id,
      read: () => prisma[table].findUnique({ where }),
      mark: (status) => prisma[table].update({ where, data: { status } }),
    };
  }

  test('is stopped on its worker once its row is cancelled', async () => {
    const { id, mark } = await launchOne();
    startWorker('a', { processor: 1 });
    await untilStarted(1);
    await mark('cancelled');
    changes.publish(WORKER_TOPICS.cancelled);
    await expect.poll(() => aborted.has(id), PATIENTLY).toBe(true);
  });

  test('fails at its third crash, and an outage is not one', async () => {
    const { read } = await launchOne();
    startWorker('a', { processor: 1 });
    await untilStarted(1);
    await turnOver(0, 2, new Error('A crash'));
    await turnOver(2, 1, new Error('Connection terminated unexpectedly'));
    started[3].end(new Error('A crash'));
    await expect.poll(() => queue.lanes(), PATIENTLY).toEqual([]);
    expect(await read()).toMatchObject({ status: 'failed', error: expect.stringContaining('unexpectedly 3 times') });
  });

  test('shows as queued when its worker is dead and no other is there, and fails if it keeps killing them', async () => {
    const { read, mark } = await launchOne();
    async function loseWorker(earlier: object) {
      const lanes = await queue.lanes();
      await queue.take(lanes, lanes);
      await mark('running');
      await database.pool.query(`UPDATE pgboss.job SET output = $1, heartbeat_on = now() - interval '1 min'`, [
        earlier,
      ]);
      // Silence from before PostgreSQL's start is no worker's fault, but the embedded database's start is no outage.
      const supervisor = new Supervisor({ ...database, isEmbedded: true }, queue, changes);
      await expect.poll(async () => (await read()).status, PATIENTLY).not.toBe('running');
      await supervisor[Symbol.asyncDispose]();
      return (await database.pool.query('SELECT output FROM pgboss.job')).rows;
    }
    expect(await loseWorker({})).toEqual([{ output: { losses: 1, reached: 0 } }]);
    expect(await read()).toMatchObject({ status: 'queued' });
    expect(await loseWorker({ losses: 4 })).toEqual([]);
    expect(await read()).toMatchObject({ status: 'failed', error: expect.stringContaining('died 5 times') });
  });
});
