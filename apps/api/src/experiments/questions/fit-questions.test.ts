import 'reflect-metadata';
import { describe, expect, test } from 'vitest';
import { studyNamed } from '../studies/registry.js';
import { fitQuestion } from './fit-questions.js';
import { QUESTIONS } from './questions.js';

const stock = (symbol, facts = {}) => ({
  ...{ symbol, sector: null, simulated: false, days: 10, ticks: 100_000, unusableTicks: 0 },
  ...{ levels: 10, queues: 0, labelledDays: 0, feed: 'snapshots', ...facts },
});

const MARKET = [
  stock('BANK1', { sector: 'Banks', ticks: 50_000, queues: 9 }),
  stock('BANK2', { sector: 'Banks', ticks: 900_000 }),
  stock('BANK3', { sector: 'Banks', feed: 'events' }),
  stock('OIL', { sector: 'Energy', ticks: 6000, queues: 9 }),
  stock('SIM', { sector: 'Simulated', simulated: true, queues: 9, feed: 'events' }),
  stock('TINY', { sector: 'Toys', ticks: 300 }),
];
const FI_2010 = [stock('FI2010-SAMPO', { labelledDays: 10 })];

const ask = (name, stocks, areChosen = false) =>
  fitQuestion(
    QUESTIONS.find((question) => question.name === name),
    stocks,
    areChosen,
  );

describe.each(QUESTIONS)('$name', (question) => {
  test.each([true, false])('gives a spec that its study accepts on its stocks (chosen: %s)', (areChosen) => {
    const { spec } = fitQuestion(question, MARKET, areChosen);
    const study = studyNamed(spec.study);
    const parsed = study.specSchema.parse(spec);
    const stockSets = study.stockSets(
      parsed,
      MARKET.filter(({ symbol }) => spec.stocks.includes(symbol)),
    );
    expect(() => study.check({ stockSets, jobs: [...study.jobs(parsed)] })).not.toThrow();
    expect(spec.stocks).not.toContain('TINY');
    expect(spec.stocks.includes('SIM')).toBe(areChosen);
  });

  test('says what it needs where nothing is stored', () => {
    expect(fitQuestion(question, [], false)).toMatchObject({ spec: null, fit: expect.stringMatching(/^Needs a/) });
  });
});

test('picks the stocks that suit each question', () => {
  expect(ask('quick-look', MARKET).spec).toEqual({ study: 'price', stocks: ['BANK3'] });
  expect(ask('models-by-sector', MARKET)).toMatchObject({
    spec: { stocks: ['BANK2', 'BANK3', 'OIL'] },
    fit: 'On 3 stocks in 2 sectors.',
  });
  expect(ask('paper', MARKET).spec).toMatchObject({ stocks: ['BANK1', 'OIL'], models: ['anonymous-lob', 'broker-id'] });
  expect(ask('detectors', MARKET).spec.stocks).toEqual(['BANK3']);
});

test('names the chosen stocks that it leaves out, and what is lacking', () => {
  expect(ask('brokers', MARKET.slice(0, 2), true).fit).toBe('On BANK1, without BANK2.');
  expect(ask('brokers', [MARKET[1]], true).fit).toBe('Needs a chosen stock with broker queues.');
  expect(ask('quick-look', [MARKET[5]], true).fit).toBe('Needs a chosen stock with 2,000 usable ticks.');
});

test('fits the settings to the data', () => {
  expect(ask('quick-look', [MARKET[1]], true).spec.maxSeconds).toBe(60);
  expect(ask('horizons', [MARKET[3]], true).spec.horizons).toEqual([10, 20, 50]);
  expect(ask('models-by-sector', FI_2010).spec.label).toBe('shipped');
  expect(ask('detectors', FI_2010).spec).toBeNull();
});
