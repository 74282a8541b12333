import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { dayField } from '../stocks/day-range.js';
import { parseTime } from '../stocks/tick-times.js';
import type { BookDay, DayChoice } from './day-types.js';

const choiceSchema = z.object({
  stock: z.string(),
  date: dayField,
  time: z.string().max(100).optional(),
  run: z.string().optional(),
  scan: z.string().optional(),
});

/** The day on which an overlay has most to show, if it is still stored. */
async function dateOfOverlay(
  prisma: PrismaClient,
  stockId: string,
  { run, scan }: DayChoice,
): Promise<string | undefined> {
  if (!run && !scan) return undefined;
  const [day] = await prisma.$queryRaw<{ date: string }[]>`
    SELECT date FROM "StockDay" WHERE "stockId" = ${stockId} AND stream = 'books' AND date = coalesce(
      (SELECT result #>> '{parts,test,firstDay}' FROM "Run" WHERE id = ${run ?? ''}),
      (SELECT date FROM "Alert" JOIN "ScanStock" job ON job.id = "scanStockId"
        WHERE job."scanId" = ${scan ?? ''} AND job."stockId" = ${stockId} ORDER BY score DESC LIMIT 1))`;
  return day?.date;
}

export async function findDay(prisma: PrismaClient, given: DayChoice): Promise<BookDay | undefined> {
  const choice = parseInput(choiceSchema, given);
  const stock = await prisma.stock.findUnique({ where: { symbol: canonicalSymbol(choice.stock) } });
  if (!stock) return undefined;
  const { id: stockId, symbol, zone } = stock;
  const time = choice.time ? parseTime('time', choice.time, zone) : undefined;
  const date = time?.toPlainDate().toString() ?? choice.date ?? (await dateOfOverlay(prisma, stockId, choice));
  if (choice.date && choice.date !== date) {
    throw new Refusal('BAD_USER_INPUT', `time: "${choice.time}" is on ${date} in ${zone}, not on ${choice.date}.`);
  }
  const row = await prisma.stockDay.findFirst({
    where: { stockId, stream: 'books', date, ticks: { gt: 0 } },
    orderBy: { date: 'asc' },
    omit: { quality: true, brokers: true },
  });
  if (!row) return undefined;
  const midnight = Temporal.PlainDate.from(row.date).toZonedDateTime(zone).toInstant();
  const sinceMidnight = (timeNs: bigint): number => Number(timeNs - midnight.epochNanoseconds);
  return {
    ...row,
    stockId,
    zone,
    stock: symbol,
    start: midnight.toString(),
    startNs: midnight.epochNanoseconds,
    firstNs: sinceMidnight(row.firstNs),
    lastNs: sinceMidnight(row.lastNs),
    askedNs: time && sinceMidnight(time.epochNanoseconds),
  };
}
