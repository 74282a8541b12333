import { createHash } from 'node:crypto';
import { Refusal } from '../errors.js';
import type { Experiment, LaunchKey, Prisma } from '../generated/client.js';

export type KeyedLaunch = Omit<LaunchKey, 'experimentId'>;

const KEY_LOCKS = 72707402;

/**
 * Of a launch as it was asked for, before defaults and sectors are filled in, so that neither an import nor an upgrade
 * makes a retry look like another launch. The order of settings, and those that are null, make no difference.
 */
export function digestOf(spec: object, options: object): string {
  const given = (values: object): unknown[] =>
    Object.entries(values)
      .filter(([, value]) => value != null)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256')
    .update(JSON.stringify([given(spec), given(options)]))
    .digest('hex');
}

/** The experiment that a key has launched. Any other launch with that key waits until the transaction ends. */
export async function lockKey(
  transaction: Prisma.TransactionClient,
  { authorId, key, digest }: KeyedLaunch,
): Promise<Experiment | undefined> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${KEY_LOCKS}::int, hashtext(${authorId + key}))`;
  const used = await transaction.launchKey.findUnique({
    where: { authorId_key: { authorId, key } },
    include: { experiment: true },
  });
  if (!used) return undefined;
  const launched = `This idempotency key launched the experiment ${used.experimentId}`;
  if (used.digest !== digest) {
    throw new Refusal('KEY_REUSED', `${launched} with other arguments. Give each different launch a key of its own.`);
  }
  if (used.experiment.deletedAt) {
    throw new Refusal('CONFLICT', `${launched}, which has been deleted. Restore it, or launch with a new key.`);
  }
  return used.experiment;
}
