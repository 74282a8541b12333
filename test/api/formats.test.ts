import { fi2010Name, fi2010Samples, fi2010Text } from '@lobscope/market/formats/fi-2010/sample.fixture';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { lastUpdate, launch } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';
import { importTexts } from './formats.fixture.js';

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

const pairOf = (start: string, books = BOOKS) => ({
  [`${start}_orderbook_1.csv`]: books,
  [`${start}_message_1.csv`]: MESSAGES,
});
const imported = async (files, input = {}) => (await importTexts(server, files, input)).stocks[0];
const snapshots = async (stock: string) =>
  (
    await server.graphql(
      'query ($stock: String!) { snapshots(stock: $stock) { time asks { price } event { kind haltState side orderId price size } } }',
      { stock },
    )
  ).snapshots;

test('stores a LOBSTER pair, and serves each snapshot with its event', async () => {
  const pair = pairOf('BRK.B_2012-06-21_34200000_57600000');
  expect(await imported(pair)).toMatchObject({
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
  expect(await imported(pair)).toMatchObject({ events: 4, addedDays: 0, unchangedDays: 1 });
});

test('stores nothing of an uneven pair, and takes a missing date from the command', async () => {
  const { error } = await importTexts(server, pairOf('A', BOOKS + BOOKS), { date: '2012-06-22' });
  expect(error).toMatch(/has 4 rows, but .* has 8/);
  expect(await server.graphql('{ stock(symbol: "A") { days } }')).toEqual({ stock: null });
  const paths = await Promise.all(Object.entries(pairOf('A')).map(([name, text]) => writeScratchFile(name, text)));
  const { json } = await server.cli(['import', ...paths, '--date', '2012-06-22', '--json']);
  expect(json.stocks).toMatchObject([{ symbol: 'A', firstDay: '2012-06-22', events: 4, feed: 'events' }]);
});

test('keeps events only beside the books that they led to', async () => {
  const plain = (date: string, lastBidSize?: number) => ({ 'MIX.csv': snapshotCsv(date, lastBidSize) });
  const same = plain('2012-06-21');
  expect(await imported(same, { zone: 'America/New_York' })).toMatchObject({ events: 0, feed: 'snapshots' });
  expect(await imported(pairOf('MIX_2012-06-21'))).toMatchObject({ ticks: 4, events: 4, feed: 'events' });
  expect(await imported(same)).toMatchObject({ events: 4, feed: 'events', unchangedDays: 1 });
  expect(await imported(plain('2012-06-22'))).toMatchObject({ days: 2, events: 4, feed: 'snapshots' });

  const other = plain('2012-06-21', 50);
  expect((await importTexts(server, other)).error).toMatch(/already has different books/);
  expect(await imported(other, { replace: true })).toMatchObject({ ticks: 8, events: 0, replacedDays: 1 });
  expect((await snapshots('MIX')).map(({ event }) => event)).toEqual(Array(8).fill(null));
});

const SAMPLES = { 1: fi2010Samples([1], 1000), 8: fi2010Samples([8], 400) };
const SPEC = { study: 'price', stocks: ['FI2010-SAMPO'], label: 'shipped', horizons: [30], epochs: 1 };

/** Down, flat and up among Sampo's samples in a day's first ticks, which lack the first 99 and the last 30. */
function classCounts(day: 1 | 8, ticks: number) {
  const samples = SAMPLES[day].filter(({ stock }) => stock === 2).slice(99, ticks - 30);
  return [3, 2, 1].map((code) => samples.filter(({ labels }) => labels[2] === code).length);
}

test('FI-2010 goes from its files to a result on its own labels and split', async () => {
  const spell = (value) => `${value} `;
  const files = Object.fromEntries(
    ([1, 8] as const).map((day) => [fi2010Name([day]), fi2010Text(SAMPLES[day], { spell })]),
  );
  const imported = async () => (await importTexts(server, files)).stocks;
  const each = (stock) => Array(5).fill(stock);
  expect(await imported()).toMatchObject(each({ days: 2, addedDays: 2, ticks: 1400, levels: 10, tick: 0.01 }));
  expect(await imported()).toMatchObject(each({ addedDays: 0, unchangedDays: 2 }));

  const { previewExperiment } = await server.graphql(
    'query ($spec: ExperimentSpec!) { previewExperiment(spec: $spec) { classBalance { classCounts } } }',
    { spec: SPEC },
  );
  expect(previewExperiment.classBalance).toEqual([{ classCounts: classCounts(1, 800) }]);
  await expect(launch(server, { ...SPEC, horizons: [3] })).rejects.toThrow(/ships no labels for 3/);

  const { id } = await launch(server, SPEC);
  expect(await lastUpdate(server, id)).toMatchObject({ status: 'finished', error: null });
  const { experiment } = await server.graphql(
    `query ($id: ID!) { experiment(id: $id) {
      runs { split { by train { samples } validation { samples } test { firstDay classCounts } } }
      report { departures }
    } }`,
    { id },
  );
  expect(experiment.runs[0].split).toEqual({
    by: 'benchmark',
    train: { samples: 800 - 129 },
    validation: { samples: 200 - 129 },
    test: { firstDay: '2010-06-10', classCounts: classCounts(8, 400) },
  });
  expect(experiment.report.departures).toContainEqual(expect.stringMatching(/k = 30 counts events/));
});
