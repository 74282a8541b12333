import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import { commonTick, formatDecimal, parseTick } from '@lobscope/market/book/decimal';
import { tickSizes } from '@lobscope/market/book/tick-size';
import type { StockEvent } from '@lobscope/market/importing/types';
import { marketOf } from '@lobscope/market/markets/registry';
import { Refusal } from '../errors.js';
import type { Prisma } from '../generated/client.js';
import type { TickSource } from '../generated/enums.js';

const MIN_SHARE_ON_GRID = 0.95;

export interface TickChoice {
  readonly tick: string;
  readonly tickSource: TickSource;
}

interface IncomingPrices extends Pick<StockEvent, 'symbol' | 'inferredTick' | 'exportedTick'> {
  /** The market table's tick at the last of them, where they follow the table. */
  readonly tableTick: string | undefined;
  readonly bookDates: readonly string[];
}

/** A tick that a user gave stands. Otherwise the market's table does where the prices follow it, and else they decide. */
export function chooseTick(
  { symbol, inferredTick, exportedTick, tableTick, bookDates }: IncomingPrices,
  given: string | undefined,
  stored: (TickChoice & { readonly bookDates: readonly string[] }) | undefined,
): TickChoice {
  if (given) return { tick: given, tickSource: 'given' };
  if (stored?.tickSource === 'given') return { tick: stored.tick, tickSource: 'given' };
  // A file never changes the tick of a stored stock, which may be another person's.
  if (exportedTick && !stored) return { tick: exportedTick, tickSource: 'given' };
  // A tick that came from prices goes with the last of those prices.
  const incomingDates = new Set(bookDates);
  const remainingDates = stored?.bookDates.filter((date) => !incomingDates.has(date)) ?? [];
  const held = remainingDates.length > 0 ? stored : undefined;
  if (held?.tickSource === 'table') {
    const lastDate = bookDates.toSorted().at(-1) ?? '';
    const hasLatestPrice = remainingDates.every((date) => date < lastDate);
    return { tick: (hasLatestPrice && tableTick) || held.tick, tickSource: 'table' };
  }
  if (!held && tableTick) return { tick: tableTick, tickSource: 'table' };
  const ticks = [inferredTick, held?.tick].flatMap((tick) => (tick ? [parseTick(tick)] : []));
  if (ticks.length === 0) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `The prices of ${symbol} never differ, so they show no tick size. Give one with --tick.`,
    );
  }
  return { tick: formatDecimal(ticks.reduce(commonTick)), tickSource: 'inferred' };
}

/** `tickFromTable` at the end of a day of books, where the symbol's market has a table. */
export async function latestTableTick(
  prisma: Prisma.TransactionClient,
  symbol: string,
  dayId: string,
): Promise<string | undefined> {
  if (!marketOf(symbol)?.tickTable) return undefined;
  const { data } = await prisma.block.findFirstOrThrow({ where: { dayId }, orderBy: { position: 'desc' } });
  return tickFromTable(symbol, decodeBookBlock(data));
}

/** The table's tick at the block's last price. Funds trade on finer grids than shares, so the prices must fit. */
export function tickFromTable(symbol: string, block: BookBlock): string | undefined {
  const sizes = tickSizes({ symbol, tick: null }, block.day, block.priceDecimals);
  const scale = 10 ** (sizes.decimals - block.priceDecimals);
  const prices = [...block.askPrices, ...block.bidPrices].filter((price) => price > 0).map((price) => price * scale);
  const onGrid = prices.filter((price) => price % sizes.at(price) === 0);
  if (prices.length === 0 || onGrid.length < MIN_SHARE_ON_GRID * prices.length) return undefined;
  const lastBid = block.bidPrices.findLast((price, at) => price > 0 && at % block.levels === 0);
  return formatDecimal({ units: sizes.at(lastBid ? lastBid * scale : prices[0]), decimals: sizes.decimals });
}
