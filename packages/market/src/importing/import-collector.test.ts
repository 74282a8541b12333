import { expect, it } from 'vitest';
import { ImportCollector } from './import-collector.js';

function collect(maxHeldBytes?: number) {
  const collector = new ImportCollector({ storedZones: new Map() }, maxHeldBytes);
  for (let row = 0; row < 3000; row++) {
    const time = { seconds: 1.7e9 + row, nanoseconds: 0, offsetSeconds: 0 };
    collector.addBook(`S${row % 10}`, { symbol: undefined, time, values: Float64Array.of(2.5, row + 1, 2, 1) });
  }
  return { early: collector.takeBlocks(), days: [...collector.finish()].filter(({ type }) => type === 'day') };
}

it('ends blocks early when interleaved stocks fill its memory, with the same days and digests', () => {
  const [roomy, tight] = [collect(), collect(20_000)];
  expect(roomy.early).toEqual([]);
  expect(tight.early.reduce((sum, { ticks }) => sum + ticks, 0)).toBeGreaterThan(2500);
  expect(tight.days).toEqual(roomy.days);
});
