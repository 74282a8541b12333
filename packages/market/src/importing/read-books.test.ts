import { Readable } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { BLOCK_TICKS } from '../book/block.js';
import { bookCsvChunks } from '../formats/book-csv-writer.js';
import { randomWalkBooks } from '../simulation/random-walk.js';
import { MAX_RETURNS_TO_DAY, MAX_STOCKS } from './limits.js';
import { bookAt, fileOf, HEADER, read, refusal } from './read-books.fixture.js';
import { readBooks } from './read-books.js';

const walk = [...randomWalkBooks({ seed: 1, days: 2, ticksPerDay: BLOCK_TICKS + 500, levels: 3 })];
const walkCsv = [...bookCsvChunks('RW', walk)].join('');
const [walkHeader, ...walkRows] = walkCsv.trimEnd().split('\n');
const walkFile = (rows: string[]) => fileOf([walkHeader, ...rows].join('\n'));
const ofStocks = (...symbols: string[]) =>
  [`ticker,${HEADER}`, ...symbols.map((symbol) => `${symbol},2024-01-02 10:00:00,2,1,1,1`)].join('\n');

describe('blocks and days', () => {
  it('gives back the blocks that were written, with their tallies and progress', async () => {
    const { events, blocks, days, stocks } = await read(walkCsv);
    expect(blocks).toEqual(walk);
    expect(days).toMatchObject(
      ['2024-01-01', '2024-01-02'].map((day) => ({ day, ticks: 4596, unusableTicks: 0, levels: 3, priceDecimals: 2 })),
    );
    expect(stocks).toEqual([{ type: 'stock', symbol: 'RW', zone: 'UTC', zoneSource: 'default', inferredTick: '0.01' }]);
    expect(events.findLast(({ type }) => type === 'progress')).toMatchObject({
      bytesRead: walkCsv.length,
      ticks: 9192,
    });
    expect(events.findLastIndex(({ type }) => type === 'block')).toBeLessThan(events.indexOf(days[0]));
  });

  it('cuts the same blocks when a day continues in the next file', async () => {
    const split = await read([walkFile(walkRows.slice(0, 1000)), walkFile(walkRows.slice(1000))]);
    expect(split.blocks).toEqual(walk);
    expect(split.days).toEqual((await read(walkCsv)).days);
  });

  it('gives the same digests when days come in any order, or resume', async () => {
    const parts = [walkRows.slice(4596, 5000), walkRows.slice(0, 4596), walkRows.slice(5000)];
    expect((await read(parts.map(walkFile))).days.reverse()).toEqual((await read(walkCsv)).days);
  });

  it('changes the digest with any one value or nanosecond', async () => {
    const rows = ['0,2,1,1,1', '1,2,1,1,1', '0,3,1,1,1', '0,2,2,1,1', '0,2,1,0.1,1', '0,2,1,1,10'];
    const results = await Promise.all(rows.map((row) => read(`${HEADER}\n2024-01-02 10:00:00.00000000${row}`)));
    expect(new Set(results.map(({ days }) => days[0].digest)).size).toBe(rows.length);
  });

  it('keeps the digest that stored days are compared by', async () => {
    // SHA-256 of "1 levels", then the seconds, nanoseconds and four values as little-endian doubles.
    const { days } = await read(bookAt('2024-01-02 10:00:00.5'));
    expect(days[0].digest).toBe('ac542aef6205fa41e44dd828938a27fa07aac08a45b02571223504c7943246d8');
  });

  it('keeps equal times, and refuses a day that goes back', async () => {
    const [early, late] = ['2024-01-02 10:00:00.1', '2024-01-02 10:00:00.2'];
    expect((await read(bookAt(early, early))).days[0].ticks).toBe(2);
    expect(await refusal(bookAt(late, '2024-01-03 10:00:00', early))).toMatch(
      /^abc.csv, line 4: ABC goes back in time/,
    );
  });

  it('refuses a day whose depth changes', async () => {
    const files = [walkFile(walkRows.slice(0, 1)), fileOf(bookAt('2024-01-01 12:00:00'), 'rw.csv')];
    expect(await refusal(files)).toMatch(/^rw.csv, line 2: RW has 3 levels earlier on 2024-01-01, and 1 here/);
  });

  it('refuses days that alternate without end', async () => {
    const times = Array.from({ length: 2 * MAX_RETURNS_TO_DAY + 3 }, (_, row) => `2024-01-0${1 + (row % 2)} 10:00`);
    expect(await refusal(bookAt(...times))).toMatch(/line 204: .*Sort them/);
  });

  it('reads no further than its events are taken, and closes the file when stopped', async () => {
    let chunksRead = 0;
    const streams: Readable[] = [];
    const endless = function* () {
      yield Buffer.from(`${HEADER}\n`);
      for (; ; chunksRead++) yield Buffer.from('2024-01-02 10:00:00,2,1,1,1\n'.repeat(1000));
    };
    const open = () => streams[streams.push(Readable.from(endless())) - 1];
    for await (const event of readBooks([{ name: 'abc', open }], { storedZones: new Map() })) {
      if (event.type !== 'block') continue;
      await new Promise((resolve) => setTimeout(resolve, 50));
      break;
    }
    expect(chunksRead).toBeLessThan(100);
    await vi.waitFor(() => expect(streams.filter((stream) => !stream.destroyed)).toEqual([]));
  });
});

describe('symbols', () => {
  it('sorts interleaved stocks, whatever the spelling of their codes', async () => {
    const { days } = await read(ofStocks('HK.00700', 'abc', '700.HK', ' ABC', '700 HK Equity'));
    expect(days).toMatchObject([
      { symbol: '00700.HK', ticks: 3 },
      { symbol: 'ABC', ticks: 2 },
    ]);
  });

  it.each([
    ['700.HK.csv.gz', '00700.HK'],
    ['brk.b', 'BRK.B'],
    ['C:\\books\\cn7.CSV', 'CN7'],
  ])('takes the symbol from the name %s', async (name, symbol) => {
    expect((await read([fileOf(bookAt('2024-01-02 10:00'), name)])).stocks[0].symbol).toBe(symbol);
  });

  it('renames one stock with the option, but never merges two', async () => {
    expect((await read(ofStocks('a', 'A', ''), { symbol: 'x' })).days).toMatchObject([{ symbol: 'X', ticks: 3 }]);
    expect(await refusal(ofStocks('a', 'b'), { symbol: 'x' })).toMatch(/line 3: .*both A and B.*--symbol/);
    expect(await refusal(ofStocks('a', ''))).toMatch(/line 3: The row has no symbol/);
  });

  it('writes a symbol that looks like a formula as text, and reads it back', async () => {
    const csv = [...bookCsvChunks('=A,"B"', walk.slice(1, 2))].join('');
    expect(csv).toContain(`\n"'=A,""B""",`);
    expect((await read(csv)).stocks[0].symbol).toBe('=A,"B"');
  });

  it('refuses too many stocks', async () => {
    const symbols = Array.from({ length: MAX_STOCKS + 1 }, (_, index) => `S${index}`);
    expect(await refusal(ofStocks(...symbols))).toMatch(/line 10002: There are over 10,000 stocks/);
  });
});

describe('zones', () => {
  const storedZones = new Map([['00700.HK', 'Asia/Calcutta']]);

  it.each([
    ['2024-01-02 10:00', { zone: 'asia/tokyo', symbol: '700.HK' }, 'Asia/Tokyo', 'option', '2024-01-02T01:00Z'],
    ['2024-01-02 10:00', { storedZones, symbol: '700.HK' }, 'Asia/Calcutta', 'stored', '2024-01-02T04:30Z'],
    ['2024-01-02 10:00', { symbol: '700.HK' }, 'Asia/Hong_Kong', 'code', '2024-01-02T02:00Z'],
    ['2024-01-01 20:00-05:00', { symbol: '700.HK' }, 'Asia/Hong_Kong', 'code', '2024-01-02T01:00Z'],
    ['2024-01-02 10:00+11:00', {}, '+11:00', 'format', '2024-01-01T23:00Z'],
    ['2024-01-02 23:00-03:30', {}, '-03:30', 'format', '2024-01-03T02:30Z'],
    ['2024-01-02 10:00', {}, 'UTC', 'default', '2024-01-02T10:00Z'],
  ])('reads %s with %o in %s', async (time, options, zone, zoneSource, utc) => {
    const { stocks, days, timesNs } = await read(bookAt(time), options);
    expect(stocks[0]).toMatchObject({ zone, zoneSource });
    expect(days[0].day).toBe('2024-01-02');
    expect(timesNs).toEqual([BigInt(Date.parse(utc)) * 1_000_000n]);
  });

  it('believes a column that is named as UTC', async () => {
    const { timesNs } = await read(bookAt('2024-01-02 02:00').replace('time', 'Time (UTC)'), { symbol: '700.HK' });
    expect(timesNs).toEqual([BigInt(Date.parse('2024-01-02T02:00Z')) * 1_000_000n]);
  });

  it('refuses an unknown zone, and keeps the stored name of a given one', async () => {
    const book = bookAt('2024-01-02 10:00');
    const stored = { storedZones, symbol: '700.HK' };
    expect(await refusal(book, { zone: 'Mars/Olympus' })).toMatch(/"Mars\/Olympus" is unknown/);
    expect((await read(book, { ...stored, zone: 'UTC' })).stocks[0].zone).toBe('UTC');
    expect((await read(book, { ...stored, zone: 'Asia/Kolkata' })).stocks[0].zone).toBe('Asia/Calcutta');
  });
});
