import 'reflect-metadata';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameSeries } from './series-names.js';

const BASE = { model: 'anonymous-lob', label: 'smoothed', mirror: true, epochs: 16, preset: null };
const namesOf = (...changes) =>
  nameSeries(
    'price',
    changes.map((change) => ({ variant: { ...BASE, ...change } })),
  );

test('an ablation is named by its one change', () => {
  expect(namesOf({}, { mirror: false }, { label: 'forward' }, { epochs: 4 })).toEqual([
    'AnonymousLOB',
    'AnonymousLOB, no mirror',
    'AnonymousLOB, forward label',
    'AnonymousLOB, epochs 4',
  ]);
});

test('settings that follow from the model or the preset go unsaid', () => {
  expect(namesOf({}, { model: 'deeplob', epochs: 3 })).toEqual(['AnonymousLOB', 'DeepLOB']);
  expect(namesOf({}, { preset: 'paper', epochs: 50, mirror: false })).toEqual([
    'AnonymousLOB',
    'AnonymousLOB, paper preset',
  ]);
  expect(namesOf({}, { trainedOn: 'A' })).toEqual(['AnonymousLOB', 'AnonymousLOB, trained on A']);
});

test('no two series share a name, even in experiments that do', async () => {
  const variant = fc.record(
    {
      model: fc.constantFrom('deeplob', 'Mine (external)'),
      epochs: fc.nat(2),
      mirror: fc.boolean(),
      pool: fc.constant(true),
    },
    { requiredKeys: ['model'] },
  );
  const series = fc.record({ variant, experiment: fc.constantFrom(undefined, 'first', 'second') });
  await fc.assert(
    fc.property(
      fc.array(series, { minLength: 1, maxLength: 12 }),
      (all) => new Set(nameSeries('price', all)).size === all.length,
    ),
    { seed: 1 },
  );
});
