import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import type { FilesPreview } from '@lobscope/market/importing/preview';
import type { StockStart } from '@lobscope/market/importing/preview-rows';
import { marketOf } from '@lobscope/market/markets/registry';
import { queueView } from '../brokers/queue-view.js';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { snapshotView } from '../stocks/snapshots.js';
import type { BookLevel } from '../stocks/stock-types.js';
import type { PreviewedStock } from './import-preview-types.js';
import { checkKind } from './stock-plan.js';
import { chooseTick, tickFromTable, type TickChoice } from './tick-choice.js';

const SHOWN_TICKS = 5;
const SHOWN_LEVELS = 10;

type StoredTick = TickChoice & { days: { date: string }[] };

/** Sets what the files say of each stock beside what is stored. */
export async function previewStocks(
  prisma: PrismaClient,
  { stocks: starts, whole }: FilesPreview,
  givenTick: string | undefined,
): Promise<{ stocks: PreviewedStock[]; faults: string[] }> {
  const rows = await prisma.stock.findMany({
    where: { symbol: { in: starts.map(({ event }) => event.symbol) } },
    select: {
      symbol: true,
      simulated: true,
      simulation: true,
      tick: true,
      tickSource: true,
      days: { where: { stream: 'books' }, select: { date: true } },
    },
  });
  const faults: string[] = [];
  const stocks = starts.map((start): PreviewedStock => {
    const { symbol, zone, zoneSource } = start.event;
    const row = rows.find((each) => each.symbol === symbol);
    try {
      if (row) checkKind(row, start.event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.message);
    }
    // A deleted stock keeps its row for its results.
    const stored = row?.days.length ? row : undefined;
    const stock = { symbol, zone, zoneSource, stored: stored !== undefined, ...firstTicks(start) };
    try {
      const { tick, tickSource } = tickOf(start, stored, givenTick);
      return { ...stock, tick: Number(tick), tickSource };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Later prices may still show a grid.
      if (whole) faults.push(error.message);
      return stock;
    }
  });
  return { stocks, faults };
}

function tickOf(
  { event, bookDays, latestBooks }: StockStart,
  stored: StoredTick | undefined,
  given?: string,
): TickChoice {
  const tableTick =
    latestBooks && marketOf(event.symbol)?.tickTable && tickFromTable(event.symbol, decodeBookBlock(latestBooks.data));
  return chooseTick(
    { ...event, tableTick, bookDates: [...bookDays] },
    given,
    stored && { ...stored, bookDates: stored.days.map(({ date }) => date) },
  );
}

function firstTicks({
  event,
  firstBooks,
  firstQueues,
}: StockStart): Pick<PreviewedStock, 'levels' | 'books' | 'queues'> {
  const first = <Item>(ticks: number, view: { itemAt(tick: number): Item }): Item[] =>
    Array.from({ length: Math.min(ticks, SHOWN_TICKS) }, (_, tick) => view.itemAt(tick));
  const best = (side: BookLevel[]): BookLevel[] => side.filter(({ level }) => level <= SHOWN_LEVELS);
  const books = firstBooks ? first(firstBooks.ticks, snapshotView(event.symbol).open(firstBooks.data)) : [];
  return {
    levels: firstBooks && decodeBookBlock(firstBooks.data).levels,
    books: books.map((book) => ({ ...book, bids: best(book.bids), asks: best(book.asks) })),
    queues: firstQueues ? first(firstQueues.ticks, queueView.open(firstQueues.data)) : [],
  };
}
