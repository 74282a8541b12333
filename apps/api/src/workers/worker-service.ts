import { sum } from '@lobscope/market/arithmetic';
import type { Database } from '../database/database.js';
import { AUTHOR } from '../experiments/authors.js';
import { rowIdOf } from '../jobs/row-jobs.js';
import type { RunQueue } from '../jobs/run-queue.js';
import { readWorkers } from './presence.js';
import { strandingOf } from './stranding.js';
import type { Queue, Worker, WorkerJob } from './worker-types.js';

const SYMBOL = { select: { symbol: true } } as const;

/** What the workers and the queue are doing. */
export class WorkerService {
  constructor(
    private readonly database: Database,
    private readonly queue: RunQueue,
  ) {}

  async list(): Promise<Worker[]> {
    const workers = (await readWorkers(this.database.pool))
      // A server's earlier lives are of no interest, nor is one that trains nothing.
      .filter(({ devices, isServer, state }) => devices.length > 0 && (!isServer || state === 'online'))
      .sort((a, b) => Number(b.state === 'online') - Number(a.state === 'online'));
    const described = await this.describeJobs(workers.flatMap(({ jobs }) => jobs.map(rowIdOf)));
    return workers.map((worker) => ({
      ...worker,
      devices: worker.devices.map((device) => ({ ...device, isGpu: device.place === 'gpu' })),
      jobs: (worker.state === 'online' ? worker.jobs : []).flatMap((job) => {
        const description = described.get(rowIdOf(job));
        return description ? { ...description, onGpu: job.place === 'gpu' } : [];
      }),
    }));
  }

  async queueByPerson(): Promise<Queue> {
    const [lanes, workers] = await Promise.all([this.queue.lanes(), readWorkers(this.database.pool)]);
    const byAuthor = Map.groupBy(lanes, ({ authorId }) => authorId);
    const authors = await this.database.prisma.user.findMany({
      ...AUTHOR,
      where: { id: { in: [...byAuthor.keys()] } },
      orderBy: { name: 'asc' },
    });
    const reasons = lanes.flatMap(({ backend, queued }) => (queued > 0 && strandingOf(backend, workers)?.reason) || []);
    return {
      people: authors.map((author) => {
        const own = byAuthor.get(author.id)!;
        return {
          author,
          running: sum(own.map(({ active }) => active)),
          queued: sum(own.map(({ queued }) => queued)),
          backends: own.map(({ backend }) => backend).sort(),
        };
      }),
      warnings: [...new Set(reasons)],
    };
  }

  /** How many runs with no choice of backend can train at once, and one where nothing is online. */
  async seats(): Promise<number> {
    const online = (await readWorkers(this.database.pool)).filter(({ state }) => state === 'online');
    const used = online.flatMap(({ devices }) => devices.filter(({ place }) => place === devices[0].place));
    return sum(used.map(({ seats }) => seats)) || 1;
  }

  private async describeJobs(ids: string[]): Promise<Map<string, Omit<WorkerJob, 'onGpu'>>> {
    const { prisma } = this.database;
    const runs = await prisma.run.findMany({
      where: { id: { in: ids }, experiment: { deletedAt: null } },
      select: {
        id: true,
        step: true,
        plannedSteps: true,
        experiment: { select: { name: true, author: AUTHOR } },
        stocks: { select: { stock: SYMBOL } },
      },
    });
    const scanned = await prisma.scanStock.findMany({
      where: { id: { in: ids } },
      select: {
        id: true,
        days: true,
        scannedDays: true,
        stock: SYMBOL,
        scan: { select: { id: true, author: AUTHOR } },
      },
    });
    const attributions = await prisma.attribution.findMany({
      where: { id: { in: ids }, experiment: { deletedAt: null } },
      select: { id: true, progress: true, author: AUTHOR, experiment: { select: { name: true } } },
    });
    const described = new Map<string, Omit<WorkerJob, 'onGpu'>>();
    for (const { id, progress, author, experiment } of attributions) {
      described.set(id, { attributionId: id, title: `Brokers of ${experiment.name}`, author, progress });
    }
    for (const { id, step, plannedSteps, experiment, stocks } of runs) {
      const title = `${experiment.name} (${stocks.length === 1 ? stocks[0].stock.symbol : `${stocks.length} stocks`})`;
      const progress = Math.min(1, step / (plannedSteps || Infinity));
      described.set(id, { runId: id, title, author: experiment.author, progress });
    }
    for (const { id, days, scannedDays, stock, scan } of scanned) {
      const progress = scannedDays / (days || Infinity);
      described.set(id, {
        scanId: scan.id,
        title: `Scan of ${stock.symbol}`,
        author: scan.author,
        progress,
      });
    }
    return described;
  }
}
