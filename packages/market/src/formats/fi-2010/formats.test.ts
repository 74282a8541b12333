import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bookAt, fileOf, read, refusal } from '../../importing/read-books.fixture.js';
import { fi2010Name, fi2010Samples, fi2010Text, type Sample } from './sample.fixture.js';

const SYMBOLS = ['KESBV', 'OUT1V', 'SAMPO', 'RTRKS', 'WRT1V'].map((code) => `FI2010-${code}`);
const SAMPLES = fi2010Samples([8], 6);
const TEXT = fi2010Text(SAMPLES);
const NAME = fi2010Name([8]);
const BRIEFLY = { spell: (value) => `${value < 0 ? 0 : value} ` };

const named = (text, name = NAME, chunkBytes?) => [fileOf(text, name, chunkBytes)];
const dayFile = (day, version?) => fileOf(fi2010Text(fi2010Samples([day], 3)), fi2010Name([day], version));
const editLines = (edit) => edit(TEXT.trimEnd().split('\r\n')).join('\n');
const digests = async (files) => (await read(files)).days.map(({ symbol, stream, digest }) => [symbol, stream, digest]);
const DIGESTS = await digests(named(TEXT));

/** The stored samples, stock after stock, in the fixture's terms. */
function samplesOf({ events, blocks, labelBlocks }) {
  const symbols = events.filter(({ type, stream }) => type === 'block' && stream === 'books').map((e) => e.symbol);
  const samples = blocks.flatMap((block, at) => {
    const { day, startNs, classes } = labelBlocks[at];
    expect([day, startNs, classes.length]).toEqual([block.day, block.startNs, 5 * block.offsetsNs.length]);
    const cents = 10 ** (2 - block.priceDecimals);
    return Array.from(block.offsetsNs, (_, tick) => ({
      stock: SYMBOLS.indexOf(symbols[at]),
      day: [1, 2, 3, 4, 7, 8, 9, 10, 11, 14].indexOf(Number(day.slice(8))) + 1,
      book: Array.from({ length: 10 }, (_, level) => 10 * tick + level).flatMap((place) => [
        ...[block.askPrices[place] * cents, block.askSizes[place]],
        ...[block.bidPrices[place] * cents, block.bidSizes[place]],
      ]),
      // Stored as down, flat, up.
      labels: Array.from(classes.subarray(5 * tick, 5 * tick + 5), (each: number) => [3, 2, 1][each]),
    }));
  });
  return samples.sort((a, b) => a.stock - b.stock);
}

test('a day gives five stocks in euros and shares, with their labels and made-up times', async () => {
  const result = await read(named(TEXT));
  expect(samplesOf(result)).toEqual(SAMPLES);
  expect(result.stocks).toMatchObject(
    SYMBOLS.map((symbol) => ({ symbol, zone: 'Europe/Helsinki', inferredTick: '0.01' })),
  );
  const midnightNs = BigInt(Date.parse('2010-06-10T00:00:00+03:00')) * 1_000_000n;
  expect(result.timesNs.slice(0, 2)).toEqual([midnightNs, midnightNs + 1_000_000_000n]);
  expect(result.days.slice(0, 2)).toMatchObject(['books', 'labels'].map((stream) => ({ stream, ticks: 6 })));
});

test('a renamed file of two days, whose lines have their own scales, is known by its length', async () => {
  const samples = fi2010Samples([1, 2]);
  const text = fi2010Text(samples, { ...BRIEFLY, sizeScale: (line) => (line === 7 ? 1e6 : 1e5) });
  const every = (all) => all.filter((_, at) => at % 97 === 0 || all[at + 1]?.day !== all[at].day);
  const stored = samplesOf(await read(named(text, 'train.txt')));
  expect(stored).toHaveLength(77_909);
  expect(every(stored)).toEqual(every(samples));
});

test.each([
  ['cut into tiny pieces', named(TEXT, NAME, 7)],
  ['gzipped, in a folder', named(gzipSync(TEXT), `Testing/${NAME.toLowerCase()}.gz`)],
  ['in UTF-16', named(Buffer.from(`\uFEFF${TEXT}`, 'utf16le'))],
  [
    'with a title and empty lines',
    named(`FI-2010, day 8\n\n${editLines((lines) => lines.map((line) => `${line}\n`))}`),
  ],
  ['with commas', named(editLines((lines) => lines.map((line) => line.trim().replace(/ +/g, ','))))],
  ['with decimal commas', named(TEXT.replaceAll('.', ',').replace(/(?<=\d) +/g, ';'))],
  [
    'through 32-bit floats',
    named(fi2010Text(SAMPLES, { spell: (value) => `${Math.fround(value).toExponential(18)}\t` })),
  ],
  ['on another scale', named(fi2010Text(SAMPLES, { sizeScale: () => 1e7 }))],
  ['as a table with numbered columns', named(numberedTable(SAMPLES), NAME.replace('txt', 'csv'))],
  ['as a table with named columns', named(namedTable(SAMPLES), 'data.csv')],
])('the same day %s gives the same data', async (_, files) => {
  expect(await digests(files)).toEqual(DIGESTS);
});

function numberedTable(samples: Sample[], scale = (value, at) => value / (at % 2 ? 1e5 : 1e4)) {
  const rows = samples.map(({ book, labels }, row) => [row, ...book.map(scale), ...Array(104).fill(0), ...labels]);
  return [['', ...Array(149).keys()], ...rows].join('\n');
}

/** Its stocks are numbered wrongly, as in the real one. */
function namedTable(samples: Sample[]) {
  const levels = [...Array(10).keys()];
  const names = ['PRICE_ASK', 'PRICE_BID', 'VOLUME_ASK', 'VOLUME_BID'].flatMap((name) =>
    levels.map((at) => `${name}_${at}`),
  );
  const rows = samples.map(({ day, book, labels }, row) => [
    ...[row, 1 + Math.floor(row / 7), day],
    ...[0, 2, 1, 3].flatMap((place) => levels.map((level) => book[4 * level + place])),
    ...labels.map((label) => 2 - label),
  ]);
  return [['', 'STOCK', 'DAY', ...names, ...[1, 2, 3, 5, 10].map((k) => `LABEL_${k}TICK`)], ...rows].join('\n');
}

test('lines over the limit for tables are read, so no table format may be tried first', async () => {
  const padded = editLines((lines) => lines.with(0, lines[0] + ' '.repeat(2e6)));
  expect(await digests(named(padded))).toEqual(DIGESTS);
});

test('a table of several days may lack the last stock', async () => {
  const samples = fi2010Samples([1, 10], 5).filter(({ stock }) => stock < 4);
  expect(samplesOf(await read(named(namedTable(samples), 'data.csv')))).toEqual(samples);
});

test('the whole data set gives each day once, and the other versions are not read', async () => {
  const unread = (days, version?) => fileOf('0.5 0.5\n', fi2010Name(days, version));
  const files = [
    ...['Auction_DecPre', 'NoAuction_ZScore', 'NoAuction_MinMax'].flatMap((version) => [
      unread([1, 2], version),
      unread([3], version),
    ]),
    ...[unread([1, 2]), unread([1, 2, 3]), dayFile(3), dayFile(1), dayFile(2), dayFile(2)],
  ];
  expect(samplesOf(await read(files))).toEqual(fi2010Samples([1, 2, 3], 3));
});

test('it may be imported beside other files', async () => {
  const { stocks, labelBlocks } = await read([fileOf(bookAt('2024-01-02 10:00:00')), dayFile(1)]);
  expect([stocks.length, labelBlocks.length]).toEqual([6, 5]);
});

const withoutStock = (stock) => fi2010Text(SAMPLES.filter((sample) => sample.stock !== stock));

test.each([
  ['z-scores', [dayFile(8, 'NoAuction_ZScore')], /ZScore files do not keep.*NoAuction_DecPre_CF_7/],
  ['a day that only MinMax has', [dayFile(1), dayFile(8, 'NoAuction_MinMax')], /MinMax files/],
  ['auctions', [dayFile(8, 'Auction_DecPre')], /Auction files mix/],
  ['renamed z-scores', named(`${' 3.1811554e-01 -1.0200040e+00'.repeat(99)}\n`, 'x.txt'), /z-scores.*DecPre/],
  [
    'a table of z-scores',
    named(
      numberedTable(SAMPLES, (value) => (value - 2200) / 1003),
      'FI2010_train.csv',
    ),
    /line 2.*z-scores/,
  ],
  ['rounded sizes', named(fi2010Text(SAMPLES, { spell: (value) => ` ${value.toFixed(4)}` })), /too few decimals/],
  ['an unknown length', named(fi2010Text(fi2010Samples([8], 30)), 'x.txt'), /150 samples.*published name/],
  ['shortened days', named(fi2010Text(fi2010Samples([1, 2], 3)), fi2010Name([1, 2])), /no telling where its days end/],
  ['no first stock', named(withoutStock(0)), /sample 1 .* no price of Kesko/],
  ['no second stock', named(withoutStock(1)), /sample 7 .* no price of Outokumpu/],
  ['a sixth stock', named(fi2010Text([...SAMPLES, SAMPLES[0]])), /after all five/],
  ['a lost line', named(editLines((lines) => lines.toSpliced(70, 1))), /after 148 lines/],
  ['a further line', named(editLines((lines) => [...lines, lines[148]])), /only 149 lines/],
  ['a cut line', named(TEXT.slice(0, -18)), /line 149: The line has 29 numbers, and the first has 30/],
  ['a word', named(editLines((lines) => lines.with(2, `NaN${lines[2]}`))), /line 3: "NaN" is not a number/],
  ['labels from 0', named(editLines((lines) => lines.with(148, ' 0'.repeat(30)))), /label 0. Expected 1 for up/],
  ['too many samples', named('1 '.repeat(500_001)), /over 500,000 samples/],
  ['an endless line', named(`1 1${' '.repeat(16e6)}`), /over 16,000,000 characters/],
  ['a day twice', [...named(TEXT), ...named(namedTable(SAMPLES), 'data.csv')], /data.csv: .*also in Test_Dst/],
  [
    'other books on the same day',
    [...named(TEXT), fileOf(tenLevelsAt('2010-06-10 10:00:00'), 'FI2010-KESBV.csv')],
    /with and without labels/,
  ],
])('refuses %s', async (_, files, message) => {
  expect(await refusal(files)).toMatch(message);
});

function tenLevelsAt(time) {
  const names = [...Array(10).keys()].flatMap((at) =>
    ['ask_price', 'ask_size', 'bid_price', 'bid_size'].map((name) => `${name}_${at + 1}`),
  );
  return [
    ['time', ...names],
    [time, ...SAMPLES[0].book],
  ].join('\n');
}

test('refuses one symbol for the five stocks', async () => {
  expect(await refusal(named(TEXT), { symbol: 'FI' })).toMatch(/Leave out --symbol/);
});
