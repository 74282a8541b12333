import { readBookBlockHeader } from '@lobscope/market/book/block-codec';
import { stockColumns, type StockLayout, type StoredBlock } from '@lobscope/market/exporting/stock-table';
import type { TableFormat } from '@lobscope/market/exporting/write-table';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { checkStillStored } from '../stocks/read-days.js';
import type { Stock } from '../stocks/stock-types.js';
import { openStoredStock, type StoredStock } from '../stocks/stored-stock.js';
import type { ExportedFile } from './export-kinds.js';
import { writeInThread } from './write-in-thread.js';

interface StockRequest {
  readonly stream: StockLayout['stream'];
  readonly format: TableFormat;
  readonly from?: string;
  readonly to?: string;
}

async function* blocksOf(stored: StoredStock): AsyncGenerator<Uint8Array, undefined> {
  for await (const { blocks } of stored.pages()) yield* blocks;
}

/** A day's books and events match block for block. */
async function* withEvents(
  main: StoredStock,
  events: StoredStock,
  eventDates: Set<string>,
): AsyncGenerator<StoredBlock> {
  const eventBlocks = blocksOf(events);
  for await (const data of blocksOf(main)) {
    const hasEvents = eventDates.size > 0 && eventDates.has(readBookBlockHeader(data).day);
    yield { data, events: hasEvents ? (await eventBlocks.next()).value : undefined };
  }
}

/** One stream of a stock, as it stands now. */
export async function exportStock(
  prisma: PrismaClient,
  { id: stockId, symbol, zone, simulated, tickSource }: Stock,
  { stream, format, from, to }: StockRequest,
  signal: AbortSignal,
): Promise<ExportedFile> {
  const days = await prisma.stockDay.findMany({
    where: {
      stockId,
      stream: { in: stream === 'books' ? [stream, 'events'] : [stream] },
      date: { gte: from, lte: to },
    },
    select: { id: true, stream: true, date: true, levels: true },
  });
  if (days.length === 0) {
    const dates = `${from ? ` from ${from}` : ''}${to ? ` up to ${to}` : ''}`;
    throw new Refusal('NOT_FOUND', `${symbol} has no ${stream}${dates}.`);
  }
  const dates = days.filter((day) => day.stream === stream).map(({ date }) => date);
  const eventDates = days.filter((day) => day.stream !== stream).map(({ date }) => date);
  const main = await openStoredStock(prisma, stockId, [stream], dates);
  const events = await openStoredStock(prisma, stockId, ['events'], eventDates);
  await checkStillStored(
    prisma,
    symbol,
    days.map(({ id }) => id),
  );
  const levels = Math.max(...new Set(days.map((day) => day.levels)));
  const givenTick = tickSource === 'given' ? (main.tick ?? undefined) : undefined;
  const layout = { stream, symbol, zone, simulated, givenTick, levels, hasEvents: eventDates.length > 0 };
  const blocks = withEvents(main, events, new Set(eventDates));
  return {
    name: [symbol, stream, from && `from-${from}`, to && `to-${to}`].filter(Boolean).join('-'),
    format,
    simulated,
    chunks: writeInThread({ format, layout, columns: stockColumns(layout) }, blocks, signal),
  };
}
