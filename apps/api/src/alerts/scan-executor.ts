import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Calibration, DayScan } from '@lobscope/ml/spoofing/scan/types';
import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { UNFINISHED } from '../database/status.js';
import type { Prisma, PrismaClient, ScanStock } from '../generated/client.js';
import { VERSION } from '../installation.js';
import { attemptJob, type Claim, type Outcome } from '../jobs/attempt.js';
import { LIMIT_IDLING } from '../jobs/idle-limit.js';
import { RowClaims } from '../jobs/row-claims.js';
import type { Executor } from '../jobs/run-queue.js';
import type { Trainer } from '../jobs/trainer.js';
import type { Trainers } from '../jobs/trainers.js';
import type { Changes } from '../server/changes.js';
import { openStoredStock, withdrawn, type StoredStock } from '../stocks/stored-stock.js';
import { maxAlertsKeptPerDay } from './scan-settings.js';

/** Scans one stock, a day at a time. A day is stored whole or not at all, and a later attempt goes on from there. */
export class ScanExecutor implements Executor {
  private readonly claims = new RowClaims();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly trainers: Trainers,
    private readonly changes: Changes,
  ) {}

  /** Stops work on a stock whose row already says that it has ended. */
  abort(id: string): void {
    this.claims.abort(id);
  }

  async execute(id: string, interruption: AbortSignal): Promise<Outcome> {
    const scan = await this.prisma.scanStock.findUnique({ where: { id } }).scan();
    if (!scan) return 'ended';
    return attemptJob(this.trainers, scan.requestedBackend as BackendRequest, interruption, () => this.claim(id));
  }

  private async claim(id: string): Promise<Claim | undefined> {
    const [job] = await this.prisma.scanStock.updateManyAndReturn({
      where: { id, status: { in: UNFINISHED } },
      data: { status: 'running', attempt: { increment: 1 }, version: VERSION },
    });
    if (!job) return undefined;
    this.changes.publish(job.scanId);
    return this.claims.hold(
      id,
      (data) => this.write(job, data),
      (trainer, signal) => this.scan(trainer, job, signal),
    );
  }

  private async scan(trainer: Trainer, job: ScanStock, signal: AbortSignal): Promise<void> {
    const { runId, alertsPerDay, ...scan } = await this.prisma.scan.findUniqueOrThrow({ where: { id: job.scanId } });
    const { safetensors: model } = await this.prisma.runWeights.findUniqueOrThrow({ where: { runId } });
    const backend = scan.requestedBackend as BackendRequest;
    const open = async (dates: string[]): Promise<StoredStock[]> => {
      const stock = await openStoredStock(this.prisma, job.stockId, ['books', 'events'], dates);
      // A day that has gone must not pass for one without alerts.
      const where = { stockId: job.stockId, stream: 'books', date: { in: dates } } as const;
      if ((await this.prisma.stockDay.count({ where })) < dates.length) throw withdrawn(stock.symbol);
      return [stock];
    };

    let calibration = job.calibration && (deserialize(job.calibration) as Calibration);
    if (!calibration) {
      const input = { model, source: job.thresholdSource, alertsPerDay };
      calibration = await trainer.perform(
        { name: 'calibrate', input, backend },
        await open(job.calibrationDays),
        signal,
      );
      const { threshold, measuredDays } = calibration;
      if (!(await this.write(job, { threshold, measuredDays, calibration: serialize(calibration) }))) return;
    }

    const input = { model, calibration, maxAlerts: maxAlertsKeptPerDay(alertsPerDay) };
    for (const date of job.dates.slice(job.scannedDays)) {
      const day = await trainer.perform({ name: 'scanDay', input, backend }, await open([date]), signal);
      if (!(await this.storeDay(job, date, day))) return;
    }
    await this.write(job, { status: 'finished', calibration: null });
  }

  private storeDay(job: ScanStock, date: string, day: DayScan): Promise<boolean> {
    const shared = {
      scanId: job.scanId,
      scanStockId: job.id,
      date,
      onTrainingDay: job.trainedDays.includes(date),
      onThresholdDay: job.thresholdDays.includes(date),
    };
    const alerts = day.alerts.map((alert) => ({ ...alert, id: randomUUID() }));
    const totals = {
      scannedDays: { increment: 1 },
      scannedEvents: { increment: day.events },
      keptAlerts: { increment: alerts.length },
      omittedAlerts: { increment: day.omittedAlerts },
    };
    return this.write(job, totals, async (transaction) => {
      await transaction.alert.createMany({
        data: alerts.map(({ id, firstNs, lastNs, events, score }) => ({
          ...shared,
          id,
          firstNs,
          lastNs,
          events,
          score,
        })),
      });
      await transaction.alertEvidence.createMany({
        data: alerts.map(({ id, evidence }) => ({ ...evidence, alertId: id })),
      });
    });
  }

  /** Writes only while this attempt still owns the stock: not after a cancellation, nor after a later attempt began. */
  private async write(
    { id, attempt, scanId }: ScanStock,
    data: Prisma.ScanStockUpdateManyMutationInput,
    writeMore?: (transaction: Prisma.TransactionClient) => Promise<void>,
  ): Promise<boolean> {
    const isOurs = await this.prisma.$transaction(async (transaction) => {
      await transaction.$executeRaw`SELECT ${LIMIT_IDLING}`;
      const { count } = await transaction.scanStock.updateMany({ where: { id, attempt, status: 'running' }, data });
      if (count > 0) await writeMore?.(transaction);
      return count > 0;
    });
    this.changes.publish(scanId);
    return isOurs;
  }
}
