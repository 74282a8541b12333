import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import { inWholeSeconds, onceASecond, toQueueBlock } from '@lobscope/market/manipulation/queue-feeds.fixture';
import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { findDayLeads } from './day-leads.js';
import { Recurrence } from './recurrence.js';
import { STANDING_OUT } from './types.js';

const [BUSY, BURSTY, PLANTER] = [1, 2, 3];
const START_NS = 1_704_186_000_000_000_000n;
const TURN_NS = 10_000_000_000n;

/** Every ten seconds, some brokers join the bids one by one, and all leave 1.2 s after the first came. */
function queuesOf(turns: number[][]) {
  return turns.flatMap((brokers, turn) => {
    const queueAt = (ms, joined) => ({
      ...{ timeNs: START_NS + BigInt(turn) * TURN_NS + BigInt(ms * 1e6), side: 0 },
      ...{ brokers: [9001, ...joined, 9002], positions: [1, ...joined.map(() => 2), 3] },
    });
    const coming = brokers.map((_, at) => queueAt(310 + 10 * at, brokers.slice(0, at + 1)));
    return [...(turn === 0 ? [queueAt(0, [])] : []), ...coming, queueAt(1510, [])];
  });
}

/** The busy broker sends half of all entries. The bursty one sends eight at a time, now and then. */
function ordinaryTurns(seed: number, count = 200) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => [
    ...Array.from({ length: 4 }, () => (random.below(2) ? BUSY : 10 + random.below(40))),
    ...Array(random.below(6) === 0 ? 8 : 0).fill(BURSTY),
  ]);
}

function leadsOf(turns: number[][], flagged: number[], feed = (queues) => queues) {
  const alerts = flagged.map((turn) => {
    const firstNs = START_NS + BigInt(turn) * TURN_NS + 310_000_000n;
    return { id: String(turn), firstNs, lastNs: firstNs + 1_200_000_000n };
  });
  return findDayLeads({ queues: [encodeQueueBlock(toQueueBlock('', feed(queuesOf(turns))))], alerts });
}

function rank(...stocks: [simulatedMarket: string | null, ReturnType<typeof leadsOf>][]) {
  const recurrence = new Recurrence();
  stocks.forEach(([simulatedMarket, { tallies }], at) =>
    recurrence.addStock({ symbol: `S${at}`, simulatedMarket }, tallies),
  );
  return recurrence.rank();
}

const planting = (turns, flagged, broker) =>
  turns.map((own, turn) => (flagged.includes(turn) ? [...own, ...Array(10).fill(broker)] : own));

test.each([
  ['exact stamps', (queues) => queues, 1, 1160],
  ['whole-second stamps', inWholeSeconds, 2, 1000],
  ['one queue a second', onceASecond, 2, 1000],
])(
  'with %s, a few entries by a quiet broker outrank more by those who always come and go',
  (_, feed, slack, stayMs) => {
    const turns = ordinaryTurns(1).with(50, [BUSY, BUSY, PLANTER, PLANTER, PLANTER, PLANTER, PLANTER, 77]);
    turns[50].push(...Array(8).fill(BURSTY), ...Array(5).fill(BUSY));
    const { slackSeconds, alerts } = leadsOf(turns, [50], feed);
    const [first, ...others] = alerts[0].leads;
    expect([slackSeconds, alerts[0].moves]).toEqual([slack, 42]);
    expect(first).toMatchObject({ broker: PLANTER, came: 5, went: 5, bids: 5, asks: 0, usualMoves: 0, strength: 5 });
    expect(first).toMatchObject({ bestLevel: 2, deepestLevel: 2, medianStayMs: stayMs, standsOut: true });
    expect(others.map(({ broker }) => broker).sort()).toEqual([BUSY, BURSTY, 77]);
    expect(Math.max(...others.map(({ strength }) => strength))).toBeLessThan(STANDING_OUT / 2);
  },
);

test.each([
  ['a whole period is compared with the rest of the day', 1600, [PLANTER]],
  ['nearly the whole day has too little to compare with', 205, []],
])('the busy broker does not stand out, since an alert that fills %s', (_, dayTurns, standing) => {
  const turns = planting(ordinaryTurns(1, dayTurns), [10, 50, 90], PLANTER);
  const queues = [encodeQueueBlock(toQueueBlock('', queuesOf(turns)))];
  const alerts = [{ id: 'long', firstNs: START_NS, lastNs: START_NS + 200n * TURN_NS }];
  const [{ leads }] = findDayLeads({ queues, alerts }).alerts;
  expect(leads.filter(({ standsOut }) => standsOut).map(({ broker }) => broker)).toEqual(standing);
});

test('an alert beyond the queues has no leads', () => {
  expect(leadsOf(ordinaryTurns(1, 5), [9]).alerts).toEqual([{ id: '9', queues: 0, moves: 0, leads: [] }]);
});

test.each([PLANTER, BUSY])('broker %i recurs when it is behind eight alerts, and nobody else does', (broker) => {
  const planted = [10, 35, 60, 85, 110, 135, 160, 185];
  const day = leadsOf(planting(ordinaryTurns(2), planted, broker), [...planted, 20, 70, 120, 170]);
  const [first, ...others] = rank([null, day]);
  expect(first).toMatchObject({ broker, recurs: true, stocks: ['S0'], simulated: false });
  expect(first.moves).toBeGreaterThan(first.expectedMoves);
  expect(planted.map(String)).toEqual(expect.arrayContaining(first.strongestAlertIds));
  expect(others.filter(({ recurs }) => recurs)).toEqual([]);
});

test('a broker recurs though three alerts in four are false', () => {
  const flagged = Array.from({ length: 48 }, (_, at) => 4 * at);
  const planted = flagged.filter((_, at) => at % 4 === 0);
  const day = leadsOf(planting(ordinaryTurns(4), planted, PLANTER), flagged);
  expect(rank([null, day])[0]).toMatchObject({ broker: PLANTER, alerts: 12, listedFirst: 12, recurs: true });
});

test('nobody recurs in alerts that fall at random, though the busy broker is in nearly all', () => {
  for (let seed = 0; seed < 10; seed++) {
    const flagged = new Random(seed, 'alerts').shuffle([...Array(200).keys()]).slice(0, 40);
    const ranked = rank([null, leadsOf(ordinaryTurns(seed), flagged)]);
    expect(ranked.find(({ broker }) => broker === BUSY)!.alerts).toBeGreaterThan(30);
    expect(ranked.filter(({ recurs }) => recurs)).toEqual([]);
  }
});

test('one episode is no recurrence, however many alerts it raised', () => {
  const day = leadsOf(planting(ordinaryTurns(3), [50], PLANTER), Array(8).fill(50));
  expect(day.alerts.map(({ leads }) => leads[0].broker)).toEqual(Array(8).fill(PLANTER));
  expect(rank([null, day])).toEqual([]);
});

test('a number is one broker across the stocks of a market, and not across markets', () => {
  const days = [1, 2, 3, 4].map((seed) => leadsOf(planting(ordinaryTurns(seed), [50], PLANTER), [50]));
  expect(rank(...days.map((day): any => ['SIM1', day]))[0]).toMatchObject({ broker: PLANTER, alerts: 4, recurs: true });
  expect(rank(...days.map((day, at): any => [[null, 'SIM1', 'SIM1X', 'SIM2'][at], day]))).toEqual([]);
});
