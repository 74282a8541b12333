import { expect, test } from 'vitest';
import { rowsWithin } from './data-table.js';

const table = (rows, columns): any => ({ rows: new Array(rows), columns: new Array(columns) });

test('long tables share the cells that short ones leave', () => {
  const tables = [table(1000, 10), table(5, 20), table(400, 5)];
  expect(rowsWithin(tables, 12_100)).toBe(Infinity);
  expect(rowsWithin(tables, 8100)).toBe(600);
  expect(rowsWithin(tables, 1600)).toBe(100);
});
