import type { ListsEvent, ProgressEvent, StockEvent } from '@lobscope/market/importing/types';
import type { MarketSettings } from '@lobscope/market/simulation/market';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database.js';
import { isFinal, UNFINISHED } from '../database/status.js';
import { found, parseInput, toFailure } from '../errors.js';
import type { Import as ImportRow, Prisma, PrismaClient } from '../generated/client.js';
import { log } from '../log.js';
import type { Changes } from '../server/changes.js';
import { allIds, filesToRead, storedZones, type FilesRequest } from './import-request.js';
import type { Import, ImportedStock } from './import-types.js';
import { PendingDays } from './pending-days.js';
import { publish } from './publish.js';
import { readInProcess, type ReadTask } from './read-in-process.js';
import { marketSchema } from './simulation-settings.js';
import type { PublishOptions } from './stock-plan.js';
import { checkStoredMarket } from './stored-market.js';
import { failAbandonedImports, INTERRUPTED, sweepUnpublishedDays } from './sweep.js';
import type { Uploads } from './uploads.js';

const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 6 * HEARTBEAT_MS;
const BEATS_BETWEEN_SWEEPS = 10;

interface ImportJob {
  readonly authorId: string;
  readonly fileNames: string[];
  readonly options: PublishOptions;
  /** Called at the job's turn, when the imports before it have been stored. */
  prepare(scratchFolder: string): Promise<ReadTask>;
  shareDone(progress: ProgressEvent): number;
  cleanUp?(isStored: boolean): Promise<void>;
}

/** Runs imports one after another, so that their memory does not add up. */
export class ImportService implements AsyncDisposable {
  private readonly prisma: PrismaClient;
  private readonly unfinished = new Map<string, AbortController>();
  private readonly stopping = new AbortController();
  private readonly upkeep: Promise<void>;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly uploads: Uploads,
    private readonly changes: Changes,
  ) {
    this.prisma = database.prisma;
    this.upkeep = this.keepUp();
  }

  get isBusy(): boolean {
    return this.unfinished.size > 0;
  }

  async find(id: string): Promise<Import | null> {
    const row = await this.prisma.import.findUnique({ where: { id } });
    if (row?.status !== 'finished') return row && toImport(row);
    const { _sum } = await this.prisma.stockDay.aggregate({
      where: { importId: id, stockId: { not: null }, stream: { in: ['books', 'queues'] } },
      _sum: { reorderedTicks: true },
    });
    return toImport(row, _sum.reorderedTicks ?? 0);
  }

  async importFiles({
    authorId,
    keepUploads,
    options,
    ...uploadIds
  }: FilesRequest & { authorId: string }): Promise<Import> {
    const ids = allIds(uploadIds);
    const uploads = keepUploads ? this.uploads.borrow(ids) : this.uploads.take(ids);
    const files = filesToRead(uploads, uploadIds);
    const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
    return this.start({
      authorId,
      fileNames: files.map(({ name }) => name),
      options,
      prepare: async (scratchFolder) => ({
        files,
        options: { ...options, scratchFolder, storedZones: await storedZones(this.prisma) },
      }),
      shareDone: ({ bytesRead }) => bytesRead / (totalBytes || 1),
      cleanUp: async (isStored) => {
        if (isStored) await this.uploads.withdraw(ids);
        await this.uploads.discard(uploads);
      },
    });
  }

  /** Settings that are left out take their defaults. A conflict with a stored market fails the import. */
  async simulate(
    settings: Partial<MarketSettings>,
    { replace, authorId }: { replace: boolean; authorId: string },
  ): Promise<Import> {
    const market = parseInput(marketSchema, settings);
    return this.start({
      authorId,
      fileNames: [],
      options: { replace, market },
      prepare: async () => {
        // Publishing checks again, but by then the whole market has been made.
        await checkStoredMarket(this.prisma, market, replace);
        return { market };
      },
      shareDone: ({ ticks }) => ticks / (market.stocks * market.days * market.ticksPerDay),
    });
  }

  /** Waits for the import's end, which may be a failure. */
  async finished(id: string): Promise<Import> {
    let last: Import | undefined;
    for await (const state of this.watch(id)) last = state;
    return found(last, 'import', id);
  }

  async cancel(id: string): Promise<Import> {
    await this.update(id, { status: 'cancelled' });
    return found(await this.find(id), 'import', id);
  }

  watch(id: string): AsyncIterableIterator<Import> {
    return this.changes.watch(id, (wakeUps) => this.updates(id, wakeUps));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stopping.abort();
    await this.upkeep;
    await this.queue;
  }

  private async *updates(id: string, wakeUps: AsyncIterable<void>): AsyncGenerator<Import, void> {
    for await (const _ of wakeUps) {
      const state = found(await this.find(id), 'import', id);
      yield state;
      if (isFinal(state.status)) return;
    }
  }

  private async start(job: ImportJob): Promise<Import> {
    const { authorId, fileNames } = job;
    const row = await this.prisma.import.create({ data: { authorId, fileNames } }).catch(async (error: unknown) => {
      await job.cleanUp?.(false);
      throw error;
    });
    const cancelled = new AbortController();
    this.unfinished.set(row.id, cancelled);
    this.enqueue(async () => {
      const signal = AbortSignal.any([cancelled.signal, this.stopping.signal]);
      let isStored = false;
      try {
        await this.update(row.id, { status: 'running' });
        await this.store(row.id, job, signal);
        isStored = true;
      } catch (error) {
        // One that was cancelled has ended already, and stays so.
        const failure = signal.aborted ? undefined : toFailure(error);
        // If the database is away, this fails too. The import's heartbeat then stops, which ends it later.
        await this.update(
          row.id,
          failure ? { status: 'failed', error: failure.message, errorCode: failure.code } : INTERRUPTED,
        );
      } finally {
        this.unfinished.delete(row.id);
        await job.cleanUp?.(isStored);
      }
    });
    return toImport(row);
  }

  private async store(id: string, job: ImportJob, signal: AbortSignal): Promise<void> {
    const pending = new PendingDays(this.database, id);
    const stocks: StockEvent[] = [];
    let lists: ListsEvent | undefined;
    await using scratch = await this.uploads.makeScratchFolder();
    for await (const event of readInProcess(await job.prepare(scratch.path), signal)) {
      if (event.type === 'block') await pending.addBlock(event);
      else if (event.type === 'day') await pending.closeDay(event);
      else if (event.type === 'stock') stocks.push(event);
      else if (event.type === 'lists') lists = event;
      else await this.update(id, { progress: Math.min(1, job.shareDone(event)), ticksRead: event.ticks });
    }
    await pending.flush();
    await publish(this.prisma, id, { stocks, days: pending.days, lists }, job.options);
    this.changes.publish(id);
  }

  /** An import that has ended never changes, and stops working if it had not yet. */
  private async update(id: string, data: Prisma.ImportUpdateManyMutationInput): Promise<void> {
    const { count } = await this.prisma.import.updateMany({ where: { id, status: { in: UNFINISHED } }, data });
    if (count === 0 || data.status === 'cancelled') this.unfinished.get(id)?.abort();
    this.changes.publish(id);
  }

  /** The work waits for all that came before, and a sweep follows it. */
  private enqueue(work?: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .then(() => sweepUnpublishedDays(this.prisma, this.stopping.signal))
      .catch((err: unknown) => log.warn({ err }, 'Could not tidy up after an import. It will be tried again.'));
  }

  /** Shows that this server's imports are alive, and ends those of a server that is not. */
  private async keepUp(): Promise<void> {
    const { signal } = this.stopping;
    for (let beat = 1; await sleep(HEARTBEAT_MS, true, { signal, ref: false }).catch(() => false); beat++) {
      try {
        // Taken before the heartbeats, so that a slow database cannot make this server's own imports look silent.
        const silentSince = new Date(Date.now() - ABANDONED_AFTER_MS);
        for (const id of this.unfinished.keys()) await this.update(id, { updatedAt: new Date() });
        const abandoned = await failAbandonedImports(this.prisma, silentSince);
        if (!this.isBusy && (abandoned > 0 || beat % BEATS_BETWEEN_SWEEPS === 0)) this.enqueue();
      } catch (err) {
        log.debug({ err }, 'Imports missed a heartbeat.');
      }
    }
  }
}

function toImport(row: ImportRow, reorderedTicks = 0): Import {
  return { ...row, reorderedTicks, ticksRead: Number(row.ticksRead), stocks: row.stocks as unknown as ImportedStock[] };
}
