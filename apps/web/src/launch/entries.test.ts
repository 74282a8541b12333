import { expect, test } from 'vitest';
import { defaultEntry, readEntries } from './entries';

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
  setting('modes', { kind: 'text', list: true, choices: ['a', 'b'], sweptByPreset: true }),
  setting('preset', { kind: 'text', choices: ['table'] }),
  setting('rate', { kind: 'number' }),
  setting('mirror', { kind: 'boolean', default: true, presetDefaults: { paper: false } }),
];

const read = (entries) => readEntries(SETTINGS, entries);

test('an untouched form sends only what is required, so that nothing overrides a preset', () => {
  expect(read({})).toEqual({ spec: { study: 'price' }, errors: {} });
});

test('a value that the user set is sent, even where it is the default', () => {
  expect(read({ mirror: true }).spec).toEqual({ study: 'price', mirror: true });
});

test('a preset changes what an untouched control shows', () => {
  const mirror = SETTINGS.at(-1);
  expect([defaultEntry(mirror), defaultEntry(mirror, 'paper')]).toEqual([true, false]);
});

test('lists are read however they are separated', () => {
  expect(read({ seeds: ' 3,4; 5  6, ', rate: '1e-3' }).spec).toMatchObject({ seeds: [3, 4, 5, 6], rate: 0.001 });
});

test('an emptied list is left to the server', () => {
  expect(read({ seeds: '', modes: [] })).toEqual({ spec: { study: 'price' }, errors: {} });
});

test('what a preset sweeps is not sent beside it', () => {
  expect(read({ modes: ['a'] }).spec).toEqual({ study: 'price', modes: ['a'] });
  expect(read({ modes: ['a'], preset: 'table' }).spec).toEqual({ study: 'price', preset: 'table' });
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
