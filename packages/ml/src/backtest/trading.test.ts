import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runBacktest } from './backtest.js';
import { defaultSettings } from './settings.js';
import { blockOfRows, FREE, tapeOfTicks } from './tape.fixture.js';
import { AMOUNTS } from './tariff.js';
import { TRADE_COLUMNS, tradePage } from './trade-rows.js';
import { Trader } from './trader.js';

const traderOf = (tape, settings) => new Trader(tape, 'model', { ...defaultSettings(tape), ...settings });
const tradesOf = (tape, settings) => [...traderOf(tape, settings).trades(tape.test[0], settings.threshold ?? 0)];

function rowsOf({ batch }) {
  return batch[0].map((_, row) => Object.fromEntries(TRADE_COLUMNS.map(({ name }, at) => [name, batch[at][row]])));
}

test("the docs' worked example holds to the cent", async () => {
  const docs = readFileSync(new URL('../../../../docs/backtesting.md', import.meta.url), 'utf8');
  const table = (rows: RegExp) =>
    docs.match(rows)!.map((line) =>
      line
        .replaceAll(',', '')
        .split(/ *\| */)
        .slice(2),
    );
  const ticks = table(/^\| \d \| 25.*$/gm);
  const [long, short, both] = table(/^\| (Long|Short|Both) \|.*$/gm).map((cells) => cells.slice(0, 6).map(Number));
  const level = (price: string, size: string) => [Number(price.replace('.', '')), Number(size)];
  const rows = ticks.map(([bid, bidSize, ask, askSize], at) => [
    ...[1000 * at, level(bid, bidSize)],
    [...level(ask, askSize), ...(at === 8 ? [2523, 500] : [])],
  ]);
  const tape = await tapeOfTicks(
    [blockOfRows(rows)],
    ticks.map((cells) => (cells[4] === 'down' ? -1 : 1) * Number(cells[5])),
  );
  const settings = { holdTicks: 2, threshold: 0.3, dutyBps: 10 };

  const { totals, curve } = runBacktest(tape, settings).model;
  expect(AMOUNTS.map((name) => totals[name])).toEqual(both.map(String));
  expect(totals).toMatchObject({ trades: 2, winningTrades: 1, strandedTrades: 0, drawdown: '31.13' });
  expect([totals.breakEvenBps, totals.costBps].map((bps) => bps!.toFixed(2))).toEqual(['16.19', '17.81']);
  expect([...new Set(curve.net)]).toEqual([0, 20.54, -10.59]);
  const trades = rowsOf(tradePage(traderOf(tape, settings), 'mine', 0.3, { segment: 0, tick: 0 }));
  expect(trades.map((trade) => AMOUNTS.map((name) => trade[name]))).toEqual([long, short]);
  expect(trades).toMatchObject([
    {
      side: 'long',
      size: 1000,
      entry_price: 25.13,
      exit_time: BigInt(Date.parse('2024-01-02T02:00:05Z')) * 1_000_000n,
    },
    { side: 'short', size: 300, entry_price: 25.19, exit_price: 25.21 },
  ]);
});

/** One pass over the books, which never reads one ahead. Money is in thousandths, so doubles are exact. */
function tradeSimply(rows, leans, settings) {
  const { orderSize, latencyMs, holdTicks, longOnly, threshold, feeBps, minimumFee, dutyBps, dutyOn } = settings;
  const trades: number[][] = [];
  let order, position;
  for (const [tick, [ms, bids, asks]] of rows.entries()) {
    const signal = Math.abs(leans[tick]) >= threshold ? Math.sign(leans[tick]) : 0;
    const mid = 5 * (bids[0] + asks[0]);
    if (!position && !order && (signal > 0 || (signal < 0 && !longOnly))) order = { signal, dueMs: ms + latencyMs };
    if (order && ms >= order.dueMs) {
      const [price, displayed] = order.signal > 0 ? asks : bids;
      const size = Math.min(orderSize, displayed);
      const fills = [{ price, size, mid }];
      if (size > 0)
        position = { sign: order.signal, left: size, opening: fills, closing: [], review: tick + holdTicks };
      order = undefined;
    }
    if (!position) continue;
    if (tick === position.review && signal === position.sign) position.review += holdTicks;
    else if (tick === position.review) position.dueMs = ms + latencyMs;
    const side = position.sign > 0 ? bids : asks;
    const fill = (price, displayed) => {
      const taken = position.closing.reduce((sum, each) => sum + (each.price === price ? each.size : 0), 0);
      const size = Math.max(0, Math.min(position.left, displayed - taken));
      position.closing.push({ price, size, mid });
      position.left -= size;
    };
    if (tick === rows.length - 1) {
      fill(side[0], side[1]);
      fill(side[2], side[3]);
      fill(side[2] - position.sign, Infinity);
    } else if (ms >= position.dueMs) fill(side[0], side[1]);
    if (position.left > 0) continue;

    const orders = position.sign > 0 ? [position.opening, position.closing] : [position.closing, position.opening];
    const [bought, sold] = orders.map((fills) => fills.reduce((sum, each) => sum + 10 * each.price * each.size, 0));
    const [fromMid, toMid] = orders.map((fills) => fills.reduce((sum, each) => sum + each.mid * each.size, 0));
    const charge = (value, bps) => 10 * Math.ceil((value * bps) / 1e5);
    const fees =
      Math.max(1000 * minimumFee, charge(bought, feeBps)) + Math.max(1000 * minimumFee, charge(sold, feeBps));
    const duty = (dutyOn === 'sells' ? 0 : charge(bought, dutyBps)) + (dutyOn === 'buys' ? 0 : charge(sold, dutyBps));
    const spread = bought - fromMid + toMid - sold;
    trades.push(
      [toMid - fromMid, spread, fees, duty, sold - bought - fees - duty, bought + sold].map((sum) => sum / 1000),
    );
    position = undefined;
  }
  return trades;
}

const size = fc.constantFrom(0, 100, 350, 5000);
const anyDay = fc
  .array(
    fc.record({
      ...{
        gapMs: fc.constantFrom(0, 20, 1000),
        move: fc.integer({ min: -2, max: 2 }),
        spread: fc.integer({ min: 1, max: 3 }),
      },
      ...{ sizes: fc.tuple(size, size, size, size), lean: fc.constantFrom(-0.75, -0.25, 0, 0.25, 0.75) },
    }),
    { minLength: 2, maxLength: 60, size: 'max' },
  )
  .map((ticks) => {
    let [ms, bid] = [0, 1000];
    const rows = ticks.map(({ gapMs, move, spread, sizes: [a, b, c, d] }) => [
      ...[(ms += gapMs), [(bid += move), a, bid - 2, b]],
      [bid + spread, c, bid + spread + 1, d],
    ]);
    return { rows, leans: ticks.map(({ lean }) => lean) };
  });
const anySettings = fc.record({
  ...{ orderSize: fc.constantFrom(1, 300, 2000), latencyMs: fc.constantFrom(0, 20, 50, 2500) },
  ...{ holdTicks: fc.integer({ min: 1, max: 6 }), longOnly: fc.boolean(), threshold: fc.constantFrom(0, 0.25, 0.5) },
  ...{ feeBps: fc.constantFrom(0, 2.5, 7), minimumFee: fc.constantFrom(0, 1.5), dutyBps: fc.constantFrom(0, 13) },
  dutyOn: fc.constantFrom('buys', 'sells', 'both'),
});

test('a simple version that sees one book at a time makes the same trades', async () => {
  const seen = { trades: 0, stranded: 0 };
  const property = fc.asyncProperty(anyDay, anySettings, async ({ rows, leans }, settings) => {
    const tape = await tapeOfTicks([blockOfRows(rows)], leans);
    const trades = rowsOf(tradePage(traderOf(tape, settings), 'mine', settings.threshold, { segment: 0, tick: 0 }));
    expect(trades.map((trade) => AMOUNTS.map((name) => trade[name]))).toEqual(tradeSimply(rows, leans, settings));
    seen.trades += trades.length;
    seen.stranded += trades.filter((trade) => trade.stranded_size > 0).length;
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(seen.trades).toBeGreaterThan(500);
  expect(seen.stranded).toBeGreaterThan(5);
});

test('cutting the future off changes no trade that had closed', async () => {
  const property = fc.asyncProperty(anyDay, anySettings, fc.nat(), async ({ rows, leans }, settings, cut) => {
    const kept = 1 + (cut % rows.length);
    const [whole, shortened] = await Promise.all(
      [rows.length, kept].map(async (ticks) => {
        const tape = await tapeOfTicks([blockOfRows(rows.slice(0, ticks))], leans.slice(0, ticks));
        return tradesOf(tape, settings).filter(({ exits }) => exits.at(-1)!.tick < kept - 1);
      }),
    );
    expect(shortened).toEqual(whole);
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test('latency moves fills to the first book that is late enough, and nothing else', async () => {
  const rows = [0, 0, 10, 30, 40, 100, 110, 200].map((ms, at) => [ms, [1000 + at, 500], [1001 + at, 500]]);
  const tape = await tapeOfTicks([blockOfRows(rows)], [1, 0, 0, 0, 0, 0, 0, 0]);
  const ticksAt = (latencyMs: number) =>
    tradesOf(tape, { latencyMs, holdTicks: 1 }).flatMap(({ signalTick, entry, exits }) => [
      signalTick,
      entry.tick,
      exits[0].tick,
    ]);
  expect([0, 1, 10, 10.5, 200, 201].map(ticksAt)).toEqual([[0, 0, 1], [0, 2, 4], [0, 2, 4], [0, 3, 5], [0, 7, 7], []]);
});

test('a position ends with its segment, at a gap as at the close', async () => {
  const rows = [0, 1000, 2000, 3_600_000, 3_601_000].map((ms, at) => [
    ms,
    [at < 3 ? 1000 : 2000, 500],
    [at < 3 ? 1001 : 2001, 500],
  ]);
  const tape = await tapeOfTicks([blockOfRows(rows), blockOfRows(rows, { day: '2024-01-03' })], Array(10).fill(1));
  const { totals, days } = runBacktest(tape, { ...FREE, orderSize: 100, holdTicks: 50 }).model;
  expect([totals.trades, totals.gross, ...days.map((day) => day.totals.net)]).toEqual([4, '0', '-2', '-2']);
});

test('money stays exact past 2^53, over blocks with other decimals', async () => {
  const coarse = blockOfRows([[0, [6_543_210, 900], [6_543_211, 900]]]);
  const fine = blockOfRows([[1000, [65_432_123_457, 1e11], [65_432_123_459, 1e11]]], {
    priceDecimals: 6,
    sizeDecimals: 8,
  });
  const tape = await tapeOfTicks([coarse, fine], [1, 0]);
  const { totals } = runBacktest(tape, { ...FREE, orderSize: 123.00000001, latencyMs: 0, holdTicks: 1 }).model;
  // 123.00000001 x (65,432.123457 - 65,432.11), and the same size times their sum.
  expect([totals.net, totals.turnover]).toEqual(['1.65521100013457', '16096300.71651964233457']);
  expect(() => runBacktest(tape, { orderSize: 1e9 })).toThrow('give at most 90071992.54740991');
  const whole = await tapeOfTicks([coarse], [1]);
  expect(() => runBacktest(whole, { orderSize: 0.5 })).toThrow('give a multiple of 1');
});

test('pages of trades join up', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => [at, [1000 + (at % 7), 500], [1010, 500]]);
  const blocks = ['2024-01-02', '2024-01-03', '2024-01-04'].map((day) => blockOfRows(rows, { day }));
  const tape = await tapeOfTicks(
    blocks,
    Array.from({ length: 9000 }, (_, at) => (at % 2 ? 0 : 1)),
  );
  const trader = traderOf(tape, { latencyMs: 0, holdTicks: 1 });
  const first = tradePage(trader, 'mine', 0, { segment: 0, tick: 0 });
  const second = tradePage(trader, 'mine', 0, first.next!);
  const times = [first, second].flatMap(rowsOf).map((trade) => trade.signal_time);
  expect([times.length, new Set(times).size, second.next]).toEqual([4500, 4500, undefined]);
});
