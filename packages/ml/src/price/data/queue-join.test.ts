import { ASK, BID, encodeQueueBlock } from '@lobscope/market/book/queue-block';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockOf, NEVER_ABORTED, stockOf } from '../study.fixture.js';
import { joinQueues } from './queue-join.js';
import { readSeries } from './series.js';

const [SECOND, MINUTE] = [1e9, 60e9];
const SLOTS = 3;
const DAYS = ['2024-01-02', '2024-01-03'];

const openingNs = (day) => BigInt(Date.parse(`${day}T02:00:00Z`)) * 1_000_000n;

function booksAt(day, times) {
  const block = blockOf(Array(times.length).fill(100), Array(times.length).fill(101), { day });
  const offsetsNs = Float64Array.from<number>(times, (ns) => ns - times[0]);
  return { ...block, startNs: openingNs(day) + BigInt(times[0]), offsetsNs };
}

function queueBlock(day, queues) {
  return encodeQueueBlock({
    ...{ day, startNs: openingNs(day) + BigInt(queues[0].ns) },
    offsetsNs: Float64Array.from<any>(queues, ({ ns }) => ns - queues[0].ns),
    sides: Int32Array.from<any>(queues, ({ side }) => side),
    lengths: Int32Array.from<any>(queues, ({ brokers }) => brokers.length),
    brokers: Int32Array.from(queues.flatMap(({ brokers }) => brokers)),
    positions: new Int32Array(queues.flatMap(({ brokers }) => brokers).length),
  });
}

/** Each day has book times and queues, counted from 02:00 UTC. Gives each tick's brokers, or null if it lacks a queue. */
async function join(days, lagMs = 0) {
  const series = await readSeries(stockOf(days.map(({ ticks }, at) => booksAt(DAYS[at], ticks))), NEVER_ABORTED);
  const blocks = days.flatMap(({ queues }, at) =>
    [queues.slice(0, 4), queues.slice(4)].filter((some) => some.length > 0).map((some) => queueBlock(DAYS[at], some)),
  );
  const { rows, covered } = await joinQueues(series, blocks, { slots: SLOTS, lagMs }, NEVER_ABORTED);
  const brokersOf = (row) =>
    [...rows.values.subarray(row * SLOTS, (row + 1) * SLOTS)].filter(Boolean).map((v) => v - 1);
  return [...series.timesNs.keys()].map((tick) =>
    covered.some(({ start, end }) => start <= tick && tick < end)
      ? [BID, ASK].map((side) => brokersOf(rows.rowOf[2 * tick + side]))
      : null,
  );
}

function joinNaively({ ticks, queues }, lagMs) {
  const units = [MINUTE, ...Array.from({ length: 10 }, (_, at) => 10 ** (9 - at))];
  const dated = queues.map((queue, at) => {
    const unit = units.find((each) => queues.slice(0, at + 1).every(({ ns }) => ns % each === 0))!;
    return { ...queue, overNs: queue.ns + unit - 1 };
  });
  return ticks.map((ns, tick) => {
    const segmentNs = ticks.findLast((each, at) => at <= tick && (at === 0 || each - ticks[at - 1] > 30 * MINUTE));
    const known = [BID, ASK].map((side) =>
      dated.findLast((each) => each.side === side && each.overNs + lagMs * 1e6 <= ns),
    );
    return known.every((each) => each?.overNs >= segmentNs)
      ? known.map(({ brokers }) => brokers.slice(0, SLOTS))
      : null;
  });
}

test('agrees with a naive join on stamps of mixed resolution, with gaps and lags', async () => {
  const gap = fc.constantFrom(
    0,
    1,
    1e6,
    SECOND - 1,
    SECOND,
    SECOND,
    7 * SECOND,
    MINUTE,
    MINUTE,
    2 * MINUTE,
    31 * MINUTE,
  );
  const queue = fc.record({
    gap,
    side: fc.constantFrom(BID, ASK),
    brokers: fc.array(fc.constantFrom(0, 7, 9999), { maxLength: SLOTS + 1 }),
  });
  const day = fc
    .tuple(fc.array(gap, { minLength: 1, maxLength: 30, size: 'max' }), fc.array(queue, { maxLength: 30, size: 'max' }))
    .map(([gaps, queues]) => {
      let [bookNs, queueNs] = [0, -MINUTE];
      return {
        ticks: gaps.map((each) => (bookNs += each)),
        queues: queues.map((each) => ({ ...each, ns: (queueNs += each.gap) })),
      };
    });
  let coveredTicks = 0;
  const property = fc.asyncProperty(fc.tuple(day, day), fc.constantFrom(0, 1, 1500), async (days, lagMs) => {
    const joined = await join(days, lagMs);
    expect(joined).toEqual(days.flatMap((each) => joinNaively(each, lagMs)));
    coveredTicks += joined.filter(Boolean).length;
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(coveredTicks).toBeGreaterThan(500);
});

const both = (ns, broker) => [BID, ASK].map((side) => ({ ns, side, brokers: [broker] }));
const firstBrokers = async (ticks, queues, lagMs = 0) =>
  (await join([{ ticks, queues }], lagMs)).map((each) => each?.[BID][0]);

test('a whole-second stamp is known at the end of its second, and a nanosecond stamp at once', async () => {
  const ticks = [SECOND, 2 * SECOND - 2, 2 * SECOND - 1, 3 * SECOND + 1];
  expect(await firstBrokers(ticks, [...both(SECOND, 5), ...both(3 * SECOND + 1, 6)])).toEqual([
    undefined,
    undefined,
    5,
    6,
  ]);
});

test('a lag delays a queue', async () => {
  expect(await firstBrokers([1, 1e6, 1e6 + 1], both(1, 5), 1)).toEqual([undefined, undefined, 5]);
});

test('a queue is not carried over a break, however long the lag', async () => {
  const ticks = [1, 2 * MINUTE, 40 * MINUTE, 41 * MINUTE];
  expect(await firstBrokers(ticks, both(1, 5))).toEqual([5, 5, undefined, undefined]);
  expect(await firstBrokers(ticks, both(35 * MINUTE + 1, 5), 330_000)).toEqual(Array(4).fill(undefined));
});
