import { ApiTokens } from '@lobscope/api/accounts/api-tokens';
import { openDatabase } from '@lobscope/api/database/database';
import type { PrismaClient } from '@lobscope/api/generated/client';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../test/support/postgres.js';
import { Clients, MEAN_WATCH_MINUTES, MIX, THINK_MS } from './load/clients.js';
import { printFigures, type MemorySample } from './load/figures.js';
import { copyToEmbedded, storeExperiments } from './load/installation.js';
import { holdBackRuns, PROGRESS_MS, replayWorkers, RUNS_AT_ONCE } from './load/live-progress.js';
import type { StoredExperiment } from './load/stored-runs.js';
import { Product } from './support/product.js';
import { outputOf } from './support/programs.js';
import { IS_QUICK } from './support/quick.js';
import { whole } from './support/report.js';

const MINUTES = Number(process.env.LOBSCOPE_BENCH_MINUTES || (IS_QUICK ? 0.5 : 20));
const IS_EMBEDDED = Boolean(process.env.LOBSCOPE_BENCH_EMBEDDED);
const CLIENTS = 50;
const SUBSCRIPTIONS = 200;

async function addMembers(prisma: PrismaClient): Promise<{ id: string; token: string }[]> {
  const tokens = new ApiTokens(prisma, () => undefined);
  const data = Array.from({ length: CLIENTS }, (_, at) => ({ name: `Member ${at + 1}`, role: 'member' as const }));
  const members = await prisma.user.createManyAndReturn({ data });
  return Promise.all(members.map(async ({ id }) => ({ id, token: (await tokens.create(id, { name: 'load' })).token })));
}

/** The embedded database has no workers elsewhere, so its server trains, on one thread. */
async function startServer(url: string): Promise<Product> {
  const onPostgres = await Product.start(0, undefined, { DATABASE_URL: url });
  if (!IS_EMBEDDED) return onPostgres;
  await using source = onPostgres;
  return await copyToEmbedded(source, 1);
}

async function sampleMemory(pid: number, untilMs: number): Promise<MemorySample[]> {
  const samples = [];
  for (; performance.now() < untilMs; await sleep(1000)) {
    const kibibytes = Number(await outputOf(['ps', '-o', 'rss=', '-p', pid]));
    samples.push({ atMs: performance.now(), megabytes: kibibytes * 1024e-6 });
  }
  return samples;
}

function describe(experiments: readonly StoredExperiment[]): string {
  const runs = experiments.flatMap(({ runIds }) => runIds).length;
  const live = experiments.filter(({ isLive }) => isLive).length;
  const progress = IS_EMBEDDED
    ? 'One of their runs trains in the server.'
    : `In each, ${RUNS_AT_ONCE} runs write their progress every ${PROGRESS_MS} ms.`;
  const mix = Object.entries(MIX).map(([kind, percent]) => `${kind} ${percent}%`);
  return [
    `${whole(runs)} runs in ${experiments.length} experiments, on ${IS_EMBEDDED ? 'the embedded database' : 'PostgreSQL'}, for ${MINUTES} minutes from cold caches.`,
    `${CLIENTS} clients wait ${THINK_MS.least} to ${THINK_MS.most} ms between the dashboard's queries: ${mix.join(', ')}.`,
    `${SUBSCRIPTIONS} subscriptions follow ${live} experiments, and start afresh about every ${MEAN_WATCH_MINUTES} minutes. ${progress}`,
  ].join('\n');
}

/** A group's server after a year, with everyone at the dashboard at once. */
export async function benchLoad(): Promise<void> {
  using postgres = startPostgres();
  await using database = await openDatabase(postgres.url);
  const members = await addMembers(database.prisma);
  const authorIds = members.map(({ id }) => id);
  const experiments = await storeExperiments(database.prisma, postgres.url, authorIds);
  const live = experiments.filter(({ isLive }) => isLive);
  const held = await Promise.all(live.map((experiment) => holdBackRuns(database.prisma, experiment)));
  console.log(describe(experiments));

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const work = IS_EMBEDDED ? [] : [replayWorkers(database, held, { minutes: MINUTES, stop: stop.signal })];
  await using product = await startServer(postgres.url);
  const clients = new Clients(product.server.url, experiments, stop.signal);
  try {
    const openings = Array.from({ length: SUBSCRIPTIONS }, (_, at) => {
      return new Promise<void>((onOpen) => work.push(clients.watch(members[at % CLIENTS].token, at, onOpen)));
    });
    await Promise.race([Promise.all(openings), Promise.all(work)]);
    const startMs = performance.now();
    work.push(...members.map(({ token }, at) => clients.browse(token, at)));
    const sampling = sampleMemory(product.server.pid, startMs + 60_000 * MINUTES).finally(() => stop.abort());
    const [memory] = await Promise.all([sampling, ...work]);
    console.log(`They were sent ${whole(clients.updates)} updates.`);
    printFigures(clients.answers, memory, { startMs, minutes: MINUTES });
    if (clients.updates === 0) throw new Error('No run made progress, so these figures leave out live updates.');
  } finally {
    stop.abort();
    await Promise.allSettled(work);
  }
}
