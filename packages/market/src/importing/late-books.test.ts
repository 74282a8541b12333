import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { BLOCK_TICKS } from '../book/block.js';
import { ImportCollector } from './import-collector.js';
import { MAX_LATE_BOOKS } from './limits.js';
import { fileOf, HEADER, read, refusal } from './read-books.fixture.js';

const MIDNIGHT_MS = Date.UTC(2024, 0, 3);
const NOON_MS = Date.UTC(2024, 0, 2, 12);

/** Each row has a size of its own, and a few have finer prices, which decide their block's scale. */
const rowsAt = (timesMs: number[]) =>
  timesMs.map((ms, row) => ({ ms, text: `${ms},${row % 4090 === 5 ? 10.125 : 11},${row + 1},10,5` }));
const csvOf = (rows: { text: string }[]) => [HEADER, ...rows.map(({ text }) => text)].join('\n');
const steps = (count: number, stepMs = 1) => Array.from({ length: count }, (_, row) => NOON_MS + row * stepMs);

async function expectAsSorted(timesMs: number[]) {
  const rows = rowsAt(timesMs);
  const [given, sorted] = [await read(csvOf(rows)), await read(csvOf(rows.toSorted((a, b) => a.ms - b.ms)))];
  const stored = ({ events }: typeof given) =>
    events
      .flatMap((event) => (event.type === 'block' ? [`${event.day} ${Buffer.from(event.data).toString('hex')}`] : []))
      .sort();
  const byDay = ({ days }: typeof given) => days.toSorted((a, b) => a.day.localeCompare(b.day));
  expect(stored(given)).toEqual(stored(sorted));
  expect(byDay(given).map((day) => ({ ...day, reorderedTicks: 0 }))).toEqual(byDay(sorted));
  return byDay(given).map(({ reorderedTicks }) => reorderedTicks);
}

it('stores jittered rows as their stably sorted file would be, and counts the late ones', async () => {
  const count = fc.constantFrom(40, BLOCK_TICKS + 7, 2 * BLOCK_TICKS + 1100);
  const lags = fc.array(fc.nat(30), { minLength: 2, maxLength: 23 });
  await fc.assert(
    fc.asyncProperty(count, lags, async (count, lags) => {
      const times = steps(count, 2).map((ms, row) => ms - lags[row % lags.length]);
      let latest = 0;
      const late = times.filter((ms) => ms < (latest = Math.max(latest, ms)));
      expect(await expectAsSorted(times)).toEqual([late.length]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

it('sorts the rows on both sides of midnight', async () => {
  const times = [-5, -2, 3, -3, 1, -4, 2, 60_000].map((ms) => MIDNIGHT_MS + ms);
  expect(await expectAsSorted(times)).toEqual([2, 2]);
});

it('takes a row that is as late as is stated, where a block has just gone, and none later', async () => {
  const times = steps(BLOCK_TICKS + MAX_LATE_BOOKS, 2);
  expect(await expectAsSorted([...times, times[BLOCK_TICKS] - 1])).toEqual([1]);
  expect(await refusal(csvOf(rowsAt([...times, times[BLOCK_TICKS - 1] - 1])))).toMatch(
    /line 5098: ABC goes back in time.*Too many later rows came first: 1,000 may/,
  );
});

it('takes a row that is 10 seconds late, and none later', async () => {
  expect(await expectAsSorted([...steps(3, 10_000), NOON_MS + 10_000])).toEqual([1]);
  expect(await refusal(csvOf(rowsAt([...steps(3, 10_000), NOON_MS + 9_999])))).toMatch(
    /line 5: .*from 12:00:20 UTC to 12:00:09.999 UTC. Only rows that are up to 10 seconds late/,
  );
});

it.each([3000, 1])('names a file that is sorted newest first, with rows %i ms apart', async (stepMs) => {
  expect(await refusal(csvOf(rowsAt(steps(6000, -stepMs))))).toMatch(/sorted newest first/);
});

it('does not weave a file into itself, or into one that it overlaps', async () => {
  const rows = rowsAt(steps(60));
  const files = (...parts: (typeof rows)[]) => parts.map((part) => fileOf(csvOf(part)));
  expect(await refusal(files(rows.slice(0, 2), rows.slice(0, 2)))).toMatch(/line 2: .*repeat earlier ones/);
  expect(await refusal(files(rows.slice(0, 40), rows.slice(20)))).toMatch(/line 11: .*repeat earlier ones/);
});

it('still sorts neighbouring rows when memory is short', () => {
  const digests = (isSwapped: boolean, maxHeldBytes?: number) => {
    const collector = new ImportCollector({ storedZones: new Map() }, maxHeldBytes);
    for (let row = 0; row < 900; row++) {
      const place = isSwapped ? row + 2 - 2 * (row % 3) : row;
      const time = { seconds: 1.7e9, nanoseconds: place, offsetSeconds: 0 };
      const values = Float64Array.of(2, place + 1, 1, 1);
      for (const symbol of 'ABC') collector.addBook(symbol, { symbol, time, values });
    }
    return [...collector.finish()].flatMap((event) => (event.type === 'day' ? [event.digest] : []));
  };
  expect(digests(true, 5000)).toEqual(digests(false));
});
