import { expect, test } from 'vitest';
import { planStock } from './stock-plan.js';

const booksOf = (dates: number[], digest: string) =>
  dates.map((number) => {
    const date = `2024-01-0${number}`;
    return { id: `${digest} ${number}`, stream: 'books', date, day: date, digest };
  });

/** The stock has books for the 2nd and 3rd. Those that come differ from them. */
function plan(dates: number[], { stored = {}, event = {}, tableTick = undefined, ...options }: any = {}) {
  const stock = { symbol: 'A', zone: 'UTC' };
  return planStock(
    { event: { ...stock, inferredTick: '0.05', ...event }, days: booksOf(dates, 'new'), tableTick } as any,
    { ...stock, simulated: false, tick: '0.02', tickSource: 'inferred', days: booksOf([2, 3], 'old'), ...stored },
    { replace: true, ...options },
  );
}

test('an inferred tick only gets finer, unless all of the prices that showed it go', () => {
  expect(plan([3, 4])).toMatchObject({ tick: '0.01', tickSource: 'inferred' });
  expect(plan([2, 3])).toMatchObject({ tick: '0.05', tickSource: 'inferred' });
  expect(() => plan([2, 3], { event: { inferredTick: null } })).toThrow('--tick');
});

test('a given tick stands until another is given', () => {
  const stored = { tickSource: 'given' };
  expect(plan([2, 3], { stored, tableTick: '0.1' })).toMatchObject({ tick: '0.02', tickSource: 'given' });
  expect(plan([4], { stored, tick: '0.5' })).toMatchObject({ tick: '0.5', tickSource: 'given' });
});

test("an export's tick is given to a new stock, and not to a stored one", () => {
  const event = { exportedTick: '0.005' };
  expect(plan([4], { event, stored: { days: [] } })).toMatchObject({ tick: '0.005', tickSource: 'given' });
  expect(plan([4], { event })).toMatchObject({ tick: '0.01', tickSource: 'inferred' });
});

test('under a table, the tick is that of the latest day, whatever order the days come in', () => {
  const table = { stored: { tickSource: 'table' }, tableTick: '0.1' };
  expect([[1], [2], [3], [1, 4]].map((dates) => plan(dates, table).tick)).toEqual(['0.02', '0.02', '0.1', '0.1']);
  expect(plan([1], { ...table, market: {} })).toMatchObject({ tick: '0.1', withdrawnDayIds: ['old 2', 'old 3'] });
});

test('a zone changes only with --replace, and with all of the days', () => {
  const event = { zone: 'America/New_York' };
  expect(() => plan([2, 3], { event, replace: false })).toThrow(/stored in the zone UTC.*--replace/);
  expect(() => plan([2], { event })).toThrow('2024-01-03 are not in this import');
  expect(plan([2, 3], { event }).outcome).toMatchObject({ replacedDays: 2 });
});
