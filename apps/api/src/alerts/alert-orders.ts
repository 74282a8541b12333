import { tickTimeNs } from '@lobscope/market/book/block';
import { formatDecimal } from '@lobscope/market/book/decimal';
import { EVENT_KINDS, type EventBlock } from '@lobscope/market/book/event-block';
import { BID } from '@lobscope/market/book/queue-block';
import { slicePage, type Page } from '../server/paging.js';
import type { AlertOrder, OrderEnding } from './alert-types.js';
import { onStockClock } from './stock-clock.js';

const { add, reduce, delete: remove, execute, executeHidden } = EVENT_KINDS;
const ORDER_KINDS: number[] = [add, reduce, remove, execute, executeHidden];

interface FlaggedSpan {
  readonly flaggedStart: number;
  readonly flaggedEnd: number;
}

/** An alert may last a whole day, so its orders are written out only a page at a time. */
export interface InvolvedOrders {
  readonly count: number;
  list(page: Partial<Page>): AlertOrder[];
}

/** The orders with an event in the span, each followed through the whole block, in order of appearance. */
export function ordersInvolved(events: EventBlock, span: FlaggedSpan, zone: string): InvolvedOrders {
  const ticks = [...events.kinds.keys()].filter((tick) => ORDER_KINDS.includes(events.kinds[tick]));
  // Hidden orders have no id of their own.
  const lives = Map.groupBy(ticks, (tick) =>
    events.kinds[tick] === executeHidden ? `hidden ${tick}` : events.orderIds[tick],
  );
  const isFlagged = (tick: number): boolean => tick >= span.flaggedStart && tick < span.flaggedEnd;
  const involved = [...lives.values()].filter((life) => life.some(isFlagged));
  return {
    count: involved.length,
    list: (page) => slicePage(involved, page).map((life) => toOrder(events, life, zone)),
  };
}

function toOrder(events: EventBlock, life: number[], zone: string): AlertOrder {
  const { kinds, sizes, offsetsNs } = events;
  const [first, last] = [life[0], life[life.length - 1]];
  const total = (...wanted: number[]): number =>
    life.reduce((sum, tick) => sum + (wanted.includes(kinds[tick]) ? sizes[tick] : 0), 0);
  const [added, executed, cancelled] = [total(add), total(execute, executeHidden), total(reduce, remove)];
  const isHidden = kinds[first] === executeHidden;
  const isGone = isHidden || kinds[last] === remove || (added > 0 && executed + cancelled >= added);

  let ending: OrderEnding = added === 0 && kinds[last] === execute ? 'unknown' : 'open';
  if (isGone) ending = executed === 0 ? 'cancelled' : cancelled === 0 ? 'filled' : 'partlyFilled';
  const addedTick = kinds[first] === add ? first : null;
  const endedTick = ending === 'open' ? null : last;
  const timeOf = (tick: number | null): string | null =>
    tick === null ? null : onStockClock(tickTimeNs(events, tick), zone);
  const sizeOf = (units: number): string => formatDecimal({ units, decimals: events.sizeDecimals });
  return {
    orderId: isHidden ? null : String(events.orderIds[first]),
    side: events.sides[first] === BID ? 'bid' : 'ask',
    price: formatDecimal({ units: events.prices[first], decimals: events.priceDecimals }),
    size: sizeOf(added || executed + cancelled),
    executedSize: sizeOf(executed),
    addedAt: timeOf(addedTick),
    endedAt: timeOf(endedTick),
    lifetimeMs: addedTick !== null && isGone ? (offsetsNs[last] - offsetsNs[first]) / 1e6 : null,
    addedTick,
    ending,
    endedTick,
  };
}
