import { expect, onTestFinished, test, vi } from 'vitest';
import { printTable } from './table.js';

test('a pipe gets negative figures that a program can read, and names as they are', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  printTable([{ Name: 'A − B', Rise: '−0.012', Interval: '−0.020 to −0.001' }]);
  expect(write.mock.calls).toEqual([['Name\tRise\tInterval\nA − B\t-0.012\t-0.020 to -0.001\n']]);
});
