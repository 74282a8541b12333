import { expect, test } from 'vitest';
import { defaultEntry, readDraft } from './draft';

const setting = (name, fields) => ({
  name,
  list: false,
  default: null,
  choices: null,
  minimum: null,
  maximum: null,
  ...fields,
});

const SETTINGS = [
  setting('study', { kind: 'text', required: true, choices: ['price'] }),
  setting('models', { kind: 'text', list: true, choices: ['a', 'b'], default: ['a'] }),
  setting('seeds', { kind: 'integer', list: true, default: [1, 2], minimum: 0, maximum: 5000 }),
  setting('rate', { kind: 'number' }),
  setting('mirror', { kind: 'boolean', default: true }),
];

const read = (entries) =>
  readDraft(SETTINGS, { ...Object.fromEntries(SETTINGS.map((one) => [one.name, defaultEntry(one)])), ...entries });

test('an untouched form gives the defaults', () => {
  expect(read({})).toEqual({
    spec: { study: 'price', models: ['a'], seeds: [1, 2], mirror: true },
    errors: {},
    runs: 2,
  });
});

test('lists multiply into runs, however they are separated', () => {
  expect(read({ models: ['a', 'b'], seeds: ' 3,4; 5  6, ', rate: '1e-3' })).toMatchObject({
    spec: { seeds: [3, 4, 5, 6], rate: 0.001 },
    runs: 8,
  });
});

test('an emptied list is left to the server, and counts as its default', () => {
  const { spec, runs } = read({ seeds: '' });
  expect([spec.seeds, runs]).toEqual([undefined, 2]);
});

test.each([
  ['seeds', '1,000', '“000” is not a whole number'],
  ['seeds', '1.5', 'not a whole number'],
  ['seeds', '1, 1', 'only once'],
  ['seeds', '-1', 'least allowed is 0'],
  ['seeds', '5001', 'most allowed is 5000'],
  ['rate', '0,004', 'not a number'],
  ['models', [], 'at least one'],
])('%s of %j is refused', (name, entry, message) => {
  expect(read({ [name]: entry }).errors).toEqual({ [name]: expect.stringContaining(message) });
});
