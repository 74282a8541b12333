import { expect, test } from 'vitest';
import { misfitOf } from './detector.js';

const stock: any = { symbol: 'MIX', feed: 'snapshots' };
const detector: any = { feed: 'events', levels: 5 };
const [deep, shallow, bare]: any[] = [
  { date: '2024-01-02', levels: 10, events: 9 },
  { date: '2024-01-03', levels: 1, events: 9 },
  { date: '2024-01-04', levels: 10, events: 0 },
];

test('a stock is judged on the days asked for, and those that do not fit are named', () => {
  expect(misfitOf(stock, [deep], detector)).toBeNull();
  expect(misfitOf(stock, [deep, shallow], detector)).toContain('MIX has a depth of 1 on 2024-01-03');
  expect(misfitOf(stock, [deep, bare], detector)).toContain('MIX has snapshots alone on 2024-01-04');
  expect(misfitOf(stock, [deep, bare], { ...detector, feed: 'snapshots' })).toBeNull();
});
