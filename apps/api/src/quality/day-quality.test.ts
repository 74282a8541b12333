import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeDay } from './day-quality.js';
import { inspectDay } from './inspect-day.js';
import { UsualHours } from './usual-hours.js';

/** A second on the stock's clock, and two levels a side in thousandths. */
type Row = { second: number; asks: number[]; bids: number[] };

const HOUR = 3600;
const HONG_KONG = { symbol: '00700.HK', tick: null, zone: 'Asia/Hong_Kong', offset: '+08:00' };
const ELSEWHERE = { symbol: 'ANY', tick: '0.01', zone: 'UTC', offset: 'Z' };
const isOpen = ({ second }: Row) =>
  (second >= 9.5 * HOUR && second < 12 * HOUR) || (second >= 13 * HOUR && second < 16 * HOUR);
const isTwoSided = ({ asks, bids }: Row) => bids[0] > 0 && bids[0] < asks[0];

/** Each day's quality, set against all of them. `queues` holds [second, side]. */
async function qualityOf(
  stock,
  days: { rows: Row[]; queues?: number[][]; offset?: string }[],
  label: any = 'smoothed',
  horizon = 20,
) {
  const inspected = await Promise.all(
    days.map(async ({ rows, queues = [], offset = stock.offset }, at) => {
      const day = `2024-03-${String(8 + at).padStart(2, '0')}`;
      const nsOf = (second) => BigInt(Date.parse(`${day}T00:00:00${offset}`) + 1000 * second) * 1_000_000n;
      const times = (seconds) => ({
        day,
        startNs: nsOf(seconds[0]),
        offsetsNs: Float64Array.from(seconds, (each: number) => 1e9 * (each - seconds[0])),
      });
      const books = Array.from({ length: Math.ceil(rows.length / 97) }, (_, block) => {
        const some = rows.slice(97 * block, 97 * (block + 1));
        const [askPrices, bidPrices] = ['asks', 'bids'].map((side) =>
          Float64Array.from(some.flatMap((row) => row[side])),
        );
        const sizes = { askSizes: askPrices.map(Math.sign), bidSizes: bidPrices.map(Math.sign) };
        const shape = { levels: 2, priceDecimals: 3, sizeDecimals: 0 };
        return encodeBookBlock({
          ...times(some.map(({ second }) => second)),
          ...shape,
          askPrices,
          bidPrices,
          ...sizes,
        });
      });
      const ones = Int32Array.from(queues, () => 1);
      const entries = {
        sides: Int32Array.from(queues, ([, side]) => side),
        lengths: ones,
        brokers: ones,
        positions: ones,
      };
      const queueBlocks =
        queues.length > 0 ? [encodeQueueBlock({ ...times(queues.map(([second]) => second)), ...entries })] : [];
      const usable = rows.filter((row) => isTwoSided(row) && (stock !== HONG_KONG || isOpen(row)));
      const totals = {
        books: { date: day, ticks: rows.length, unusableTicks: rows.length - usable.length, reorderedTicks: 0 },
        queues: queues.length > 0 ? { reorderedTicks: 0, lastNs: nsOf(queues.at(-1)![0]) } : undefined,
      };
      return {
        day,
        totals,
        ...(await inspectDay({ day: { ...stock, books, queues: queueBlocks, events: [] }, label, horizon })),
      };
    }),
  );
  const hours = new UsualHours(
    stock.zone,
    inspected.map(({ day, findings }) => ({ date: day, ...findings })),
  );
  const hasQueues = days.some(({ queues }) => queues);
  return inspected.map((each) => describeDay(each.totals, each, { zone: stock.zone, hours, hasQueues }));
}

/** A book every ten seconds within each pair of hours, at a price that rises and falls. */
function steady(...periods: number[][]): Row[] {
  return periods.flatMap(([from, to]) =>
    Array.from({ length: Math.round(360 * (to - from)) }, (_, at) => {
      const bid = 5000 + 10 * Math.abs((at % 200) - 100);
      return { second: Math.round(from * HOUR) + 10 * at, asks: [bid + 10, bid + 20], bids: [bid, bid - 10] };
    }),
  );
}

const messages = (days) => days.map(({ problems }) => problems.map(({ grade, message }) => `${grade}: ${message}`));

test('counts and classes equal those of a plain reading of the definitions, under a tick table', async () => {
  const step = fc.record({
    wait: fc.oneof(
      { weight: 400, arbitrary: fc.integer({ min: 0, max: 40 }) },
      { weight: 1, arbitrary: fc.constant(2000) },
    ),
    // Around HK$10, where the tick goes from 0.01 to 0.02.
    bid: fc.constantFrom(9980, 9990, 10_000, 10_000, 10_020),
    spread: fc.constantFrom(...Array(20).fill(20), 0, -20),
    deep: fc.constantFrom(...Array(10).fill(40), 5, 10),
    empty: fc.constantFrom(...Array(40).fill(''), 'asks', 'bids'),
  });
  const labelling = [fc.constantFrom('smoothed', 'forward'), fc.integer({ min: 1, max: 120 })] as const;
  let samples = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 700, maxLength: 900 }),
    ...labelling,
    async (steps, label, k) => {
      let second = 9.4 * HOUR;
      const rows: Row[] = steps.map(({ wait, bid, spread, deep, empty }) => ({
        second: (second += wait),
        asks: empty === 'asks' ? [0, 0] : [bid + spread, bid + spread + deep],
        bids: empty === 'bids' ? [0, 0] : [bid, bid - 20],
      }));
      const tickAt = (price) => (price <= 10_000 ? 10 : 20);
      const twoSided = rows.filter(({ asks, bids }) => asks[0] > 0 && bids[0] > 0);
      const segments: Row[][] = [];
      for (const row of rows.filter((each) => isTwoSided(each) && isOpen(each))) {
        if (!(row.second - (segments.at(-1)?.at(-1)?.second ?? NaN) <= 1800)) segments.push([]);
        segments.at(-1)!.push(row);
      }
      const classCounts = [0, 0, 0];
      for (const segment of segments) {
        const mids = segment.map(({ asks, bids }) => (asks[0] + bids[0]) / 2);
        const sum = (first) => mids.slice(first, first + k).reduce((a, b) => a + b);
        for (let at = Math.max(100, k) - 1; at + k < mids.length; at++, samples++) {
          const change = sum(at + 1) - (label === 'smoothed' ? sum(at - k + 1) : k * mids[at]);
          classCounts[Math.abs(change) <= (k * tickAt(segment[at].bids[0])) / 4 ? 1 : change > 0 ? 2 : 0]++;
        }
      }
      expect((await qualityOf(HONG_KONG, [{ rows }], label, k))[0]).toMatchObject({
        crossedTicks: twoSided.filter(({ asks, bids }) => bids[0] > asks[0]).length,
        lockedTicks: twoSided.filter(({ asks, bids }) => bids[0] === asks[0]).length,
        oneSidedTicks: rows.length - twoSided.length,
        outOfHoursTicks: rows.filter((row) => !isOpen(row)).length,
        offGridTicks: rows.filter(({ asks, bids }) => [...asks, ...bids].some((price) => price % tickAt(price) !== 0))
          .length,
        classCounts,
      });
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 15 });
  expect(samples).toBeGreaterThan(1000);
});

test("a market's lunch break is no gap, even on a stock's only day, and is taken out of one that runs into it", async () => {
  const [whole] = await qualityOf(HONG_KONG, [{ rows: steady([9, 9.1], [9.5, 12], [13, 16]) }]);
  expect(whole).toMatchObject({ grade: 'good', gaps: 0, longestGap: null, outOfHoursTicks: 36 });
  const [broken] = await qualityOf(HONG_KONG, [{ rows: steady([9.5, 10], [10.1, 11.75], [13, 16]) }]);
  expect(broken).toMatchObject({
    gaps: 2,
    longestGap: { start: '2024-03-08T11:44:50+08:00', end: '2024-03-08T13:00:00+08:00', seconds: 910 },
  });
  expect(messages([broken])).toEqual([['warning: 2 gaps, the longest 15 min from 11:44:50']]);
});

test('where no market is known, the other days show the break and the hours, across a change of the clocks', async () => {
  const usual = [
    [9, 11],
    [12, 15],
  ];
  const days = [
    usual,
    usual,
    usual,
    [
      [9, 11],
      [12, 13],
      [14, 15],
    ],
    [[12, 15]],
    [
      [9, 11],
      [12, 14],
    ],
    usual,
  ];
  const quality = await qualityOf(
    { ...ELSEWHERE, zone: 'America/New_York' },
    days.map((periods, at) => ({ rows: steady(...periods), offset: at < 2 ? '-05:00' : '-04:00' })),
  );
  expect(messages(quality)).toEqual([
    ...[[], [], []],
    ['bad: A gap of 1 h 0 min from 12:59:50'],
    ['warning: Starts 2 h 0 min of trading later than usual'],
    ['warning: Ends 1 h 0 min of trading earlier than usual'],
    [],
  ]);
  expect((await qualityOf(ELSEWHERE, [{ rows: steady(...usual) }]))[0].gaps).toBe(1);
});

test('queues cover a tick once both sides are known, and again only after the break', async () => {
  const rows = steady([9.5, 12], [13, 16]);
  const both = (hour) => [0, 1].map((side) => [hour * HOUR + 1, side]);
  const quality = await qualityOf(HONG_KONG, [
    { rows, queues: [...both(9.5), ...both(13), ...both(15.9)] },
    {
      rows,
      queues: [
        [9.5 * HOUR + 1, 0],
        [10 * HOUR + 1, 1],
      ],
    },
    { rows },
  ]);
  expect(quality.map(({ queueCoverage }) => queueCoverage)).toEqual([1978 / 1980, 719 / 1980, 0]);
  expect(messages(quality)).toEqual([
    [],
    [
      'warning: Only 36.3% of usable ticks have both queues',
      'warning: Queues stop 5 h 0 min of trading before the books',
    ],
    ['warning: No usable tick has both queues'],
  ]);
});

test('a day in the wrong zone, a limit day and a still day each say why', async () => {
  const rows = steady([9.5, 12], [13, 16]);
  const quality = await qualityOf(HONG_KONG, [
    { rows: steady([1.5, 4]) },
    { rows: rows.map((row, at) => (at % 2 === 0 ? row : { ...row, asks: [0, 0] })) },
    { rows: rows.map(({ second }) => ({ ...rows[0], second })) },
  ]);
  expect(messages(quality)).toEqual([
    [
      'bad: 100.0% of books are outside continuous trading: check the time zone',
      'bad: No samples: too few usable ticks in a row',
    ],
    ['bad: 50.0% of books in trading hours are unusable: 990 one-sided'],
    ['warning: 100.0% of samples are flat'],
  ]);
});
