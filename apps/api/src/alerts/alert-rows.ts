import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { parseInput } from '../errors.js';
import { Prisma, type PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { dayRangeSchema } from '../stocks/day-range.js';
import type { Alert, AlertFilter } from './alert-types.js';
import { onStockClock } from './stock-clock.js';

export type Direction = 'next' | 'previous';

type AlertRow = Omit<Alert, 'start' | 'end' | 'seconds'>;

const STANDING = Prisma.sql`coalesce(alert.decision::text, 'unreviewed')`;
const FROM_ALERTS = Prisma.sql`FROM "Alert" alert JOIN "ScanStock" job ON job.id = alert."scanStockId"
  JOIN "Stock" stock ON stock.id = job."stockId"`;
const SELECT_ALERTS = Prisma.sql`SELECT alert.id, alert."scanId", date, "firstNs", "lastNs", events, score,
  "onTrainingDay", "onThresholdDay", ${STANDING} AS verdict, threshold, symbol AS stock, zone, simulated ${FROM_ALERTS}`;

/** Ties go to the earlier alert. */
const RANKED = Prisma.sql`alert.score DESC, alert."firstNs", alert.id`;
const BEYOND_OWN: Record<Direction, Prisma.Sql> = {
  next: Prisma.sql`alert.score <= own.score
    AND (alert.score < own.score OR (alert."firstNs", alert.id) > (own."firstNs", own.id)) ORDER BY ${RANKED}`,
  previous: Prisma.sql`alert.score >= own.score
    AND (alert.score > own.score OR (alert."firstNs", alert.id) < (own."firstNs", own.id))
    ORDER BY alert.score, alert."firstNs" DESC, alert.id DESC`,
};

function matching(filter: AlertFilter): Prisma.Sql {
  const { from, to } = parseInput(dayRangeSchema, filter);
  return Prisma.sql`TRUE
    ${filter.stock ? Prisma.sql`AND stock.symbol = ${canonicalSymbol(filter.stock)}` : Prisma.empty}
    ${filter.verdict ? Prisma.sql`AND ${STANDING} = ${filter.verdict}` : Prisma.empty}
    ${from ? Prisma.sql`AND alert.date >= ${from}` : Prisma.empty}
    ${to ? Prisma.sql`AND alert.date <= ${to}` : Prisma.empty}`;
}

function toAlert<Row extends AlertRow>(row: Row): Row & Alert {
  const { firstNs, lastNs, zone } = row;
  return {
    ...row,
    start: onStockClock(firstNs, zone),
    end: onStockClock(lastNs, zone),
    seconds: Number(lastNs - firstNs) / 1e9,
  };
}

export async function findAlert(prisma: PrismaClient, id: string): Promise<Alert | null> {
  const [row] = await prisma.$queryRaw<AlertRow[]>`${SELECT_ALERTS} WHERE alert.id = ${id}`;
  return row ? toAlert(row) : null;
}

/** The same page of each scan. */
export async function findAlertPages(
  prisma: PrismaClient,
  scanIds: string[],
  choice: AlertFilter & Page,
): Promise<Alert[]> {
  const rows = await prisma.$queryRaw<AlertRow[]>`
    SELECT alert.* FROM unnest(${scanIds}::text[]) AS scan (id), LATERAL (
      ${SELECT_ALERTS} WHERE alert."scanId" = scan.id AND ${matching(choice)}
      ORDER BY ${RANKED} LIMIT ${choice.take} OFFSET ${choice.skip}
    ) alert ORDER BY ${RANKED}`;
  return rows.map(toAlert);
}

export async function countAlerts(
  prisma: PrismaClient,
  scanIds: string[],
  filter: AlertFilter,
): Promise<{ scanId: string; count: number }[]> {
  return prisma.$queryRaw`
    SELECT alert."scanId", count(*)::int ${FROM_ALERTS}
    WHERE alert."scanId" = ANY(${scanIds}::text[]) AND ${matching(filter)} GROUP BY 1`;
}

/** The alerts themselves need not match the filter, as after a verdict they may not. */
export async function findNeighbours(
  prisma: PrismaClient,
  ids: string[],
  choice: AlertFilter & { direction: Direction },
): Promise<(Alert & { neighbourOf: string })[]> {
  const rows = await prisma.$queryRaw<(AlertRow & { neighbourOf: string })[]>`
    SELECT own.id AS "neighbourOf", near.* FROM "Alert" own, LATERAL (
      ${SELECT_ALERTS} WHERE alert."scanId" = own."scanId" AND ${matching(choice)} AND ${BEYOND_OWN[choice.direction]} LIMIT 1
    ) near WHERE own.id = ANY(${ids}::text[])`;
  return rows.map(toAlert);
}

export function rankAlerts(prisma: PrismaClient, ids: string[]): Promise<{ id: string; rank: number }[]> {
  return prisma.$queryRaw`
    SELECT id, rank FROM (
      SELECT id, row_number() OVER (PARTITION BY "scanId" ORDER BY ${RANKED})::int AS rank
      FROM "Alert" alert WHERE "scanId" IN (SELECT "scanId" FROM "Alert" WHERE id = ANY(${ids}))
    ) AS ranked WHERE id = ANY(${ids})`;
}
