import 'reflect-metadata';
import { EVENT_KINDS } from '@lobscope/market/book/event-block';
import { expect, test } from 'vitest';
import { ordersInvolved } from './alert-orders.js';

/** Kind, order and size, 10 ms apart. Ticks 2 to 11 are flagged. */
const EVENTS = [
  ['add', 1, 100],
  ['add', 2, 100],
  ['add', 3, 500],
  ['delete', 2, 100],
  ['add', 4, 300],
  ['execute', 4, 100],
  ['execute', 4, 200],
  ['executeHidden', 0, 10],
  ['executeHidden', 0, 20],
  ['execute', 5, 70],
  ['add', 6, 400],
  ['cross', 0, 9000],
  ['execute', 3, 100],
  ['reduce', 6, 100],
  ['delete', 3, 400],
  ['delete', 1, 100],
] as const;

test('the orders of the flagged span are followed to their ends, on the clock of the stock', () => {
  const column = (valueOf) => Float64Array.from(EVENTS, valueOf);
  const block = {
    ...{
      day: '2024-01-02',
      startNs: BigInt(Date.UTC(2024, 0, 2, 1, 30)) * 1_000_000n,
      priceDecimals: 2,
      sizeDecimals: 0,
    },
    offsetsNs: column((_, tick) => tick * 1e7),
    kinds: column(([kind]) => EVENT_KINDS[kind]),
    orderIds: column(([, id]) => id),
    sides: column(([, id]) => id % 2),
    prices: column(([, id]) => 1000 + id),
    sizes: column(([, , size]) => size),
    brokers: column(() => 0),
  };
  const involved = ordersInvolved(block, { flaggedStart: 2, flaggedEnd: 12 }, 'Asia/Hong_Kong');
  const orders = involved.list({});
  expect([involved.count, involved.list({ skip: 1, take: 2 })]).toEqual([7, orders.slice(1, 3)]);
  expect(
    orders.map((order) => [order.orderId, order.size, order.executedSize, order.ending, order.lifetimeMs]),
  ).toEqual([
    ['2', '100', '0', 'cancelled', 20],
    ['3', '500', '100', 'partlyFilled', 120],
    ['4', '300', '300', 'filled', 20],
    [null, '10', '10', 'filled', null],
    [null, '20', '20', 'filled', null],
    ['5', '70', '70', 'unknown', null],
    ['6', '400', '0', 'open', null],
  ]);
  expect(orders[1]).toMatchObject({
    ...{ side: 'ask', price: '10.03', addedTick: 2, endedTick: 14 },
    ...{ addedAt: '2024-01-02T09:30:00.02+08:00', endedAt: '2024-01-02T09:30:00.14+08:00' },
  });
});
