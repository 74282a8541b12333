import type { StockEvent } from '@lobscope/market/importing/types';
import type { MarketSettings } from '@lobscope/market/simulation/market';
import { Refusal } from '../errors.js';
import type { Prisma } from '../generated/client.js';
import { compareDays } from './day-changes.js';
import type { ImportedStock } from './import-types.js';
import type { PendingDay } from './pending-days.js';
import { checkQueuesMeetBooks } from './queue-overlap.js';
import { chooseTick } from './tick-choice.js';

export interface PublishOptions {
  readonly sector?: string;
  readonly tick?: string;
  readonly replace: boolean;
  /** Where the stocks are simulated. */
  readonly market?: MarketSettings;
}

export interface IncomingStock {
  readonly event: StockEvent;
  readonly days: readonly PendingDay[];
  readonly tableTick: string | undefined;
}

export type Outcome = Pick<ImportedStock, 'zoneSource' | 'addedDays' | 'unchangedDays' | 'replacedDays'>;

export async function withdrawDays(
  transaction: Prisma.TransactionClient,
  where: Prisma.StockDayWhereInput,
): Promise<void> {
  await transaction.stockDay.updateMany({ where, data: { stockId: null, replacedAt: new Date() } });
}

function among(days: readonly { id: string }[]): Prisma.StockDayWhereInput {
  return { id: { in: days.map(({ id }) => id) } };
}

export async function publishStock(
  transaction: Prisma.TransactionClient,
  incoming: IncomingStock,
  options: PublishOptions,
): Promise<Outcome> {
  const { symbol, zone, zoneSource, simulated } = incoming.event;
  const stored = await transaction.stock.findUnique({
    where: { symbol },
    include: { days: { omit: { brokers: true }, orderBy: { date: 'asc' } } },
  });
  if (stored?.simulated && !simulated) {
    throw new Refusal('BAD_USER_INPUT', `${symbol} is a simulated stock. Import under another name with --symbol.`);
  }
  if (stored && stored.zone !== zone) {
    throw new Refusal('BAD_USER_INPUT', `${symbol} is stored with the zone ${stored.zone}, not ${zone}.`);
  }
  const changes = compareDays(symbol, incoming.days, stored?.days ?? [], options.replace);
  const kept = stored?.days.filter((day) => !changes.replaced.has(day)) ?? [];
  checkQueuesMeetBooks({ symbol, zone }, incoming.days, kept);

  const { tick, tickSource } = chooseTick(incoming.event, options.tick, stored, incoming.tableTick);
  const origin = simulated && {
    simulated: true,
    simulation: { ...options.market },
    informedBrokers: simulated.informedBrokers,
  };
  const listed = stored ? null : await transaction.listedSector.findUnique({ where: { symbol } });
  const { id: stockId } = await transaction.stock.upsert({
    where: { symbol },
    create: {
      symbol,
      zone,
      tick,
      tickSource,
      ...origin,
      sector: options.sector ?? simulated?.sector ?? listed?.sector,
    },
    update: { tick, tickSource, ...origin, sector: options.sector },
  });
  // A simulation gives the whole stock, so a day that it lacks is left over from a longer one.
  const withdrawn = simulated ? [...changes.replaced, ...changes.absent] : [...changes.replaced];
  await withdrawDays(transaction, among(withdrawn));
  await transaction.stockDay.updateMany({ where: among(changes.changed), data: { stockId } });
  if (incoming.days.some((day) => day.stream === 'queues')) {
    await transaction.$executeRaw`
      UPDATE "Stock" SET brokers =
        (SELECT count(DISTINCT broker) FROM "StockDay" d, unnest(d.brokers) broker WHERE d."stockId" = ${stockId})
      WHERE id = ${stockId}`;
  }
  return { zoneSource, ...changes.counts };
}
