import { createHash } from 'node:crypto';
import { Refusal } from '../errors.js';
import type { Prisma, Stream } from '../generated/client.js';
import { isInRange, type DayRange } from './day-range.js';
import type { DeletionPlan } from './deletion-types.js';
import { findDependents } from './dependents.js';
import { describeFates } from './fates.js';

interface PlannedDeletion extends DeletionPlan {
  readonly dayIds: string[];
}

/** A date goes with all of its streams. */
export async function planDeletion(
  prisma: Prisma.TransactionClient,
  { id: stockId, symbol }: { id: string; symbol: string },
  range: DayRange,
): Promise<PlannedDeletion> {
  const stored = await prisma.stockDay.findMany({
    where: { stockId },
    select: { id: true, stream: true, date: true, ticks: true },
    orderBy: [{ date: 'asc' }, { stream: 'asc' }],
  });
  const asked = stored.filter(({ date }) => isInRange(date, range));
  if (asked.length === 0) {
    const span = stored.length > 0 ? ` Its days run from ${stored[0].date} to ${stored[stored.length - 1].date}.` : '';
    throw new Refusal('NOT_FOUND', `${symbol} has no days in that range.${span}`);
  }
  // Queues are of no use without any books, and no list would show the stock that held them.
  const wholeStock = stored.every(({ stream, date }) => stream !== 'books' || isInRange(date, range));
  const days = wholeStock ? stored : asked;
  const dayIds = days.map(({ id }) => id);
  const dependents = (await findDependents(prisma, dayIds))(stockId);
  const fates = describeFates(dependents, 'deletion');
  const total = (stream: Stream): number => days.reduce((sum, day) => sum + (day.stream === stream ? day.ticks : 0), 0);
  // Statuses are left out, so that a plan still holds once what blocked it has been cancelled.
  const shown = JSON.stringify([dayIds, wholeStock, fates.map(({ id }) => id)]);
  return {
    symbol,
    wholeStock,
    dayIds,
    fates,
    ...dependents,
    days: new Set(days.map(({ date }) => date)).size,
    firstDay: days[0].date,
    lastDay: days[days.length - 1].date,
    ticks: total('books'),
    queues: total('queues'),
    events: total('events'),
    labels: total('labels'),
    blocked: fates.some(({ unfinished }) => unfinished),
    confirmation: createHash('sha256').update(shown).digest('hex'),
  };
}
