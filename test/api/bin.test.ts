import { beforeAll, expect, test } from 'vitest';
import { openDatabase, type Database } from '../../apps/api/src/database/database.js';
import { purgeExperiments } from '../../apps/api/src/experiments/purge.js';
import { sweepUnpublishedDays } from '../../apps/api/src/imports/sweep.js';
import { ENDLESS, lastUpdate, launch, runUpdates } from '../support/experiments.js';
import { addPerson } from '../support/people.js';
import { startPostgres } from '../support/postgres.js';
import { QUICK_DETECTOR, runAll, scanUpdates } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
import { importWalk, simulate } from '../support/stored-data.js';

const DAY_MS = 86_400_000;
const DELETE = 'mutation ($id: ID!) { deleteExperiment(id: $id) { runs deletedAt purgeAt author { name } } }';
const RESTORE = 'mutation ($id: ID!) { restoreExperiment(id: $id) { id } }';
const APPLY = 'mutation ($input: ApplyInput!) { applyRun(input: $input) { id author { name } runs { id } } }';
const SCAN =
  'mutation ($id: ID!) { launchScan(runId: $id, stocks: ["SIM1-01"], alertsPerDay: 20) { id author { name } } }';
const RESULTS = `query ($id: ID!) { experiment(id: $id) {
  name author { name } runs { id status test { confusion } curve { step } } scores(by: all) { test { f1 } } report { summary }
} }`;

let server: TestServer;
let database: Database;
let member;
let price, spoofing;
beforeAll(async () => {
  const postgres = startPostgres();
  server = await startServer({ databaseUrl: postgres.url, env: { LOBSCOPE_THREADS: '1' } });
  database = await openDatabase(postgres.url);
  member = await addPerson(server, 'member', 'member one');
  await simulate(server, { stocks: 1, days: 2, ticksPerDay: 3000 });
  for (const [seed, symbol] of ['WALK', 'OTHER'].entries())
    await importWalk(server, symbol, { seed, days: 1, ticksPerDay: 3000, levels: 2 });
  price = await launch(member, { stocks: ['WALK'], epochs: 1 });
  spoofing = await launch(member, { ...QUICK_DETECTOR, stocks: ['SIM1-01'], seeds: [1, 2] });
  for (const { id } of [price, spoofing]) expect((await lastUpdate(server, id)).status).toBe('finished');
  return async () => {
    await server.stop();
    await database[Symbol.asyncDispose]();
    postgres.stop();
  };
});

const codeOf = async (query, variables) => (await server.post(query, variables)).errors?.[0].extensions.code;
const purge = () => purgeExperiments(database.prisma, new Date(Date.now() - 30 * DAY_MS));
const age = (id, days) =>
  database.prisma.experiment.update({ where: { id }, data: { deletedAt: new Date(Date.now() - days * DAY_MS) } });

test('a deleted experiment is hidden everywhere, and comes back whole until its 30 days are up', async () => {
  const { id, runs } = price;
  const before = await server.graphql(RESULTS, { id });
  expect(before.experiment.author).toEqual({ name: 'member one' });
  const { json: deleted } = await server.cli(['bin', 'add', id, '--json']);
  expect(Date.parse(deleted.purgeAt) - Date.parse(deleted.deletedAt)).toBe(30 * DAY_MS);
  expect((await server.graphql(DELETE, { id })).deleteExperiment.purgeAt).toBe(deleted.purgeAt);

  const seen = await server.graphql(
    `query ($id: ID!, $run: ID!) {
      experiment(id: $id) { id } run(id: $run) { id } runs(ids: [$run]) { id } experiments { id }
      deletionPlan(symbol: "WALK") { experiments { id } } deletedExperiments { id runs }
    }`,
    { id, run: runs[0].id },
  );
  expect(seen).toEqual({
    ...{ experiment: null, run: null, runs: [], experiments: [{ id: spoofing.id }] },
    ...{ deletionPlan: { experiments: [] }, deletedExperiments: [{ id, runs: 1 }] },
  });
  await expect(lastUpdate(server, id)).rejects.toThrow('NOT_FOUND');
  expect(await codeOf(APPLY, { input: { runId: runs[0].id, stocks: ['OTHER'] } })).toBe('NOT_FOUND');

  await age(id, 29.9);
  await purge();
  expect((await server.cli(['bin'])).stdout).toMatch(new RegExp(`${id}\\tWALK.*\\t1\\tmember one\\t\\d{4}-.* UTC`));
  expect((await server.cli(['bin', 'restore', id])).stdout).toContain('Restored');
  expect(await server.graphql(RESULTS, { id })).toEqual(before);
  expect(await codeOf(RESTORE, { id })).toBe('NOT_FOUND');
});

test('deleting cancels the unfinished runs, and ends their subscriptions', async () => {
  const { id } = await launch(member, { stocks: ['WALK'], seeds: [1, 2, 3], ...ENDLESS });
  const updates = runUpdates(server, id);
  await updates.next();
  await member.graphql(DELETE, { id });
  await Array.fromAsync(updates);
  await member.graphql(RESTORE, { id });
  const { experiment } = await server.graphql(RESULTS, { id });
  expect(experiment.runs.map(({ status }) => status)).toEqual(['cancelled', 'cancelled', 'cancelled']);
  await member.graphql(DELETE, { id });
  await age(id, 31);
});

test('a purge waits for a model that is being applied, keeps the results of that, and frees the rest', async () => {
  const { prisma } = database;
  const { applyRun: applied } = await member.graphql(APPLY, { input: { runId: price.runs[0].id, stocks: ['OTHER'] } });
  expect(applied.author.name).toBe('member one');
  expect((await lastUpdate(server, applied.id)).status).toBe('finished');
  const before = await server.graphql(RESULTS, { id: applied.id });
  await runAll(server, [['delete', 'WALK', '--yes']]);
  expect(await prisma.stockDay.count({ where: { stockId: null } })).toBe(1);
  await server.graphql(DELETE, { id: price.id });
  await age(price.id, 31);
  expect(await codeOf(RESTORE, { id: price.id })).toBe('NOT_FOUND');

  const setApplied = (status) => prisma.run.update({ where: { id: applied.runs[0].id }, data: { status } });
  const ofSource = { where: { runId: price.runs[0].id } };
  await setApplied('queued');
  await purge();
  expect(await prisma.runWeights.count(ofSource)).toBe(1);
  await setApplied('finished');
  await Promise.all([purge(), purge()]);
  await sweepUnpublishedDays(prisma);

  const left = await Promise.all([
    prisma.experiment.count({ where: { deletedAt: { not: null } } }),
    prisma.runWeights.count(ofSource),
    prisma.curvePoint.count(ofSource),
    prisma.stockDay.count({ where: { stockId: null } }),
    prisma.stock.count({ where: { symbol: 'WALK' } }),
  ]);
  expect(left).toEqual([0, 0, 0, 0, 0]);
  expect(await server.graphql(RESULTS, { id: applied.id })).toEqual(before);
  expect(await prisma.runWeights.count({ where: { runId: applied.runs[0].id } })).toBe(1);
});

test('a scan keeps its detector, alerts and verdicts when that experiment is deleted and purged', async () => {
  const [scanned] = spoofing.runs;
  const { launchScan: scan } = await member.graphql(SCAN, { id: scanned.id });
  expect(scan.author.name).toBe('member one');
  await Array.fromAsync(scanUpdates(server, scan.id));
  const read = () =>
    server.graphql(
      'query ($id: ID!) { scan(id: $id) { status detector { experimentName aucPr } alerts { id verdicts { decision } } } }',
      { id: scan.id },
    );
  const [alert] = (await read()).scan.alerts;
  await member.graphql('mutation ($id: ID!) { judgeAlert(id: $id, decision: confirmed) { id } }', { id: alert.id });
  const before = await read();
  expect(before.scan.alerts[0].verdicts).toHaveLength(1);

  await server.graphql(DELETE, { id: spoofing.id });
  expect(await server.graphql('{ scanDetectors { runId } }')).toEqual({ scanDetectors: [] });
  expect(await codeOf(SCAN, { id: scanned.id })).toBe('NOT_FOUND');
  await age(spoofing.id, 31);
  await purge();
  expect(await read()).toEqual(before);
  const where = { experimentId: spoofing.id };
  expect(await database.prisma.run.findMany({ where, select: { id: true } })).toEqual([scanned]);

  // A clock that is set back must not bring back a part of it.
  await age(spoofing.id, 1);
  expect(await codeOf(RESTORE, { id: spoofing.id })).toBe('NOT_FOUND');
  expect(await server.graphql('{ deletedExperiments { id } }')).toEqual({ deletedExperiments: [] });
});
