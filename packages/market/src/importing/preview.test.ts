import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { fi2010Name, fi2010Samples, fi2010Text } from '../formats/fi-2010/sample.fixture.js';
import { zipOf } from './archives.fixture.js';
import { previewFiles } from './preview.js';
import { bookAt, fileOf, HEADER, read, refusal } from './read-books.fixture.js';

const NO_STOCKS = { storedZones: new Map() };
const preview = (files, options = {}) => previewFiles(files, { ...NO_STOCKS, ...options });
const imported = async (files, options = {}) => (await read(files, options)).events;
const BOOK = bookAt('2024-01-02 10:00:00', '2024-01-02 10:00:01');
const QUEUES = 'symbol,time,side,broker_id\n700.HK,2024-01-02 10:00:00,bid,1234\n700.HK,2024-01-02 10:00:00,bid,18';
const ODD = 'when,__proto__,n1,lo,n2\n2024-01-02 10:00:00,10.01,5,10,7';
const ODD_ROLES = Object.fromEntries([
  ['when', 'time'],
  ['__proto__', 'ask_price_1'],
  ['n1', 'ask_size_1'],
  ['lo', 'bid_price_1'],
  ['n2', 'bid_size_1'],
]);
const pairOf = (name) => [
  fileOf('34200,1,11,100,101000,1\n34201,1,12,300,101100,-1\n', `${name}_message_1.csv`),
  fileOf('9999999999,0,101000,100\n101100,300,101000,100\n', `${name}_orderbook_1.csv`),
];

test('short files of every kind give the stocks and first blocks that their import does', async () => {
  const files = [
    fileOf(QUEUES, 'q.csv'),
    fileOf(BOOK, '700.HK.csv'),
    ...pairOf('A_2012-06-21'),
    fileOf('broker_id,name\n18,Firm', 'firms.csv'),
  ];
  const [shown, { stocks, events }] = [await preview(files), await read(files)];
  expect(shown).toMatchObject({ whole: true, faults: [], omittedFiles: 0 });
  expect(shown.files.flatMap(({ kinds }) => kinds).join()).toBe('queues,books,messages,untimedBooks,brokerNames');
  expect(shown.stocks.map(({ event }) => event)).toEqual(stocks);
  expect(shown.stocks.flatMap(({ firstBooks, firstQueues }) => [firstBooks, firstQueues].filter(Boolean))).toEqual(
    events.filter((event) => event.type === 'block' && event.stream !== 'events'),
  );
});

test('reads only the start of a file that never ends, and says so', async () => {
  function* endless() {
    yield Buffer.from(`${HEADER}\n`);
    for (;;) yield Buffer.from('2024-01-02 10:00:00,10.01,100,10,200\n'.repeat(1000));
  }
  const shown = await preview([{ name: 'abc.csv', open: () => Readable.from(endless()) }, fileOf(QUEUES, 'q.csv')]);
  // The books of the queues' stock may lie further on.
  expect(shown).toMatchObject({
    whole: false,
    faults: [],
    stocks: [{ event: { symbol: 'ABC', inferredTick: '0.01' } }],
  });
  expect(shown.files.map(({ whole }) => whole)).toEqual([false, true]);
});

test("gives each file the fault that its import would, and an unknown table's columns", async () => {
  const faulty = [fileOf(ODD, 'odd.csv'), fileOf(`${BOOK}x`, 'late.csv'), fileOf('PK\x03\x04 cut off', 'cut.zip')];
  const { files, faults, stocks } = await preview([...faulty, fileOf(BOOK, 'good.csv')]);
  for (const file of faulty) expect(files.find(({ name }) => name === file.name)?.fault).toBe(await refusal([file]));
  expect(faults).toHaveLength(3);
  expect(files.find(({ name }) => name === 'odd.csv')?.columns.map(({ name }) => name)).toEqual(Object.keys(ODD_ROLES));
  expect(stocks.map(({ event }) => event.symbol)).toContain('GOOD');
  for (const alone of [[fileOf(QUEUES)], pairOf('A')])
    expect((await preview(alone)).faults).toEqual([await refusal(alone)]);
});

test('follows a mapping, and refuses one that names a column which no file has', async () => {
  const files = [fileOf(BOOK), fileOf(ODD, 'odd.csv')];
  const shown = await preview(files, { columns: ODD_ROLES });
  expect(shown.faults).toEqual([]);
  expect(shown.files[1].columns.map(({ name, role }) => [name, role])).toEqual(Object.entries(ODD_ROLES));
  expect(await imported(files, { columns: ODD_ROLES })).toContainEqual(shown.stocks[1].event);

  const options = { columns: { ...ODD_ROLES, tickr: 'symbol' } };
  const [fault] = (await preview(files, options)).faults;
  expect(fault).toContain('"tickr"');
  await expect(imported(files, options)).rejects.toThrow(fault);
});

test("an archive's folders name its stocks, and it is refused inside another", async () => {
  const bytes = await zipOf({ 'AAPL/2024-01-02.csv': BOOK, 'MSFT/2024-01-02.csv': BOOK });
  const files = [fileOf(bytes, 'all.zip')];
  const shown = await preview(files);
  expect(shown.files[0].name).toBe('all.zip/AAPL/2024-01-02.csv');
  expect(shown.stocks.map(({ event }) => event.symbol)).toEqual(['AAPL', 'MSFT']);
  expect((await imported(files)).filter(({ type }) => type === 'stock')).toEqual(
    shown.stocks.map(({ event }) => event),
  );

  const nested = [fileOf(await zipOf({ 'all.zip': bytes }), 'outer.zip')];
  const fault = await refusal(nested);
  expect((await preview(nested)).faults).toEqual([fault]);
  await expect(imported(nested)).rejects.toThrow(fault);
});

test('a path of dates alone names no stock', async () => {
  await expect(imported([fileOf(BOOK, '2024-01/2024-01-02.csv')])).rejects.toThrow(
    /^2024-01\/2024-01-02\.csv, .*only dates.*--symbol/,
  );
});

test('a mistyped name is blamed, and not the table that it leaves unknown', async () => {
  const { when, ...rest } = ODD_ROLES;
  expect(await refusal(ODD, { columns: { ...rest, whn: when } })).toContain('"whn", which no file has');
});

test('files named by stock and date are days of that stock', async () => {
  const { stocks, days } = await read(
    ['02', '03'].map((day) => fileOf(bookAt(`2024-01-${day} 10:00:00`), `AAPL_2024-01-${day}.csv`)),
  );
  expect([stocks.map(({ symbol }) => symbol), days.length]).toEqual([['AAPL'], 2]);
});

test("queues are no fault where their folder's books were left unread", async () => {
  const queues = 'time,side,broker_id\n2024-01-02 10:00:00,bid,1234';
  const files = Array.from({ length: 60 }, (_, at) => [
    fileOf(BOOK, `S${at}/book.csv`),
    fileOf(queues, `S${at}/queues.csv`),
  ]).flat();
  expect((await read(files)).stocks).toHaveLength(60);
  expect((await preview(files)).faults).toEqual([]);
});

test("of FI-2010's whole folder, reads the files that its import does", async () => {
  const versions = ['Auction', 'NoAuction'].flatMap((kind) =>
    ['ZScore', 'MinMax', 'DecPre'].map((each) => `${kind}_${each}`),
  );
  const folds = Array.from({ length: 9 }, (_, at) => [
    Array.from({ length: at + 1 }, (_, day) => day + 1),
    [at + 2],
  ]).flat();
  const texts = folds.map((days) => fi2010Text(fi2010Samples(days, 4)));
  const files = versions.flatMap((version) =>
    folds.map((days, at) => fileOf(texts[at], `FI/${fi2010Name(days, version)}`)),
  );
  const { faults, stocks, omittedFiles } = await preview(files);
  expect({ faults, omittedFiles }).toEqual({ faults: [], omittedFiles: 98 });
  expect(stocks.map(({ bookDays }) => bookDays.size)).toEqual([10, 10, 10, 10, 10]);
});

test('of many files, reads some from all through the list and keeps pairs together', async () => {
  const pairs = Array.from({ length: 1500 }, (_, at) => pairOf(`S${at}_2012-06-21`));
  const { files, stocks, omittedFiles, faults, whole } = await preview(
    [0, 1].flatMap((half) => pairs.map((pair) => pair[half])),
  );
  expect(files.length).toBeLessThanOrEqual(100);
  expect({ omittedFiles, faults, whole }).toEqual({ omittedFiles: 3000 - files.length, faults: [], whole: false });
  expect(stocks.map(({ event }) => event.symbol)).toEqual(expect.arrayContaining(['S0', 'S1499']));
});
