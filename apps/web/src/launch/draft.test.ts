import { expect, test } from 'vitest';
import { changedSettings } from './changes';
import { draftOfSpec, emptyDraft, readDraft } from './draft';
import { draftFrom, writeDraft } from './draft-address';
import { sortRefusal } from './refusals';

const setting = (name, fields) => ({
  ...{ name, title: name, list: false, default: null, choices: null, minimum: null, maximum: null },
  ...fields,
});

const SETTINGS = [
  setting('preset', { kind: 'text', choices: ['paper'] }),
  setting('models', { kind: 'text', list: true, choices: ['a', 'b'], default: ['a'] }),
  setting('seeds', { kind: 'integer', list: true, default: [1] }),
  setting('rate', { kind: 'number' }),
  setting('mirror', { kind: 'boolean', default: true, presetDefaults: { paper: false } }),
];
const stocks = ['A', 'B', 'C & D'].map((symbol, index) => ({ symbol, sector: index < 2 ? 'Banks' : null }));
const CATALOGUE = { stocks, studies: ['price', 'other'].map((name) => ({ name, settings: SETTINGS })) };

const EMPTY = emptyDraft(CATALOGUE);
const SPEC = { study: 'other', stocks: ['B', 'A'], preset: 'paper', models: ['b', 'a'], rate: 1e-7, mirror: true };
const CLONE = { ...EMPTY, ...draftOfSpec({ ...SPEC, seeds: [1] }, CATALOGUE), tags: 'old' };

test('a clone gives its spec back, with a usual value that overrides the preset but no other default', () => {
  expect(readDraft(CLONE, stocks).launch.spec).toEqual(SPEC);
});

test.each([
  ['a new draft', EMPTY, { selection: { symbols: ['C & D', 'A', 'B'], sectors: ['Banks'] }, notes: 'a=1&b#c\n+%' }],
  ['a faulty entry', EMPTY, { entries: { seeds: '1,, x', models: [], mirror: false } }],
  ['an emptied clone', CLONE, { selection: EMPTY.selection, tags: '', entries: { ...CLONE.entries, rate: '' } }],
])('the address restores %s', (_, start, changes) => {
  const draft = { ...start, ...changes };
  const address = String(writeDraft(draft, start, CATALOGUE));
  expect(draftFrom(new URLSearchParams(address), start, CATALOGUE)).toEqual(draft);
});

test('only another value is a change, also where it follows from the preset', () => {
  const changes = (start, entries) =>
    changedSettings({ ...start, entries: { ...start.entries, ...entries } }, start).map(
      ({ name, from, to }) => `${name}: ${from} > ${to}`,
    );
  expect(changes(CLONE, { seeds: ' 1', models: ['a', 'b'], rate: '0.0000001' })).toEqual([]);
  expect(changes(CLONE, { seeds: '1 2', rate: '' })).toEqual(['seeds: 1 > 1, 2', 'rate: 1e-7 > not set']);
  expect(changes(EMPTY, { preset: 'paper' })).toEqual(['preset: not set > paper', 'mirror: on > off']);
});

test("a refusal's lines go to their fields", () => {
  expect(sortRefusal('seeds.1: Too big.\nNo books: A.\nstocks: Too many.', ['seeds'])).toEqual({
    errors: { seeds: 'Too big.' },
    rest: 'No books: A.\nstocks: Too many.',
  });
});
