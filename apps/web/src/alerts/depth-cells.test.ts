import { expect, test } from 'vitest';
import { depthCells, priceStep } from './depth-cells';

test('a cell lasts while its price holds its size', () => {
  const books = ['100', '100', '300', '100'].map((size) => ({
    time: '',
    bids: [{ price: '9.5', size }],
    asks: [{ price: '10', size: '7' }],
  }));
  const cells = depthCells(books);
  expect(cells.map(({ side, size, start, end }) => [side, size, start, end])).toEqual([
    ['bid', 100, 0, 2],
    ['ask', 7, 0, 4],
    ['bid', 300, 2, 3],
    ['bid', 100, 3, 4],
  ]);
  expect(priceStep(cells)).toBe(0.5);
});
