import { average } from '@lobscope/market/arithmetic';
import { Random } from '@lobscope/market/random';
import { describe, expect, test } from 'vitest';
import { deviation } from '../comparison/sampled.js';
import { changedFrom, walk } from '../price/study.fixture.js';
import { answerOf } from './answer.js';
import { runBacktest } from './backtest.js';
import { backtestNotes } from './notes.js';
import { defaultSettings, givenSettingsSchema } from './settings.js';
import { FREE, studiedTape } from './tape.fixture.js';

const SUBJECT = {
  stock: 'TEST',
  model: 'anonymous-lob',
  simulated: false,
  isApplied: false,
  trainedOnSimulated: false,
  cutShort: false,
};
const dates = (validationTo: number, testTo: number) => {
  const day = (each: number) => new Date(Date.UTC(2024, 0, each)).toISOString().slice(0, 10);
  return {
    ...{ trainFrom: day(1), trainTo: day(1), validationFrom: day(2), validationTo: day(validationTo) },
    ...{ testFrom: day(validationTo + 1), testTo: day(testTo) },
  };
};
const books = (days: number, seed = 1) => walk({ seed, days, ticksPerDay: 1000, levels: 1, moveChance: 0.5 });
const toLean = (change: number) => Math.max(-1, Math.min(1, change / 20));
const clairvoyant = (mids, tick) => toLean(mids[tick + 20] - mids[tick]);

function outcomeOf(tape, given = {}, subject = {}) {
  const result = runBacktest(tape, given);
  const notes = backtestNotes(tape, { ...SUBJECT, ...subject }, given, result);
  return {
    ...result,
    ...answerOf(result, { ...SUBJECT, ...subject }),
    notes,
    warnings: notes.flatMap(({ title }) => title ?? []),
  };
}

describe('on a random walk', () => {
  const blocks = books(62);
  const random = new Random(1, 'guesses');
  const daysOf = async (leanAt) => {
    const tape = await studiedTape(blocks, leanAt, dates(2, 62));
    const { model, momentum } = runBacktest(tape, { threshold: 0, orderSize: 100, feeBps: 0.1, minimumFee: 0 });
    return [model, momentum].map(({ days }) => days.map(({ totals }) => totals));
  };
  const standardErrors = (values: number[]) => average(values) / (deviation(values) / Math.sqrt(values.length));

  test.each([
    ['a guess', () => 2 * random.uniform() - 1],
    ['a contrarian', (mids, tick) => toLean(mids[tick - 10] - mids[tick])],
    ['the last move', (mids, tick) => toLean(mids[tick] - mids[tick - 1])],
  ])('%s loses its costs, as the momentum rule does', async (_, leanAt) => {
    for (const days of await daysOf(leanAt)) {
      expect(Math.abs(standardErrors(days.map(({ gross }) => Number(gross))))).toBeLessThan(3);
      expect(standardErrors(days.map(({ net }) => Number(net)))).toBeLessThan(-10);
    }
  });

  test('one who sees ahead earns, so the check can fail', async () => {
    const [days] = await daysOf(clairvoyant);
    expect(standardErrors(days.map(({ gross }) => Number(gross)))).toBeGreaterThan(10);
  });
});

test("the momentum rule's confidence is its distance from the mean, and agrees with its class", async () => {
  const blocks = books(3);
  const [{ signals, bids }] = (await studiedTape(blocks, () => 0, dates(2, 3))).test;
  const { directions, confidences } = signals.momentum;
  for (const tick of [19, 20, 400, 880]) {
    const change = bids.prices[tick] - average([...bids.prices.subarray(tick - 19, tick + 1)]);
    expect(confidences[tick]).toBeCloseTo(Math.abs(change), 4);
    expect(directions[tick]).toBe(Math.abs(change) > 0.25 ? Math.sign(change) : 0);
  }
  expect([...directions.subarray(881)]).toEqual(Array(20).fill(0));
});

test('a threshold follows the validation data and the costs, and never the test data', async () => {
  const blocks = books(16);
  const spec = dates(6, 16);
  const tape = await studiedTape(blocks, clairvoyant, spec);
  const reversed = (mids, tick, part) => (part === 'test' ? -0.5 : 1) * clairvoyant(mids, tick);
  const other = await studiedTape(changedFrom(blocks, 6500), reversed, spec);
  const settings = { orderSize: 100, feeBps: 0.2, minimumFee: 0 };
  const [good, bad] = [tape, other].map((each) => outcomeOf(each, settings));
  for (const who of ['model', 'momentum']) {
    expect([bad[who].threshold, bad[who].trials]).toEqual([good[who].threshold, good[who].trials]);
  }
  const eligible = good.model.trials.filter(({ totals }) => totals.trades >= 30);
  const [best] = eligible.toSorted((a, b) => Number(b.totals.net) - Number(a.totals.net));
  expect([good.model.threshold, eligible.length > 2]).toEqual([best.threshold, true]);
  expect([good.pays, bad.pays, good.model.paidOnValidation, good.momentum.paidOnValidation]).toEqual([
    'yes',
    'no',
    true,
    false,
  ]);
  expect(good.summary).toMatch(
    /^It pays: on 10 test days of TEST, AnonymousLOB made [\d,.]+ in \d+ trades \(95% interval .*\), earning .*, and the momentum rule lost /,
  );
  const { low, value, high } = good.lead;
  expect([0 < low!, low! < value!, value! < high!]).toEqual([true, true, true]);
  expect(outcomeOf(tape, { ...settings, threshold: good.model.threshold }).model.totals).toEqual(good.model.totals);

  const dear = outcomeOf(tape);
  expect(dear.model.threshold).toBeGreaterThan(good.model.threshold);
  expect(dear.summary).toMatch(/^It does not pay, nor did any threshold on validation data: /);
  expect(dear.warnings).toContain('Nothing paid on validation data');
  expect(
    dear.model.trials.find(({ threshold }) => threshold === dear.model.threshold)!.totals.trades,
  ).toBeGreaterThanOrEqual(30);
});

test('few but long test days get an interval from blocks, and a few lucky trades prove nothing', async () => {
  const blocks = walk({ seed: 1, days: 4, ticksPerDay: 6500, levels: 1, moveChance: 0.5 });
  const settings = { ...FREE, orderSize: 100 };
  const tape = await studiedTape(blocks, clairvoyant, dates(2, 4));
  const { pays, model, notes } = outcomeOf(tape, settings);
  expect([pays, model.days.length, model.sliceNets.length]).toEqual(['yes', 2, 10]);
  expect(5 * average(model.sliceNets.slice(5))).toBeCloseTo(Number(model.days[1].totals.net), 6);
  expect(Math.min(...model.sliceNets)).toBeGreaterThan(0);
  expect(notes.map(({ text }) => text).join()).toContain('resampling 10 blocks');

  const rarely = (mids, tick) => (tick % 200 === 0 && mids[tick + 21] - mids[tick + 1] >= 6 ? 1 : 0);
  const lucky = outcomeOf(await studiedTape(blocks, rarely, dates(2, 4)), settings);
  expect(lucky.model.profit.low).toBeGreaterThan(0);
  expect(lucky.summary).toMatch(/^It is not shown to pay, since that takes 30 trades or more: /);
});

test('a profit is unproven on little data, or where nothing paid on validation data', async () => {
  const settings = { ...FREE, orderSize: 100 };
  const few = outcomeOf(await studiedTape(books(5), clairvoyant, dates(3, 5)), settings);
  expect([few.pays, few.model.profit.low]).toEqual(['unproven', null]);
  const lucky = (mids, tick, part) => (part === 'test' ? 1 : -1) * clairvoyant(mids, tick);
  const { summary } = outcomeOf(await studiedTape(books(13), lucky, dates(3, 13)), settings);
  expect(summary).toMatch(/^It is not shown to pay, since no threshold paid on validation data: /);
});

test('where no threshold can be chosen, every move is traded and a warning says why', async () => {
  const tape = await studiedTape(books(3), clairvoyant, dates(2, 3));
  const reasonOf = (changes, given = {}, subject = {}) => {
    const { model, notes } = outcomeOf({ ...tape, ...changes }, given, subject);
    expect([model.threshold, model.thresholdSource]).toEqual([0, 'none']);
    return notes.find(({ title }) => title === 'No threshold')!.text;
  };
  expect(reasonOf({}, { holdTicks: 200 })).toContain('No threshold made 30 trades');
  expect(reasonOf({ validation: [] }, {}, { isApplied: true })).toContain('An applied model');
  expect(reasonOf({ validation: [] })).toContain('Upload it again');
  expect(reasonOf({ validation: [], hasProbabilities: false })).toContain('no probabilities');
});

test.each([
  ['00700.HK', '2022-03-01', 13, 'both'],
  ['SIM1-01', '2024-01-02', 10, 'both'],
  ['600000.SH', '2024-01-02', 5, 'sells'],
  ['AMZN', '2012-06-21', 0, 'both'],
])('%s on %s pays a duty of %d bp on %s', (symbol, day, dutyBps, dutyOn) => {
  expect(defaultSettings({ symbol, test: [{ day }] } as any)).toMatchObject({ dutyBps, dutyOn });
});

test('settings are read from text too, and refused where they are unclear or out of range', () => {
  expect(givenSettingsSchema.parse({ feeBps: ' 2.5', longOnly: 'true' })).toEqual({ feeBps: 2.5, longOnly: true });
  for (const wrong of [
    { feeBps: '' },
    { feeBps: '2,5' },
    { feeBps: -1 },
    { minimumFee: 0.001 },
    { holdTicks: 1.5 },
    { orderSize: 0 },
  ]) {
    expect(givenSettingsSchema.safeParse(wrong).error?.issues[0].message).toMatch(/^Give a (whole )?number from /);
  }
});
