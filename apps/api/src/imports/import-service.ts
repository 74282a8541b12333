import type { ImportEvent, ImportOptions, StockEvent } from '@lobscope/market/importing/types';
import { isFinal, UNFINISHED } from '../database/status.js';
import { found, toFailure } from '../errors.js';
import type { Import as ImportRow, Prisma, PrismaClient } from '../generated/client.js';
import type { Changes } from '../server/changes.js';
import type { Import, ImportedStock } from './import-types.js';
import { PendingDays } from './pending-days.js';
import { publish, type PublishOptions } from './publish.js';
import { readInThread } from './read-in-thread.js';
import { failAbandonedImports, sweepUnpublishedDays } from './sweep.js';
import { withoutRepeats, type Uploads } from './uploads.js';

const UPKEEP_INTERVAL_MS = 20_000;
const ABANDONED_AFTER_MS = 6 * UPKEEP_INTERVAL_MS;

export type FileOptions = Omit<ImportOptions, 'storedZones'> & PublishOptions;

/** Runs imports one after another, so that their memory does not add up. */
export class ImportService implements AsyncDisposable {
  private readonly unfinished = new Map<string, AbortController>();
  private readonly stopping = new AbortController();
  private readonly upkeepTimer = setInterval(() => void this.upkeep().catch(console.error), UPKEEP_INTERVAL_MS).unref();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly uploads: Uploads,
    private readonly changes: Changes,
  ) {}

  get isBusy(): boolean {
    return this.unfinished.size > 0;
  }

  async find(id: string): Promise<Import | null> {
    const row = await this.prisma.import.findUnique({ where: { id } });
    return row && toImport(row);
  }

  async importFiles(uploadIds: readonly string[], options: FileOptions): Promise<Import> {
    const uploads = this.uploads.take(uploadIds);
    const files = withoutRepeats(uploads);
    const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
    const row = await this.prisma.import.create({ data: { fileNames: files.map(({ name }) => name) } });
    const cancelled = new AbortController();
    this.unfinished.set(row.id, cancelled);
    this.enqueue(async () => {
      const signal = AbortSignal.any([cancelled.signal, this.stopping.signal]);
      try {
        await this.update(row.id, { status: 'running' });
        const stocks = await this.prisma.stock.findMany({ select: { symbol: true, zone: true } });
        const storedZones = new Map(stocks.map(({ symbol, zone }) => [symbol, zone]));
        await this.store(
          row.id,
          readInThread({ files, options: { ...options, storedZones } }, signal),
          totalBytes,
          options,
        );
      } catch (error) {
        const failure = signal.aborted ? undefined : toFailure(error);
        await this.update(row.id, {
          status: failure ? 'failed' : 'cancelled',
          error: failure?.message,
          errorCode: failure?.code,
        });
      } finally {
        this.unfinished.delete(row.id);
        await this.uploads.discard(uploads);
      }
    });
    return toImport(row);
  }

  async cancel(id: string): Promise<Import> {
    await this.update(id, { status: 'cancelled' });
    return found(await this.find(id), 'import', id);
  }

  watch(id: string): AsyncIterableIterator<Import> {
    return this.changes.watch(id, (wakeUps) => this.updates(id, wakeUps));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.upkeepTimer);
    this.stopping.abort();
    await this.queue;
  }

  private async *updates(id: string, wakeUps: AsyncIterable<void>): AsyncGenerator<Import, void> {
    for await (const _ of wakeUps) {
      const state = found(await this.find(id), 'import', id);
      yield state;
      if (isFinal(state.status)) return;
    }
  }

  private async store(
    id: string,
    events: AsyncIterable<ImportEvent>,
    totalBytes: number,
    options: PublishOptions,
  ): Promise<void> {
    const pending = new PendingDays(this.prisma, id);
    const stocks: StockEvent[] = [];
    for await (const event of events) {
      if (event.type === 'block') await pending.addBlock(event);
      else if (event.type === 'day') await pending.closeDay(event);
      else if (event.type === 'stock') stocks.push(event);
      else
        await this.update(id, { progress: Math.min(1, event.bytesRead / (totalBytes || 1)), ticksRead: event.ticks });
    }
    await pending.flush();
    await publish(this.prisma, id, { stocks, days: pending.days }, options);
    this.changes.publish(id);
  }

  /** An import that has ended never changes, and stops working if it had not yet. */
  private async update(id: string, data: Prisma.ImportUpdateManyMutationInput): Promise<void> {
    const { count } = await this.prisma.import.updateMany({ where: { id, status: { in: UNFINISHED } }, data });
    if (count === 0 || data.status === 'cancelled') this.unfinished.get(id)?.abort();
    this.changes.publish(id);
  }

  private enqueue(work?: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .then(() => sweepUnpublishedDays(this.prisma, this.stopping.signal))
      .catch(console.error);
  }

  private async upkeep(): Promise<void> {
    for (const id of this.unfinished.keys()) await this.update(id, { updatedAt: new Date() });
    await failAbandonedImports(this.prisma, new Date(Date.now() - ABANDONED_AFTER_MS));
    if (!this.isBusy) this.enqueue();
  }
}

function toImport(row: ImportRow): Import {
  return { ...row, ticksRead: Number(row.ticksRead), stocks: row.stocks as unknown as ImportedStock[] };
}
