import { batchBy, batchWith } from '../database/batching.js';
import { isFinal, UNFINISHED } from '../database/status.js';
import { found } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { Executor, RunQueue } from '../jobs/run-queue.js';
import type { Changes } from '../server/changes.js';
import type { Page } from '../server/paging.js';
import type { StockFilter } from '../stocks/stock-filter.js';
import type { StockService } from '../stocks/stock-service.js';
import type { Stock } from '../stocks/stock-types.js';
import { findDetectors, fitsDay, misfitOf, requireDetector, type Detector } from './detector.js';
import { detectorCondition, scanCondition, type DetectorFilter, type ScanFilter } from './scan-filters.js';
import { planScan } from './scan-plan.js';
import type { ScanSettings } from './scan-settings.js';
import type { Scan, ScanCandidate, ScannedStock } from './scan-types.js';
import { findScannedStocks, findScans } from './scan-view.js';

export class ScanService {
  private readonly detectorsById = batchBy<Detector>(
    ({ runId }) => runId,
    (ids) => findDetectors(this.prisma, { where: { id: { in: ids } } }),
  );

  private readonly scansById = batchBy<Scan>(
    ({ id }) => id,
    (ids) => findScans(this.prisma, { where: { id: { in: ids } } }),
  );

  /** In the order of the launch. */
  readonly stocksOf = batchBy<ScannedStock & { scanId: string }>(
    ({ scanId }) => scanId,
    (ids) => findScannedStocks(this.prisma, ids),
  );

  /** All detectors choose among the same stocks, so they share one key. */
  private readonly storedStocks = batchWith<Stock, { filter: StockFilter; page: Page }>(
    () => '',
    (_, { filter, page }) => this.stocks.list(filter, page),
  );

  constructor(
    private readonly prisma: PrismaClient,
    private readonly stocks: StockService,
    private readonly queue: RunQueue,
    private readonly executor: Pick<Executor, 'abort'>,
    private readonly changes: Changes,
  ) {}

  list(filter: ScanFilter, page: Page): Promise<Scan[]> {
    return findScans(this.prisma, { ...page, where: scanCondition(filter) });
  }

  async find(id: string): Promise<Scan | undefined> {
    return (await this.scansById(id))[0];
  }

  async require(id: string): Promise<Scan> {
    return found(await this.find(id), 'scan', id);
  }

  detectors(filter: DetectorFilter, page: Page): Promise<Detector[]> {
    return findDetectors(this.prisma, { ...page, where: detectorCondition(filter) });
  }

  detector(runId: string): Promise<Detector> {
    return requireDetector(this.prisma, runId);
  }

  /** A scan keeps its detector when that run's experiment is deleted. */
  async detectorOfScan(runId: string): Promise<Detector> {
    return (await this.detectorsById(runId))[0];
  }

  async candidates(detector: Detector, filter: StockFilter, page: Page): Promise<ScanCandidate[]> {
    return Promise.all(
      (await this.storedStocks('', { filter, page })).map(async (stock) => {
        // One day that fits is enough to offer the stock, since dates can leave out the rest.
        const days = await this.stocks.daysOf(stock.id);
        const fitting = days.filter((day) => fitsDay(day, detector));
        return { stock, misfit: misfitOf(stock, fitting.length > 0 ? fitting : days, detector) };
      }),
    );
  }

  async launch(settings: ScanSettings, authorId: string): Promise<Scan> {
    const { runId, from, to, alertsPerDay, backend } = settings;
    const plans = await planScan(settings, await this.detector(runId), this.stocks);
    const { id } = await this.prisma.$transaction(async (transaction) => {
      const scan = await transaction.scan.create({
        data: { runId, authorId, from, to, alertsPerDay, requestedBackend: backend },
      });
      const jobs = await transaction.scanStock.createManyAndReturn({
        data: plans.map((plan, position) => ({ ...plan, scanId: scan.id, position })),
        select: { id: true, position: true },
      });
      await this.queue.add('scans', jobs, transaction);
      return scan;
    });
    this.queue.wake();
    return this.require(id);
  }

  /** The alerts of the days that were scanned stay. */
  async cancel(scanId: string): Promise<Scan> {
    const cancelled = await this.prisma.scanStock.updateManyAndReturn({
      where: { scanId, status: { in: UNFINISHED } },
      data: { status: 'cancelled' },
      select: { id: true },
    });
    for (const { id } of cancelled) this.executor.abort(id);
    this.changes.publish(scanId);
    return this.require(scanId);
  }

  watch(id: string): AsyncIterableIterator<Scan> {
    return this.changes.watch(id, (wakeUps) => this.changedScans(id, wakeUps));
  }

  private async *changedScans(id: string, wakeUps: AsyncIterable<void>): AsyncGenerator<Scan, void> {
    let sent = '';
    for await (const _ of wakeUps) {
      const scan = await this.require(id);
      if (scan.stocksVersion !== sent) yield scan;
      if (isFinal(scan.status)) return;
      sent = scan.stocksVersion;
    }
  }
}
