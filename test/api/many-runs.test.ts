import '../../apps/api/src/server/schema.js';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { openDatabase, type Database } from '../../apps/api/src/database/database.js';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';
import { ExperimentService } from '../../apps/api/src/experiments/experiment-service.js';
import { purgeExperiments } from '../../apps/api/src/experiments/purge.js';
import { ScoreService } from '../../apps/api/src/experiments/score-service.js';
import { ReportService } from '../../apps/api/src/reports/report-service.js';
import { RunService } from '../../apps/api/src/runs/run-service.js';
import { Changes } from '../../apps/api/src/server/changes.js';
import { newHome } from '../support/server.js';

const CONFUSION = [5, 6, 7].map((hits, actual) => [0, 1, 2].map((predicted) => (predicted === actual ? hits : 1)));
const RESULT = {
  ...{ parts: { test: { samples: 24 } }, test: CONFUSION, slices: [{ model: CONFUSION }] },
  baselines: { momentum: CONFUSION, majority: CONFUSION },
};

let database: Database;
let stockId: string;
beforeAll(async () => {
  const embedded = await startEmbeddedDatabase(join(newHome(), 'database'));
  database = await openDatabase(embedded);
  const stock = { symbol: 'MANY', zone: 'UTC', tick: '0.01', tickSource: 'given' } as const;
  stockId = (await database.prisma.stock.create({ data: stock })).id;
  return async () => {
    await database[Symbol.asyncDispose]();
    await embedded[Symbol.asyncDispose]();
  };
});

async function store(runs: number, status = 'finished') {
  const { prisma } = database;
  const data = { name: 'many', study: 'price', spec: {}, authorId: 'owner', stocks: { create: { stockId } } };
  const { id } = await prisma.experiment.create({ data });
  await prisma.$executeRaw`
    WITH runs AS (
      INSERT INTO "Run" (id, "experimentId", position, job, settings, "requestedBackend", status, result, "finishedAt")
      SELECT gen_random_uuid()::text, ${id}, seed, seed, jsonb_build_object('model', 'deeplob', 'horizon', 20, 'seed', seed),
        'auto', ${status}::"Status", ${status === 'finished' ? JSON.stringify(RESULT) : null}::jsonb, now()
      FROM generate_series(1, ${runs}::int) seed RETURNING id
    ), links AS (INSERT INTO "RunStock" SELECT id, ${stockId} FROM runs)
    INSERT INTO "CurvePoint" ("runId", step, epoch, "trainSeconds", "trainLoss", "validationLoss") SELECT id, 1, 1, 1, 1, 1 FROM runs`;
  return id;
}

/** With nothing kept from another test. */
function services() {
  const changes = new Changes();
  const runs = new RunService(database.prisma, undefined!, undefined!, changes);
  const experiments = new ExperimentService(database.prisma, undefined!, undefined!);
  return { changes, runs, experiments, scores: new ScoreService(database.prisma, experiments) };
}

/** The statements that the work sends, and the rows and characters that come back. */
async function traffic(work: () => Promise<unknown>) {
  using query = vi.spyOn(database.pool, 'query');
  await work();
  const answers = query.mock.settledResults.map(({ value }) => value.rows);
  const texts = query.mock.calls.map(([config]) => config.text);
  expect(texts.length).toBeGreaterThan(0);
  return { queries: texts.length, sql: texts.join(), rows: answers.flat().length, answers: JSON.stringify(answers) };
}

test('a list costs as many queries for 30 experiments as for 2, and reads no curve or bootstrap data', async () => {
  for (let count = 0; count < 30; count++) await store(5);
  const list = ({ experiments, runs, scores }, take) =>
    traffic(async () => {
      const listed = await experiments.list({ take, skip: 0 });
      const fieldsOf = (each) => [
        ...[experiments.authorOf(each), experiments.status(each.id), experiments.isSimulated(each.id)],
        ...[runs.firstFinished(each.id), scores.of(each.id, 'all')],
      ];
      await Promise.all(listed.flatMap(fieldsOf));
    });
  const warm = services();
  const [few, many] = [await list(services(), 2), await list(warm, 30)];
  expect(many.queries).toBe(few.queries);
  expect(many.sql).not.toContain('CurvePoint');
  expect(many.answers).toContain('momentum');
  expect(many.answers).not.toContain('slices');
  expect((await list(warm, 30)).answers).not.toContain('momentum');
});

test('of 1,000 runs, counts come from the database, and a page reads only its own results, once', async () => {
  const id = await store(1000);
  const { experiments, runs } = services();
  const counting = await traffic(async () => expect((await experiments.runCounts(id)).finished).toBe(1000));
  expect(counting).toMatchObject({ queries: 1, rows: 1 });

  let page;
  const readPage = async () => (page = await runs.ofExperiment(id, { skip: 990, take: 3 }));
  expect((await traffic(readPage)).answers.match(/momentum/g)).toHaveLength(3);
  expect(page.map(({ seed }) => seed)).toEqual([991, 992, 993]);
  expect((await traffic(readPage)).answers).not.toContain('momentum');

  await database.prisma.run.update({ where: { id: page[0].id }, data: { error: 'changed elsewhere' } });
  await database.prisma.stock.update({ where: { id: stockId }, data: { sector: 'Renamed' } });
  expect((await readPage()).map(({ error, sector }) => [error, sector]).slice(0, 2)).toEqual([
    ['changed elsewhere', 'Renamed'],
    [null, 'Renamed'],
  ]);
});

test('watchers share their reads, and hear of a run that is queued again', async () => {
  const id = await store(3, 'queued');
  const where = { experimentId_position: { experimentId: id, position: 2 } };
  await database.prisma.run.update({ where, data: { status: 'failed' } });
  const { runs, changes } = services();
  const watchers = Array.from({ length: 50 }, () => runs.watch(id));
  const nextOfAll = () => Promise.all(watchers.map(async (watcher) => (await watcher.next()).value));
  expect((await traffic(nextOfAll)).queries).toBe(3);
  await nextOfAll();
  await nextOfAll();

  await database.prisma.run.update({ where, data: { status: 'queued' } });
  changes.publish(id);
  expect(await nextOfAll()).toMatchObject(watchers.map(() => ({ seed: 2, status: 'queued' })));
  await Promise.all(watchers.map((watcher) => watcher.return!()));
});

test('a report is built once for all who ask, one at a time, and again when a run or a sector changes', async () => {
  const id = await store(250);
  const built: PromiseWithResolvers<void>[] = [];
  const analyst = {
    async run(_name, { runs, stocks }) {
      built.push(Promise.withResolvers());
      if (built.length === 1) await built[0].promise;
      return { summary: `${runs.length} ${stocks[0].sector}` };
    },
  };
  const reports = new ReportService(database.prisma, analyst as never);
  const summary = async () => (await reports.of(id)).summary;
  await database.prisma.stock.update({ where: { id: stockId }, data: { sector: 'Banks' } });
  const asked = [summary(), summary()];
  await vi.waitUntil(() => built.length === 1, 30_000);
  for (const position of [1, 2, 3]) {
    await database.prisma.run.deleteMany({ where: { experimentId: id, position } });
    asked.push(summary());
  }
  built[0].resolve();
  expect(await Promise.all(asked)).toEqual([250, 250, 247, 247, 247].map((runs) => `${runs} Banks`));
  expect(built).toHaveLength(2);
  expect((await traffic(summary)).queries).toBe(1);

  await database.prisma.stock.update({ where: { id: stockId }, data: { sector: 'Energy' } });
  expect(await summary()).toBe('247 Energy');
});

test('a purge goes in batches, and one that was stopped is finished by the next', async () => {
  const { prisma } = database;
  const id = await store(35);
  const run = await prisma.run.findFirstOrThrow({ where: { experimentId: id } });
  const block = { runId: run.id, format: 1, classes: new Uint8Array(1) };
  await prisma.predictionBlock.createMany({
    data: Array.from({ length: 150 }, (_, position) => ({ ...block, position })),
  });
  await prisma.experiment.update({ where: { id }, data: { deletedAt: new Date(0) } });

  let looks = 0;
  const stopsSoon = {
    get aborted() {
      return ++looks > 2;
    },
  };
  await purgeExperiments(prisma, new Date(), stopsSoon as AbortSignal);
  expect(await prisma.run.count({ where: { experimentId: id } })).toBeGreaterThanOrEqual(15);
  expect(await prisma.run.count({ where: { experimentId: id } })).toBeLessThan(35);
  await purgeExperiments(prisma, new Date());
  expect([await prisma.experiment.count({ where: { id } }), await prisma.predictionBlock.count()]).toEqual([0, 0]);
});
