import { hostname } from 'node:os';
import type { Gpu } from '../../../../bin/launcher/nvidia.mjs';
import { ScanExecutor } from '../alerts/scan-executor.js';
import { AttributionExecutor } from '../attribution/attribution-executor.js';
import { RunExecutor } from '../jobs/run-executor.js';
import type { RunQueue } from '../jobs/run-queue.js';
import { Trainers } from '../jobs/trainers.js';
import type { ServerParts } from '../server/parts.js';
import { MachineAbilities } from './abilities.js';
import { Presence } from './presence.js';
import { Worker, type WorkerParts } from './worker.js';

interface StartedWorker extends AsyncDisposable, Pick<Worker, 'refused'> {
  readonly abilities: MachineAbilities;
  readonly executors: WorkerParts['executors'];
}

/** Puts this machine's devices to work on the queue. */
export async function startWorker(
  { configuration, database, changes }: ServerParts,
  queue: RunQueue,
  options: Pick<WorkerParts, 'checkFit'> & { gpus: readonly Gpu[]; isServer: boolean; name?: string },
): Promise<StartedWorker> {
  const { gpus, isServer, name = hostname(), checkFit } = options;
  const trains = configuration.trainingThreads > 0;
  const trainers = new Trainers(trains ? gpus : [], configuration);
  const abilities = new MachineAbilities(trainers);
  const executors = {
    runs: new RunExecutor(database.prisma, trainers, changes, configuration.checkpointSeconds),
    scans: new ScanExecutor(database.prisma, trainers, changes),
    attributions: new AttributionExecutor(database.prisma, trainers),
  };
  const presence = new Presence(database.pool, { name, isServer });
  await presence.report({ devices: abilities.devices, verdicts: abilities.verdicts, jobs: [] });
  const worker = new Worker({ database, changes, queue, presence, abilities, executors, checkFit });
  if (trains && configuration.warmsUp) void trainers.warmUp();
  return {
    abilities,
    executors,
    refused: worker.refused,
    async [Symbol.asyncDispose]() {
      await using _trainers = trainers;
      await using _worker = worker;
    },
  };
}
