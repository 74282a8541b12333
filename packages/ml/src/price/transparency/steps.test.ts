import { expect, test } from 'vitest';
import { priceModelEntry } from '../models/registry.js';
import { priceSpecSchema } from '../settings.js';
import { describeLack, stepRunSettings } from './step-settings.js';
import { orderSteps, stepNamed, stepPairs, stepsOf } from './steps.js';

const parse = (spec) => priceSpecSchema.safeParse({ study: 'price', stocks: ['A'], transparency: true, ...spec });
const namesOf = (levels, hasQueues, delays?) => stepsOf({ levels, hasQueues }, delays).map(({ name }) => name);
const ALL = namesOf(10, true, [60, 0.5]);

test('a stock gets the steps that it has data for', () => {
  expect(ALL).toEqual([
    ...['Best quotes', '5 levels', '10 levels', 'Anonymous queues', 'Broker groups', 'Full identities'],
    ...['Identities after 0.5 s', 'Identities after 60 s'],
  ]);
  expect(namesOf(7, false, [60])).toEqual(['Best quotes', '5 levels', '7 levels']);
  expect(namesOf(1, false)).toEqual(['Best quotes']);
  expect(describeLack(['A'], ALL, { levels: 10 })).toBeUndefined();
  expect(describeLack(['A', 'B'], namesOf(3, false), { levels: 10 })).toBe(
    'A and B have only 3 levels and no broker queues, so their steps are: Best quotes, 3 levels.',
  );
});

test("a step's name says all that there is to it", () => {
  expect(ALL.map((name) => stepNamed(name.toUpperCase()))).toEqual(stepsOf({ levels: 10, hasQueues: true }, [0.5, 60]));
  expect(['fusion', '5 levels (external)', 'cnn2'].filter(stepNamed)).toEqual([]);
  expect(priceModelEntry('Broker groups')).toMatchObject({ title: 'Broker groups', reads: ['books', 'queues'] });
  expect(orderSteps(['deeplob', ...ALL.toSorted()])).toEqual(ALL);
});

test('each step is held against the one before, and each delay against anonymous queues', () => {
  expect(stepPairs(ALL).map(({ model, reference }) => [ALL.indexOf(model), ALL.indexOf(reference)].join('-'))).toEqual(
    '1-0 2-1 3-2 4-3 5-4 5-3 6-3 7-3'.split(' '),
  );
});

test('steps have the same seeds and settings, but for what they see', () => {
  const spec = parse({ seeds: [3, 4], identityDelays: [5] }).data!;
  const runs = stepRunSettings(spec, { levels: 7, hasQueues: true }, { name: 'Mine', groups: [{ brokers: [8, 9] }] });
  expect(runs.map(({ levels, seed }) => `${levels}/${seed}`).join(' ')).toBe(`1/3 1/4 5/3 5/4${' 7/3 7/4'.repeat(5)}`);
  const rest = runs.map((run) => ({ ...run, model: 0, levels: 0, seed: 0, brokerGroups: 0, brokerGrouping: 0 }));
  expect(rest).toEqual(runs.map(() => ({ ...rest[0], needsQueues: true })));
  expect(runs.filter(({ brokerGroups }) => brokerGroups)).toMatchObject(
    Array(2).fill({ model: 'Broker groups', brokerGroups: [[8, 9]] }),
  );
});

test.each([
  [{ models: ['deeplob'] }, 'models'],
  [{ transparency: false, identityDelays: [5] }, 'identityDelays'],
  [{ transparency: undefined, brokerGrouping: 'Mine' }, 'brokerGrouping'],
  [{ identityDelays: [0] }, 'identityDelays'],
])('%j is refused', (spec, field) => {
  expect(parse(spec).error!.issues.map(({ path }) => path[0])).toEqual([field]);
});
