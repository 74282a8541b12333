import { openDatabase, type Database } from '@lobscope/api/database/database';
import { RunQueue, type Executor } from '@lobscope/api/jobs/run-queue';
import { relayServerChanges } from '@lobscope/api/server/change-relay';
import { Changes } from '@lobscope/api/server/changes';
import type { Abilities } from '@lobscope/api/workers/abilities';
import { Presence } from '@lobscope/api/workers/presence';
import { linkToServer } from '@lobscope/api/workers/run-worker';
import { Supervisor } from '@lobscope/api/workers/supervisor';
import { Worker } from '@lobscope/api/workers/worker';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../../test/support/postgres.js';
import { childrenOf } from '../../test/support/processes.js';
import { IS_QUICK } from '../support/quick.js';
import { median, whole } from '../support/report.js';

const WORKERS = 50;
const IDLE_MS = IS_QUICK ? 2000 : 10_000;
const PICK_UPS = IS_QUICK ? 5 : 20;
/** A PostgreSQL process reports its count of transactions at most once a second, with its next query. */
const STATISTICS_LAG_MS = 2500;
/** /proc counts in these on every Linux. */
const TICKS_PER_SECOND = 100;

const ONE_SEAT: Abilities = {
  devices: [{ name: 'Stand-in', place: 'processor', seats: 1 }],
  verdicts: { auto: null },
  placeOf: () => 'processor',
  tryOut: () => Promise.resolve(),
};

/** Of a process and its children, living and ended. */
function familyCpuSeconds(pid: number): number {
  const ticksOf = (each: number): number => {
    try {
      const fields = readFileSync(`/proc/${each}/stat`, 'utf8').split(') ')[1].split(' ');
      return fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    } catch {
      return 0;
    }
  };
  return [pid, ...childrenOf(pid)].reduce((sum, each) => sum + ticksOf(each), 0) / TICKS_PER_SECOND;
}

/** In place of training, it marks the run as running, waits, and marks it as finished. */
class StandIn {
  jobMs = 0;
  starts = 0;
  finishes = 0;
  lastStartMs = 0;

  executorOn({ pool }: Database, changes: Changes): Executor {
    const mark = async (id: string, change: string): Promise<void> => {
      const sql = `UPDATE "Run" SET ${change} WHERE id = $1 RETURNING "experimentId" AS topic`;
      changes.publish((await pool.query<{ topic: string }>(sql, [id])).rows[0].topic);
    };
    const execute = async (id: string): Promise<'ended'> => {
      this.starts++;
      this.lastStartMs = performance.now();
      await mark(id, `status = 'running', attempt = attempt + 1`);
      await sleep(this.jobMs);
      await mark(id, `status = 'finished'`);
      this.finishes++;
      return 'ended';
    };
    return { execute, abort() {} };
  }
}

/** The workers are the product's own but for training. They share this process, and each has its own connection. */
export async function benchCrowd(): Promise<void> {
  using postgres = startPostgres();
  const postmaster = postgres.pid();
  await using database = await openDatabase(postgres.url);
  const changes = new Changes();
  await using _relay = relayServerChanges(changes, postgres.url);
  await using queue = await RunQueue.open(database, changes);
  await using _supervisor = new Supervisor(database, queue, changes);
  const people = ['a', 'b', 'c', 'd'];
  await database.prisma.user.createMany({ data: people.map((id) => ({ id, name: id, role: 'member' })) });

  const standIn = new StandIn();
  const ending = Promise.withResolvers<void>();
  const crowd = Array.from({ length: WORKERS }, (_, at) =>
    linkToServer(postgres.url, async (link) => {
      const executor = standIn.executorOn(link.database, link.changes);
      const presence = new Presence(link.database.pool, { name: `stand-in ${at}`, isServer: false });
      const executors = { runs: executor, scans: executor, attributions: executor };
      await using _worker = new Worker({ ...link, presence, executors, abilities: ONE_SEAT });
      await ending.promise;
    }),
  );
  await using _crowd = { [Symbol.asyncDispose]: async () => void (ending.resolve(), await Promise.all(crowd)) };
  while ((await database.prisma.worker.count()) < WORKERS) await Promise.race([sleep(100), ...crowd]);

  let launched = 0;
  async function launch(authorId: string, count: number): Promise<void> {
    await database.prisma.$transaction(async (transaction) => {
      const { id } = await transaction.experiment.create({ data: { name: '', study: 'price', spec: {}, authorId } });
      const runs = await transaction.$queryRaw<{ id: string; position: number }[]>`
        INSERT INTO "Run" (id, "experimentId", "requestedBackend", settings, position, job)
        SELECT gen_random_uuid()::text, ${id}, 'auto', '{}', n, n FROM generate_series(1, ${count}::int) n
        RETURNING id, position`;
      await queue.add('runs', runs, transaction);
    });
    launched += count;
    queue.wake();
  }
  const drain = async (): Promise<void> => {
    while (standIn.finishes < launched) await sleep(10);
  };
  const counters = async (): Promise<{ transactions: number; connections: number }> => {
    const { rows } = await database.pool.query<{ transactions: number; connections: number }>(
      `SELECT (xact_commit + xact_rollback)::int AS transactions, numbackends AS connections
       FROM pg_stat_database WHERE datname = current_database()`,
    );
    return rows[0];
  };

  let idleTransactionRate: number | undefined;
  async function measure(title: string, work: () => Promise<void>): Promise<void> {
    await sleep(STATISTICS_LAG_MS);
    const [before, jobsBefore] = [await counters(), launched];
    const [cpuBefore, startMs] = [familyCpuSeconds(postmaster), performance.now()];
    await work();
    const seconds = (performance.now() - startMs) / 1000;
    const cpuShare = (familyCpuSeconds(postmaster) - cpuBefore) / seconds;
    const { connections } = await counters();
    const lagSeconds = idleTransactionRate === undefined ? 0 : STATISTICS_LAG_MS / 1000;
    await sleep(1000 * lagSeconds);
    const transactions =
      (await counters()).transactions - before.transactions - lagSeconds * (idleTransactionRate ?? 0);
    idleTransactionRate ??= transactions / seconds;
    const rates = [launched - jobsBefore, transactions].map((total) => whole(total / seconds));
    console.log(`| ${[title, ...rates, connections, `${(100 * cpuShare).toFixed(0)}%`].join(' | ')} |`);
  }
  const busy = (jobMs: number, jobsEach: number) => async (): Promise<void> => {
    standIn.jobMs = jobMs;
    for (const person of people) await launch(person, jobsEach);
    await drain();
  };

  console.log(
    `\n| ${WORKERS} workers | Jobs a second | Transactions a second | Connections | Database's share of a core |`,
  );
  console.log('| --- | ---: | ---: | ---: | ---: |');
  await measure('Idle', () => sleep(IDLE_MS));
  await measure('Jobs of 2 s', busy(2000, IS_QUICK ? 25 : 50));
  await measure('Jobs that take no time', busy(0, IS_QUICK ? 100 : 500));

  const latenciesMs: number[] = [];
  for (let at = 0; at < PICK_UPS; at++) {
    await sleep(150);
    const startMs = performance.now();
    await launch('a', 1);
    await drain();
    latenciesMs.push(standIn.lastStartMs - startMs);
  }
  const [usual, worst] = [median(latenciesMs), Math.max(...latenciesMs)].map(whole);
  console.log(`\nFrom the start of a launch to its pick-up by an idle worker: ${usual} ms, at worst ${worst} ms.`);
  const once = await database.prisma.run.count({ where: { status: 'finished', attempt: 1 } });
  console.log(`${whole(once)} of ${whole(launched)} jobs were run exactly once.`);
  if (once !== launched || standIn.starts !== launched) process.exitCode = 1;
}
