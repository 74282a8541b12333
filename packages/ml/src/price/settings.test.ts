import { expect, test } from 'vitest';
import { z } from 'zod';
import { priceRunSettings, priceSpecSchema } from './settings.js';
import { settingsWith } from './study.fixture.js';

const DATES = {
  ...{ trainFrom: '2018-09-01', trainTo: '2019-01-31' },
  ...{ testFrom: '2019-02-01', testTo: '2019-02-10' },
  ...{ validationFrom: '2019-02-11', validationTo: '2019-02-28' },
};

test('a spec needs only its study and stocks, and resolves to plain JSON', () => {
  const settings = settingsWith();
  expect(settings).toMatchObject({ model: 'anonymous-lob', horizon: 20, seed: 1, maxSeconds: null, dates: null });
  expect(settings).toMatchObject({ label: 'smoothed', inputs: 'relative', regime: 'stretch' });
  expect(JSON.parse(JSON.stringify(settings))).toStrictEqual(settings);
});

test('there is a run for each horizon and seed', () => {
  const spec = priceSpecSchema.parse({ study: 'price', stocks: ['A', 'B'], horizons: [20, 50], seeds: [3, 4] });
  expect(priceRunSettings(spec).map(({ horizon, seed }) => `${horizon}/${seed}`)).toEqual([
    '20/3',
    '20/4',
    '50/3',
    '50/4',
  ]);
});

test('a number of epochs that is given is kept to, and a window is a stretch of one', () => {
  expect(settingsWith().minSteps).toBeGreaterThan(0);
  expect(settingsWith({ epochs: 3, regime: 'window' })).toMatchObject({ epochs: 3, minSteps: 0, stretchLength: 1 });
});

test('sectors can stand in for stocks', () => {
  expect(priceSpecSchema.parse({ study: 'price', sectors: ['Banks'] }).stocks).toBeUndefined();
});

const MODELS = ['anonymous-lob', 'deeplob', 'broker-id', 'broker-placebo'];
const runsOf = (spec) =>
  priceRunSettings(priceSpecSchema.parse({ study: 'price', stocks: ['A'], models: MODELS, ...spec }));

test("the preset selects the paper's settings, and those that are given override it", () => {
  const runs = runsOf({ preset: 'paper' });
  expect(runs.map(({ epochs }) => epochs)).toEqual([50, 50, 30, 30]);
  expect(runs[2]).toMatchObject({ inputs: 'previous-day', regime: 'window', brokerSlots: 10, minSteps: 0 });
  expect(runs[2]).toMatchObject({ patience: 0, mirror: false, tuneOffset: false, learnOutlook: false });
  const given = {
    inputs: 'relative',
    regime: 'stretch',
    brokerSlots: 7,
    patience: 3,
    mirror: true,
    tuneOffset: true,
    epochs: 2,
  };
  expect(runsOf({ preset: 'paper', ...given })[2]).toMatchObject(given);
});

test('the defaults that fields declare for the form are those that runs get', () => {
  const fields = Object.entries<any>(z.toJSONSchema(priceSpecSchema, { io: 'input' }).properties!);
  const declaring = fields.filter(([, field]) => field.presetDefaults);
  expect(declaring.length).toBe(7);
  for (const [name, { presetDefaults }] of declaring) {
    expect(presetDefaults).toEqual({ default: settingsWith()[name], paper: settingsWith({ preset: 'paper' })[name] });
  }
});

test.each([{}, { preset: 'paper' }])('the placebo has exactly the settings of BrokerID with %j', (spec) => {
  const [, , real, placebo] = runsOf(spec);
  expect({ ...placebo, model: real.model }).toEqual(real);
});

test('one model that reads queues makes every run need them', () => {
  expect(runsOf({}).map((run) => run.needsQueues)).toEqual([true, true, true, true]);
  expect(runsOf({ models: MODELS.slice(0, 2) }).map((run) => run.needsQueues)).toEqual([false, false]);
});

test('test dates may come before validation dates', () => {
  expect(settingsWith(DATES).dates?.test).toEqual({ from: '2019-02-01', to: '2019-02-10' });
});

test.each([
  [{ seeds: [1, 1] }, /only once/],
  [{ stocks: [] }, /stocks/],
  [{ stocks: undefined }, /stocks, sectors or both/],
  [{ models: ['deeplob'], batchSizes: [1000] }, /DeepLOB's batch size/],
  [{ epoch: 3 }, /Unrecognized key/],
  [{ batchSizes: [8, 1000], stepTicks: 200 }, /batch size can be at most/],
  [{ trainFrom: '2020-01-01' }, /all six dates or none/],
  [{ ...DATES, testTo: '2019-02-11' }, /test dates overlap the validation dates/],
  [{ ...DATES, trainTo: '2018-08-31' }, /before they start/],
  [{ ...DATES, testTo: '2019-02-30' }, /YYYY-MM-DD/],
])('refuses %j', (spec, message) => expect(() => settingsWith(spec)).toThrow(message));

test('every field is flat, titled and described, as the API and the form need', () => {
  const fields: any[] = Object.values(z.toJSONSchema(priceSpecSchema, { io: 'input' }).properties!);
  expect(fields.length).toBeGreaterThan(10);
  for (const field of fields) {
    expect(field).toMatchObject({ title: expect.any(String), description: expect.any(String) });
    expect(['string', 'integer', 'number', 'boolean']).toContain((field.items ?? field).type);
  }
});
