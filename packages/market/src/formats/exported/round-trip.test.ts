import * as fc from 'fast-check';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { formatDecimal } from '../../book/decimal.js';
import { stockBatch, stockColumns } from '../../exporting/stock-table.js';
import { TABLE_FORMATS, writeTable } from '../../exporting/write-table.js';
import { bookAt, fileOf, HEADER, read, refusal } from '../../importing/read-books.fixture.js';
import { simulatedImport } from '../../importing/simulated-import.js';
import { DEFAULT_MARKET } from '../../simulation/market.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;
const scratchFolder = mkdtempSync(join(tmpdir(), 'lobscope-round-trip-'));
afterAll(() => rmSync(scratchFolder, { recursive: true }));

/** The export of one stream of an import's only stock. */
async function exportOf(events, stream, format, more = {}) {
  const { symbol, zone, simulated } = events.find(({ type }) => type === 'stock');
  const blocksOf = (wanted) => events.filter(({ type, stream }) => type === 'block' && stream === wanted);
  const levels = Math.max(...events.map((event) => event.levels ?? 0));
  const waiting = blocksOf('events');
  const hasEvents = waiting.length > 0;
  const layout = { stream, symbol, zone, simulated: Boolean(simulated), levels, hasEvents, ...more };
  const batches = blocksOf(stream).map(({ data, day }) =>
    stockBatch(layout, { data, events: waiting[0]?.day === day ? waiting.shift().data : undefined }),
  );
  const bytes = await buffer(writeTable({ name: stream, columns: stockColumns(layout), batches }, format));
  return { bytes, file: fileOf(bytes, `${stream}.${format}`) };
}

async function reimport(events, format) {
  const streams = ['books', 'queues'].filter((stream) => events.some((event) => event.stream === stream));
  const exports = await Promise.all(streams.map((stream) => exportOf(events, stream, format)));
  return read(
    exports.map(({ file }) => file),
    { scratchFolder },
  );
}

const storedOf = ({ stocks, days }) => [
  ...stocks.map(({ symbol, zone, simulated }) => ({ symbol, zone, simulated })),
  ...days.map(({ stream, day, levels, ticks, digest }) => [stream, day, levels, ticks, digest].join()).sort(),
];

describe.each(TABLE_FORMATS)('exported as %s and imported again', (format) => {
  async function expectTheSame(files, options = {}) {
    const first = await read(files, { scratchFolder, ...options });
    expect(storedOf(await reimport(first.events, format))).toEqual(storedOf(first));
    return first;
  }

  it('days keep their depth, empty levels and events, in a zone where they span midnight in UTC', async () => {
    const deep = `${HEADER},ask_price_2,ask_size_2,bid_price_2,bid_size_2`;
    const lobster = (kind: string, rows: string) => fileOf(rows, `A_2024-01-04_34200000_57600000_${kind}_1.csv`);
    const { days } = await expectTheSame(
      [
        fileOf(`${HEADER}\n2024-01-02 10:00,1.234,0.5,,\n2024-01-02 12:00,1.235,1,1.001,0.000000001`),
        fileOf(`${deep}\n2024-01-03 10:00,11,1,10,1,,,,\n2024-01-03 12:00:00.000000001,,,,,,,,`),
        lobster('message', '36000,1,1125899906842624,5,100000,1\n36001,5,0,1,100050,-1\n36002,7,0,0,1,-1'),
        lobster('orderbook', '110000,1,100000,5\n'.repeat(3)),
      ],
      { symbol: '=A,"B"', zone: '+11:00' },
    );
    expect(days.map(({ stream, levels }) => stream + levels).sort()).toEqual(['books1', 'books1', 'books2', 'events0']);
  });

  it('queues stay apart, whether they are empty, lack positions or share a time', async () => {
    const rows = ['bid,1,0', 'bid,3,18', 'ask,,', 'ask,,', 'ask,,7', 'bid,1,5', 'ask,,8'];
    const queues = `time,side,position,broker_id\n${rows.map((row) => `2024-01-02 10:00,${row}`).join('\n')}`;
    const { queueBlocks } = await expectTheSame([fileOf(`${HEADER}\n2024-01-02 10:00,11,1,10,1`), fileOf(queues)]);
    expect([...queueBlocks[0].lengths]).toEqual([2, 0, 0, 1, 1, 1]);
  });

  it('a given tick comes back', async () => {
    const { events } = await read(bookAt('2024-01-02 10:00'));
    const { file } = await exportOf(events, 'books', format, { givenTick: '0.005' });
    expect((await read([file], { scratchFolder })).stocks).toMatchObject([{ exportedTick: '0.005' }]);
  });

  it('any amounts are the same', async () => {
    const book = fc.tuple(...Array.from({ length: 4 }, () => fc.oneof(fc.nat(3000), fc.nat(9e14))));
    await fc.assert(
      fc.asyncProperty(fc.array(book, { minLength: 20, maxLength: 40 }), fc.nat(9), async (books, decimals) => {
        const rows = books.map(([ask, askSize, bid, bidSize]) =>
          [Math.max(ask, bid) + 1, askSize, Math.min(ask, bid), bidSize].map((units) =>
            formatDecimal({ units, decimals }),
          ),
        );
        await expectTheSame([HEADER, ...rows.map((row) => `2024-01-02 10:00,${row}`)].join('\n'));
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('a simulated stock is the same, and still simulated', async () => {
    const events = [...simulatedImport({ ...DEFAULT_MARKET, stocks: 1, days: 2, ticksPerDay: 500 })];
    const again = await reimport(events, format);
    expect(again.stocks).toMatchObject([{ symbol: 'SIM1-01', simulated: {} }]);
    // The simulator has a quicker digest of its own, so the exports are compared.
    for (const stream of ['books', 'queues']) {
      const [before, after] = await Promise.all([events, again.events].map((each) => exportOf(each, stream, 'csv')));
      expect(after.bytes.equals(before.bytes), stream).toBe(true);
    }
    const [books, onlyEvents] = await Promise.all(
      ['books', 'events'].map((stream) => exportOf(events, stream, format)),
    );
    expect(await refusal([onlyEvents.file], { scratchFolder })).toMatch('Import the export of books');
    const measured = fileOf(`${HEADER}\n2025-01-02 10:00,11,1,10,1`);
    expect(await refusal([books.file, measured], { scratchFolder, symbol: 'A' })).toMatch(
      'both simulated and measured',
    );
  });
});

it.skipIf(!DATA).each([
  ['lobster', /^MSFT/, {}],
  ['lobster', /^AMZN.*_10\./, {}],
  ['hongkong', /^03738/, { symbol: '3738.HK' }],
  ['databento', /AAPL/, {}],
  ['tardis', /BTC/, {}],
])('the real files in %s like %s come back the same (needs LOBSCOPE_TEST_DATA)', async (folder, pattern, options) => {
  const names = readdirSync(join(DATA!, folder)).filter((name) => pattern.test(name));
  const files = names.map((name) => fileOf(readFileSync(join(DATA!, folder, name)), name));
  const first = await read(files, { scratchFolder, ...options });
  for (const format of TABLE_FORMATS) {
    expect(storedOf(await reimport(first.events, format)), format).toEqual(storedOf(first));
  }
});

it('refuses a row with more levels than it says', async () => {
  const header = `source,levels,${HEADER},ask_price_2,ask_size_2,bid_price_2,bid_size_2`;
  expect(await refusal(`${header}\nmeasured,1,2024-01-02 10:00,11,1,10,1,12,1,,`)).toMatch(/line 2.*number of levels/);
});

it.each([
  ['5e-05', '0.00005'],
  ['"0,50"', '0.5'],
  ['1.125', '1.125'],
  ['', undefined],
])('reads the exported tick %j as %s', async (cell, tick) => {
  const { stocks } = await read(`source,${HEADER},tick_size\nmeasured,2024-01-02 10:00,11,1,10,1,${cell}`);
  expect(stocks[0].exportedTick).toBe(tick);
});
