import { surveyGpus } from '../../../../bin/launcher/nvidia.mjs';
import type { Configuration } from '../configuration.js';
import { openDatabase } from '../database/database.js';
import type { Refusal } from '../errors.js';
import { RunQueue } from '../jobs/run-queue.js';
import { cacheBlocks } from '../stocks/block-cache.js';
import { relayChanges } from '../server/change-relay.js';
import { Changes } from '../server/changes.js';
import type { Abilities } from './abilities.js';
import { startWorker } from './start-worker.js';
import { prepareFitCheck } from './worker-fit.js';
import type { WorkerParts } from './worker.js';

type Link = Required<Pick<WorkerParts, 'database' | 'changes' | 'queue' | 'checkFit'>>;

/** Joins a server's database as a worker does, for as long as `whileLinked` takes. */
export async function linkToServer(databaseUrl: string, whileLinked: (link: Link) => Promise<void>): Promise<void> {
  // One connection, which also listens, so that many workers fit in PostgreSQL's default of 100.
  await using database = await openDatabase(databaseUrl, { migrates: false, maxConnections: 1 });
  const checkFit = await prepareFitCheck(database.pool);
  await checkFit();
  const changes = new Changes();
  await using _relay = relayChanges(changes, database.pool, { isServer: false });
  await using queue = await RunQueue.open(database, changes, { migrate: false });
  await whileLinked({ database, changes, queue, checkFit });
}

/** Works for as long as `whileWorking` takes. Rejects if the server or the database is or becomes another version. */
export async function runWorker(
  configuration: Configuration & { databaseUrl: string },
  name: string,
  whileWorking: (devices: Abilities['devices']) => Promise<void>,
): Promise<void> {
  const surveying = surveyGpus();
  await linkToServer(configuration.databaseUrl, async ({ database, changes, queue, checkFit }) => {
    cacheBlocks(database.prisma, configuration.blockCacheBytes);
    const options = { gpus: (await surveying).gpus, isServer: false, name, checkFit };
    await using worker = await startWorker({ configuration, database, changes }, queue, options);
    const refusal: Refusal | void = await Promise.race([worker.refused, whileWorking(worker.abilities.devices)]);
    if (refusal) throw refusal;
  });
}
