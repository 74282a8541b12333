import { list } from '@lobscope/ml/comparison/wording';
import type { DayLeads } from '@lobscope/ml/spoofing/leads/types';
import { Prisma, type PrismaClient } from '../../generated/client.js';
import type { Analyst } from '../../jobs/analyst.js';
import { readWholeDays } from '../../stocks/read-days.js';

/** A stock-day with alerts of one scan, and what is stored of it now. */
export interface AlertDay {
  readonly scanStockId: string;
  readonly symbol: string;
  readonly simulated: boolean;
  readonly date: string;
  readonly alerts: number;
  /** A day's blocks never change under one id. */
  readonly queueDayId: string | null;
  /** Why it can give no leads. */
  readonly lack: keyof typeof LACKS | null;
}

const LACKS = {
  books: (stocks: string, dates: string) =>
    `The books of ${stocks} on ${dates} were deleted or replaced after the scan. Scan again to get leads.`,
  anyQueues: (stocks: string) => `No broker queues are stored for ${stocks}, so nothing shows who sent the orders.`,
  queues: (stocks: string, dates: string) =>
    `No broker queues are stored for ${stocks} on ${dates}. Import them to get leads, with no new scan.`,
};

/** For days that lack the same. */
export function describeLack(lack: keyof typeof LACKS, days: readonly AlertDay[]): string {
  return LACKS[lack](list(days.map(({ symbol }) => symbol)), list(days.map(({ date }) => date).sort(), 3));
}

/** Stock by stock. Queues may have come after the scan, but later books could be of another market altogether. */
export function findAlertDays(
  prisma: PrismaClient,
  scanId: string,
  only?: { stock: string; date: string },
): Promise<AlertDay[]> {
  return prisma.$queryRaw`
    SELECT job.id AS "scanStockId", symbol, simulated, found.date, alerts, queues.id AS "queueDayId",
      CASE WHEN import."createdAt" IS NULL OR import."createdAt" > scan."createdAt" THEN 'books'
        WHEN queues.id IS NOT NULL THEN NULL WHEN stock.brokers = 0 THEN 'anyQueues' ELSE 'queues' END AS lack
    FROM "Scan" scan JOIN "ScanStock" job ON job."scanId" = scan.id JOIN "Stock" stock ON stock.id = job."stockId"
      CROSS JOIN LATERAL (
        SELECT date, count(*)::int AS alerts FROM "Alert" WHERE "scanStockId" = job.id GROUP BY date
      ) found
      LEFT JOIN "StockDay" books ON books."stockId" = stock.id AND books.stream = 'books' AND books.date = found.date
      LEFT JOIN "Import" import ON import.id = books."importId"
      LEFT JOIN "StockDay" queues ON queues."stockId" = stock.id AND queues.stream = 'queues' AND queues.date = found.date
    WHERE scan.id = ${scanId} ${only ? Prisma.sql`AND symbol = ${only.stock} AND found.date = ${only.date}` : Prisma.empty}
    ORDER BY job.position, found.date`;
}

/** For a day that lacks nothing. */
export async function readDayLeads(prisma: PrismaClient, analyst: Analyst, day: AlertDay): Promise<DayLeads> {
  const { scanStockId, symbol, date } = day;
  const { queues } = await readWholeDays(prisma, symbol, [day.queueDayId ?? '']);
  const alerts = await prisma.alert.findMany({
    where: { scanStockId, date },
    select: { id: true, firstNs: true, lastNs: true },
    orderBy: [{ firstNs: 'asc' }, { id: 'asc' }],
  });
  return analyst.run('findDayLeads', { queues, alerts });
}
