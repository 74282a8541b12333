import { expect, it } from 'vitest';
import { tickSizes } from './tick-size.js';

it.each([
  ['2025-08-01', 0.25, 0.001],
  ['2025-08-01', 0.255, 0.005],
  ['2025-08-01', 10, 0.01],
  ['2025-08-01', 10.02, 0.02],
  ['2025-08-01', 30, 0.05],
  ['2025-08-04', 10.02, 0.01],
  ['2025-08-04', 30, 0.02],
  ['2026-07-31', 5, 0.01],
  ['2026-08-03', 5, 0.005],
  ['2026-08-03', 9000, 5],
])("follows Hong Kong's table on %s at %d", (day, bid, tick) => {
  const sizes = tickSizes({ symbol: '00700.HK', tick: null }, day, 2);
  expect(sizes.decimals).toBe(3);
  expect(sizes.at(Math.round(bid * 1000)) / 1000).toBe(tick);
});

it("prefers a stock's own tick, at the finer of its scale and the prices'", () => {
  const rule = { symbol: '00700.HK', tick: '0.05' };
  expect(tickSizes(rule, '2024-01-02', 0).at(1e9)).toBe(5);
  expect(tickSizes(rule, '2024-01-02', 4).at(1)).toBe(500);
});

it('asks for a tick where there is no table', () => {
  expect(() => tickSizes({ symbol: 'ABC', tick: null }, '2024-01-02', 2)).toThrow(/--tick/);
});
