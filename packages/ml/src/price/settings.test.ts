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

test('test dates may come before validation dates', () => {
  expect(settingsWith(DATES).dates?.test).toEqual({ from: '2019-02-01', to: '2019-02-10' });
});

test.each([
  [{ seeds: [1, 1] }, /only once/],
  [{ stocks: [] }, /stocks/],
  [{ epoch: 3 }, /Unrecognized key/],
  [{ batchSize: 1000, stepTicks: 200 }, /batch size can be at most/],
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
