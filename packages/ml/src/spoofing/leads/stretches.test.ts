import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsInStretches } from './stretches.js';

test('equals counting in every stretch afresh', async () => {
  const moves = fc.array(fc.nat(4), { minLength: 1, maxLength: 30 });
  const property = fc.property(moves, fc.nat(), fc.integer({ min: 1, max: 40 }), (brokers, first, length) => {
    const starts = [...brokers.keys()].slice(first % brokers.length);
    const found = countsInStretches(Int32Array.from(brokers), { start: starts[0], end: brokers.length }, length);
    for (let broker = 0; broker <= 4; broker++) {
      const counts = starts.map(
        (start) =>
          Array.from({ length }, (_, at) => brokers[(start + at) % brokers.length]).filter((each) => each === broker)
            .length,
      );
      const shares = Array.from({ length: length + 1 }, (_, count) => (found.get(broker) ?? [1])[count] ?? 0);
      expect(shares).toEqual(shares.map((_, count) => counts.filter((each) => each === count).length / starts.length));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
