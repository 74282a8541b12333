import { overallStatus } from '../database/status.js';
import { AUTHOR } from '../experiments/authors.js';
import type { Prisma } from '../generated/client.js';
import { maxAlertsKeptPerDay } from './scan-settings.js';
import type { Scan, ScannedStock } from './scan-types.js';
import { describeShortfall, describeThreshold } from './threshold-source.js';

export const WITH_STOCKS = {
  author: AUTHOR,
  run: { select: { stocks: { where: { stock: { simulated: true } }, select: { stockId: true }, take: 1 } } },
  stocks: {
    omit: { dates: true, trainedDays: true, calibrationDays: true, calibration: true },
    include: { stock: { select: { symbol: true, simulated: true } } },
    orderBy: { position: 'asc' },
  },
} as const satisfies Prisma.ScanInclude;

export function toScan({ run, ...row }: Prisma.ScanGetPayload<{ include: typeof WITH_STOCKS }>): Scan {
  const stocks = row.stocks.map(({ stock, ...job }): ScannedStock => ({
    ...job,
    ...stock,
    scannedEvents: Number(job.scannedEvents),
    thresholdNote: describeThreshold(job),
    thresholdWarning: describeShortfall(job.measuredDays, row.alertsPerDay),
  }));
  const total = (count: 'days' | 'scannedDays' | 'keptAlerts' | 'omittedAlerts'): number =>
    stocks.reduce((sum, stock) => sum + stock[count], 0);
  return {
    ...row,
    stocks,
    status: overallStatus(stocks.map(({ status }) => status)),
    simulated: run.stocks.length > 0 || stocks.some(({ simulated }) => simulated),
    maxAlertsKeptPerDay: maxAlertsKeptPerDay(row.alertsPerDay),
    days: total('days'),
    scannedDays: total('scannedDays'),
    keptAlerts: total('keptAlerts'),
    omittedAlerts: total('omittedAlerts'),
  };
}
