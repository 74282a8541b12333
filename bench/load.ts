import { ApiTokens } from '@lobscope/api/accounts/api-tokens';
import { openDatabase } from '@lobscope/api/database/database';
import type { PrismaClient } from '@lobscope/api/generated/client';
import { Random } from '@lobscope/market/random';
import { execFile } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startPostgres } from '../test/support/postgres.js';
import { Clients, MEAN_WATCH_MINUTES, MIX, THINK_MS } from './load/clients.js';
import { printFigures, type MemorySample } from './load/figures.js';
import { holdBackRuns, PROGRESS_MS, replayWorkers, RUNS_AT_ONCE } from './load/live-progress.js';
import { copyExperiment, trainOriginals, type Shape, type StoredExperiment } from './load/stored-runs.js';
import { Product } from './product.js';
import { whole } from './report.js';
import { IS_QUICK } from './speed/table.js';

const MINUTES = Number(process.env.LOBSCOPE_BENCH_MINUTES || (IS_QUICK ? 0.5 : 20));
const IS_EMBEDDED = Boolean(process.env.LOBSCOPE_BENCH_EMBEDDED);
const CLIENTS = 50;
const SUBSCRIPTIONS = 200;

/** 10,000 runs, in experiments of 999, 297, 108, 36, 9 and 20. */
const SHAPES: Shape[] = [
  { study: 'price', stocks: 37, seeds: 3, experiments: 2, live: 1 },
  { study: 'price', stocks: 11, seeds: 3, experiments: 8, live: 3 },
  { study: 'price', stocks: 4, seeds: 3, experiments: 25, live: 4 },
  { study: 'price', stocks: 2, seeds: 2, experiments: 40, live: 2 },
  { study: 'price', stocks: 1, seeds: 1, experiments: 54, live: 0 },
  { study: 'spoofing', stocks: 1, seeds: 5, experiments: 50, live: 0 },
];

async function addMembers(prisma: PrismaClient): Promise<{ id: string; token: string }[]> {
  const tokens = new ApiTokens(prisma, () => undefined);
  const data = Array.from({ length: CLIENTS }, (_, at) => ({ name: `Member ${at + 1}`, role: 'member' as const }));
  const members = await prisma.user.createManyAndReturn({ data });
  return Promise.all(members.map(async ({ id }) => ({ id, token: (await tokens.create(id, { name: 'load' })).token })));
}

/** The live ones are the newest, so that the list's first page has them. */
async function storeExperiments(prisma: PrismaClient, url: string, authorIds: string[]): Promise<StoredExperiment[]> {
  await using product = await Product.start(2, undefined, { DATABASE_URL: url });
  const originals = await trainOriginals(product, Math.max(...SHAPES.map(({ stocks }) => stocks)));
  const random = new Random('experiments');
  const stored: StoredExperiment[] = [];
  for (const shape of SHAPES) {
    const count = IS_QUICK ? Math.max(shape.live, Math.ceil(shape.experiments / 10)) : shape.experiments;
    for (let at = 0; at < count; at++) {
      const isLive = at < shape.live;
      const createdAt = new Date(Date.now() - 86_400_000 * (isLive ? random.uniform() : 1 + 364 * random.uniform()));
      const details = { authorId: authorIds[random.below(authorIds.length)], createdAt };
      stored.push({ ...(await copyExperiment(prisma, originals[shape.study], shape, details)), isLive });
    }
  }
  await prisma.$executeRaw`VACUUM ANALYZE`;
  return stored;
}

/** The embedded database has no workers elsewhere, so its server trains, on one thread. */
async function startServer(url: string): Promise<Product> {
  const onPostgres = await Product.start(0, undefined, { DATABASE_URL: url });
  if (!IS_EMBEDDED) return onPostgres;
  await using source = onPostgres;
  const path = join(source.folder, 'backup');
  await source.command('backup', path);
  const embedded = await Product.start(1);
  await embedded.command('restore', path);
  return embedded;
}

async function sampleMemory(pid: number, untilMs: number): Promise<MemorySample[]> {
  const samples = [];
  for (; performance.now() < untilMs; await sleep(1000)) {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
    samples.push({ atMs: performance.now(), megabytes: Number(stdout) * 1024e-6 });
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
  const postgres = startPostgres();
  using _postgres = { [Symbol.dispose]: () => postgres.stop() };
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
