import { overallStatus } from '../database/status.js';
import { AUTHOR } from '../experiments/authors.js';
import type { Prisma, PrismaClient, Status } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { maxAlertsKeptPerDay } from './scan-settings.js';
import type { Scan, ScannedStock } from './scan-types.js';
import { describeShortfall, describeThreshold } from './threshold-source.js';

type Totals = Pick<
  Scan,
  'id' | 'days' | 'scannedDays' | 'keptAlerts' | 'omittedAlerts' | 'simulated' | 'stocksVersion'
> & {
  statuses: Status[];
};

/** Scans with the totals of their stocks, the newest first. */
export async function findScans(
  prisma: PrismaClient,
  query: { where: Prisma.ScanWhereInput } & Partial<Page>,
): Promise<Scan[]> {
  const rows = await prisma.scan.findMany({
    ...query,
    include: { author: AUTHOR },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  });
  const totals = await prisma.$queryRaw<Totals[]>`
    SELECT scan.id, sum(days)::int AS days, sum("scannedDays")::int AS "scannedDays",
      sum("keptAlerts")::int AS "keptAlerts", sum("omittedAlerts")::int AS "omittedAlerts",
      array_agg(DISTINCT status::text) AS statuses, md5(string_agg(job.xmin::text, ' ' ORDER BY position)) AS "stocksVersion",
      bool_or(stock.simulated) OR EXISTS (
        SELECT FROM "RunStock" link JOIN "Stock" trained ON trained.id = link."stockId"
        WHERE link."runId" = scan."runId" AND trained.simulated
      ) AS simulated
    FROM "Scan" scan JOIN "ScanStock" job ON job."scanId" = scan.id JOIN "Stock" stock ON stock.id = job."stockId"
    WHERE scan.id = ANY(${rows.map(({ id }) => id)}::text[]) GROUP BY scan.id`;
  const totalsById = new Map(totals.map((total) => [total.id, total]));
  return rows.map((row) => {
    const { statuses, ...total } = totalsById.get(row.id)!;
    return {
      ...row,
      ...total,
      status: overallStatus(statuses),
      maxAlertsKeptPerDay: maxAlertsKeptPerDay(row.alertsPerDay),
    };
  });
}

export async function findScannedStocks(
  prisma: PrismaClient,
  scanIds: string[],
): Promise<(ScannedStock & { scanId: string })[]> {
  const rows = await prisma.scanStock.findMany({
    where: { scanId: { in: scanIds } },
    omit: { dates: true, trainedDays: true, calibrationDays: true, calibration: true },
    include: { stock: { select: { symbol: true, simulated: true } }, scan: { select: { alertsPerDay: true } } },
    orderBy: { position: 'asc' },
  });
  return rows.map(({ stock, scan, ...job }) => ({
    ...job,
    ...stock,
    scannedEvents: Number(job.scannedEvents),
    thresholdNote: describeThreshold(job),
    thresholdWarning: describeShortfall(job.measuredDays, scan.alertsPerDay),
  }));
}
