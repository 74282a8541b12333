import { expect, test } from 'vitest';
import { planStock } from './application-plan.js';

const date = (day: number) => `2024-01-0${day}`;
const part = (first, last) => ({ firstDay: date(first), lastDay: date(last), classCounts: [1, 2, 9] });

function plan({ symbol = 'A', settings = {}, day = {}, range = {} }) {
  const source = {
    ...{ runId: 'run', symbol: 'A', settings: { model: 'anonymous-lob', inputs: 'relative', ...settings } },
    result: { levels: 5, parts: { train: part(2, 3), validation: part(5, 5) } },
  };
  const days = [1, 2, 3, 4, 5, 6].map((each) => {
    return { date: date(each), ticks: 900, unusableTicks: 0, levels: 5, queues: 0, ...day };
  });
  return planStock(source, { stock: { symbol }, days }, range);
}

test('days of training and validation are left out of its own stock alone', () => {
  expect(plan({}).settings.application).toMatchObject({
    days: [1, 4, 6].map(date),
    leftOutDays: [2, 3, 5].map(date),
    majority: 2,
  });
  expect(plan({ symbol: 'B', range: { from: date(2), to: date(3) } }).dates).toEqual([2, 3].map(date));
});

test('previous-day inputs read the day before, and never score it', () => {
  const { settings, dates } = plan({ settings: { inputs: 'previous-day' } });
  expect([settings.application.days, dates]).toEqual([[4, 6].map(date), [3, 4, 5, 6].map(date)]);
});

test('a model of books needs no queues, though its experiment had them', () => {
  expect(plan({ settings: { needsQueues: true } }).settings.needsQueues).toBe(false);
  expect(plan({ settings: { needsQueues: true }, day: { queues: 9 } }).settings.needsQueues).toBe(true);
});

test.each([
  [{ day: { levels: 3 } }, 'The model reads 5 levels, and A has 3'],
  [{ settings: { model: 'broker-id' } }, 'reads broker queues, and A has none'],
  [{ range: { from: date(2), to: date(3) } }, 'trained or validated on every day'],
  [{ range: { from: date(7) } }, 'Its books run from 2024-01-01 to 2024-01-06'],
])('%j is refused', (options, reason) => {
  expect(plan(options)).toContain(reason);
});
