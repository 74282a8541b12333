import { DAY_MS } from '@lobscope/market/time';
import { setTimeout as sleep } from 'node:timers/promises';
import { holding } from '../database/text-search.js';
import { found, Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { log } from '../log.js';
import type { RunService } from '../runs/run-service.js';
import { CREDENTIALS_TOPIC, type Changes } from '../server/changes.js';
import type { Page } from '../server/paging.js';
import type { ServerParts } from '../server/parts.js';
import { AUTHOR } from './authors.js';
import type { DeletedExperiment } from './bin-types.js';
import { purgeExperiments } from './purge.js';

export const KEPT_DAYS = 30;
const KEPT_MS = KEPT_DAYS * DAY_MS;
/** Also the margin between the last moment to restore and the first to purge, since servers' clocks may differ. */
const PURGE_INTERVAL_MS = 3_600_000;

const restorable = (): Prisma.ExperimentWhereInput => ({
  deletedAt: { gt: new Date(Date.now() - KEPT_MS) },
  purgeBegan: false,
});

/** Deleted experiments. It purges the expired ones at the start, and then every hour. */
export class BinService implements AsyncDisposable {
  private readonly prisma: PrismaClient;
  private readonly changes: Changes;
  private readonly stopping = new AbortController();
  private readonly purging: Promise<void>;

  constructor(
    { database, changes }: Pick<ServerParts, 'database' | 'changes'>,
    private readonly runs: RunService,
  ) {
    this.prisma = database.prisma;
    this.changes = changes;
    this.purging = this.purgeRegularly(this.stopping.signal);
  }

  async list(search: string | undefined, page: Page): Promise<DeletedExperiment[]> {
    return this.findMany({ name: await holding(this.prisma, 'Experiment.name', search) }, page);
  }

  /** Deleting it again changes nothing. */
  async delete(id: string): Promise<DeletedExperiment> {
    await this.prisma.experiment.updateMany({ where: { id, deletedAt: null }, data: { deletedAt: new Date() } });
    const [deleted] = await this.findMany({ id });
    await this.runs.cancel({ experimentId: id });
    this.changes.publish(id);
    // Its share links stop working.
    this.changes.publish(CREDENTIALS_TOPIC);
    return found(deleted, 'experiment', id);
  }

  async restore(id: string): Promise<void> {
    const where = { id, ...restorable() };
    const { count } = await this.prisma.experiment.updateMany({ where, data: { deletedAt: null } });
    if (count > 0) return;
    throw new Refusal('NOT_FOUND', `The bin has no experiment with the id "${id}". It keeps them ${KEPT_DAYS} days.`);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stopping.abort();
    await this.purging;
  }

  private async findMany(where: Prisma.ExperimentWhereInput, page?: Page): Promise<DeletedExperiment[]> {
    const rows = await this.prisma.experiment.findMany({
      ...page,
      where: { ...where, ...restorable() },
      orderBy: [{ deletedAt: 'desc' }, { id: 'desc' }],
      select: {
        id: true,
        name: true,
        study: true,
        deletedAt: true,
        author: AUTHOR,
        _count: { select: { runs: true } },
      },
    });
    return rows.map(({ _count, deletedAt, ...row }) => ({
      ...row,
      runs: _count.runs,
      deletedAt: deletedAt!,
      purgeAt: new Date(deletedAt!.getTime() + KEPT_MS),
    }));
  }

  private async purgeRegularly(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await purgeExperiments(this.prisma, new Date(Date.now() - KEPT_MS - PURGE_INTERVAL_MS), signal).catch(
        (err: unknown) => log.error({ err }, 'The bin could not be purged, and is tried again in an hour'),
      );
      await sleep(PURGE_INTERVAL_MS, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }
}
