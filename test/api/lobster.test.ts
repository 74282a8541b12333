import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';

const MESSAGES =
  '34200.000000001,1,11,100,101000,1\n34201,1,12,300,101100,-1\n34202,5,0,7,101050,-1\n34203,7,0,0,-1,-1\n';
const BOOKS = `9999999999,0,101000,100\n${'101100,300,101000,100\n'.repeat(3)}`;

/** The same books as snapshots alone. */
const snapshotCsv = (date: string, lastBidSize = 100) => `time,ask_price_1,ask_size_1,bid_price_1,bid_size_1
${date} 09:30:00.000000001,,,10.1,100
${date} 09:30:01,10.11,300,10.1,100
${date} 09:30:02,10.11,300,10.1,100
${date} 09:30:03,10.11,300,10.1,${lastBidSize}`;

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const writePair = (start: string, books = BOOKS) =>
  Promise.all([
    writeScratchFile(`${start}_orderbook_1.csv.gz`, gzipSync(books)),
    writeScratchFile(`${start}_message_1.csv.gz`, gzipSync(MESSAGES)),
  ]);
const importFiles = (...args: string[]) => server.cli(['import', ...args, '--json']);
const imported = async (...args: string[]) => (await importFiles(...args)).json.stocks[0];
const snapshots = async (stock: string) =>
  (
    await server.graphql(
      'query ($stock: String!) { snapshots(stock: $stock) { time asks { price } event { kind haltState side orderId price size } } }',
      { stock },
    )
  ).snapshots;

test('stores a pair, and serves each snapshot with its event', async () => {
  const pair = await writePair('BRK.B_2012-06-21_34200000_57600000');
  expect(await imported(...pair)).toMatchObject({
    ...{ symbol: 'BRK.B', firstDay: '2012-06-21', ticks: 4, unusableTicks: 1, levels: 1, tick: 0.01 },
    ...{ events: 4, feed: 'events', zone: 'America/New_York', zoneSource: 'format', addedDays: 1 },
  });
  expect(await snapshots('BRK.B')).toMatchObject([
    {
      time: '2012-06-21T13:30:00.000000001Z',
      asks: [],
      event: { kind: 'add', side: 'bid', orderId: '11', price: '10.1' },
    },
    { asks: [{ price: '10.11' }], event: { kind: 'add', side: 'ask', size: '300' } },
    { event: { kind: 'executeHidden', orderId: null, price: '10.105', size: '7' } },
    { event: { kind: 'halt', haltState: 'halted', size: null } },
  ]);
  expect(await imported(...pair)).toMatchObject({ events: 4, addedDays: 0, unchangedDays: 1 });
});

test('asks for a missing date, and stores nothing of an uneven pair', async () => {
  const pair = await writePair('A');
  expect((await importFiles(...pair)).stderr).toMatch(/no date.*--date/);
  const uneven = await importFiles(...(await writePair('A', BOOKS + BOOKS)), '--date', '2012-06-22');
  expect([uneven.code, uneven.stderr]).toEqual([1, expect.stringMatching(/has 4 rows, but .* has 8/)]);
  expect(await server.graphql('{ stock(symbol: "A") { days } }')).toEqual({ stock: null });
  expect(await imported(...pair, '--date', '2012-06-22')).toMatchObject({ symbol: 'A', firstDay: '2012-06-22' });
});

test('keeps events only beside the books that they led to', async () => {
  const plain = (date: string, lastBidSize?: number) => writeScratchFile('MIX.csv', snapshotCsv(date, lastBidSize));
  const same = await plain('2012-06-21');
  expect(await imported(same, '--zone', 'America/New_York')).toMatchObject({ events: 0, feed: 'snapshots' });
  expect(await imported(...(await writePair('MIX_2012-06-21')))).toMatchObject({ ticks: 4, events: 4, feed: 'events' });
  expect(await imported(same)).toMatchObject({ events: 4, feed: 'events', unchangedDays: 1 });
  expect(await imported(await plain('2012-06-22'))).toMatchObject({ days: 2, events: 4, feed: 'snapshots' });

  const other = await plain('2012-06-21', 50);
  expect((await importFiles(other)).stderr).toMatch(/already has different books/);
  expect(await imported(other, '--replace')).toMatchObject({ ticks: 8, events: 0, replacedDays: 1 });
  expect((await snapshots('MIX')).map(({ event }) => event)).toEqual(Array(8).fill(null));
});
