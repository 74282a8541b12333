import { expect, it } from 'vitest';
import { HEADER, read } from './read-books.fixture.js';

async function tickOf(quotes: number[][]) {
  const rows = quotes.map(([bid, ask]) => `2024-01-02 10:00,${ask},1,${bid},1`);
  return (await read([HEADER, ...rows].join('\n'))).stocks[0].inferredTick;
}

const wandering = (tick: number, spreadTicks = 1) =>
  Array.from({ length: 200 }, (_, row) => [400 + (row % 17), 400 + (row % 17) + spreadTicks].map((at) => at * tick));

it.each([0.0001, 0.01, 0.05, 0.25, 0.03125, 5])('finds a tick of %d', async (tick) => {
  expect(await tickOf(wandering(tick))).toBe(String(tick));
});

it('is not misled by a wide spread', async () => {
  expect(await tickOf(wandering(0.01, 10))).toBe('0.01');
});

it('ignores rare prices off the grid', async () => {
  expect(await tickOf([[20.013, 20.05], [20.025, 20.05], ...wandering(0.05)])).toBe('0.05');
});

it('finds a tick that no single gap shows', async () => {
  expect(
    await tickOf([
      [10, 10.02],
      [10.02, 10.05],
    ]),
  ).toBe('0.01');
});

it('finds none where there is only one price', async () => {
  expect(
    await tickOf([
      [10, 0],
      [10, 10],
    ]),
  ).toBeNull();
});
