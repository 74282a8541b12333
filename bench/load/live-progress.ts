import type { Database } from '@lobscope/api/database/database';
import type { CurvePoint, Prisma, PrismaClient, Run } from '@lobscope/api/generated/client';
import { RunQueue, type TakenJob } from '@lobscope/api/jobs/run-queue';
import { relayChanges } from '@lobscope/api/server/change-relay';
import { Changes } from '@lobscope/api/server/changes';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StoredExperiment } from './stored-runs.js';

export const RUNS_AT_ONCE = 2;
export const PROGRESS_MS = 500;
/** Each live experiment has this many left at the start. */
const QUEUED_RUNS = 24;
const HEARTBEAT_MS = 2000;

type HeldRun = Run & { curve: CurvePoint[] };

/** Makes an experiment's last runs queued again, and gives them as they were. */
export async function holdBackRuns(prisma: PrismaClient, { runIds }: StoredExperiment): Promise<HeldRun[]> {
  const ids = runIds.slice(-QUEUED_RUNS);
  const held = await prisma.run.findMany({
    where: { id: { in: ids } },
    include: { curve: { orderBy: { step: 'asc' } } },
    orderBy: { position: 'asc' },
  });
  await prisma.curvePoint.deleteMany({ where: { runId: { in: ids } } });
  // Where a server really trains one, it must not end.
  await prisma.$executeRaw`
    UPDATE "Run" SET settings = settings || '{"epochs": 1000, "maxSeconds": null}', status = 'queued', attempt = 0, step = 0, result = NULL, "dataFingerprint" = NULL,
      "startedAt" = NULL, "finishedAt" = NULL
    WHERE id = ANY(${ids}::text[])`;
  return held;
}

/** Writes what workers on other machines would, without taking this one's cores to train. */
export async function replayWorkers(
  database: Database,
  heldByExperiment: HeldRun[][],
  { minutes, stop }: { minutes: number; stop: AbortSignal },
): Promise<void> {
  const { prisma, pool } = database;
  const changes = new Changes();
  await using _relay = relayChanges(changes, pool, { isServer: false });
  await using queue = await RunQueue.open(database);
  // The server would queue again a run whose job nobody holds.
  await prisma.$transaction((transaction) => queue.add('runs', heldByExperiment.flat(), transaction));
  const lanes = await queue.lanes();
  const jobs: TakenJob[] = [];
  for (let job; (job = await queue.take(lanes, lanes));) jobs.push(job);
  const keepJobs = async (): Promise<void> => {
    for (; !stop.aborted; await sleep(HEARTBEAT_MS)) await queue.keep(jobs);
  };

  // Long enough for the queued runs to outlast the benchmark.
  const runSeconds = Math.max(120, (60 * minutes) / (QUEUED_RUNS / RUNS_AT_ONCE - 2));
  const slots = heldByExperiment.flatMap((runs) => Array<HeldRun[]>(RUNS_AT_ONCE).fill(runs));
  await Promise.all([
    keepJobs(),
    ...slots.map((runs, at) =>
      replayRuns({ prisma, changes }, runs, { runSeconds, firstShare: at / slots.length, stop }),
    ),
  ]);
}

async function replayRuns(
  { prisma, changes }: { prisma: PrismaClient; changes: Changes },
  queue: HeldRun[],
  { runSeconds, firstShare, stop }: { runSeconds: number; firstShare: number; stop: AbortSignal },
): Promise<void> {
  for (let share = firstShare, run; (run = queue.shift()); share = 0) {
    const { id, experimentId, curve, plannedSteps, dataFingerprint } = run;
    const write = async (data: Prisma.RunUpdateInput): Promise<void> => {
      await prisma.run.update({ where: { id }, data, select: { id: true } });
      changes.publish(experimentId);
    };
    await write({ status: 'running', attempt: 1, startedAt: new Date() });
    for (let written = 0; share < 1; share += PROGRESS_MS / 1000 / runSeconds) {
      await sleep(PROGRESS_MS);
      if (stop.aborted) return;
      const points = curve.slice(written, (written = Math.ceil(share * curve.length)));
      const create = points.map(({ runId: _, ...point }) => point);
      await write({ step: Math.floor(share * plannedSteps), ...(create.length > 0 && { curve: { create } }) });
    }
    const result = run.result as Prisma.InputJsonObject;
    await write({ status: 'finished', step: run.step, result, dataFingerprint, finishedAt: new Date() });
  }
}
