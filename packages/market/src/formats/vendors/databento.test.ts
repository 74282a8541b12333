import { expect, it } from 'vitest';
import { fileOf, refusal } from '../../importing/read-books.fixture.js';
import { stored } from '../stored.fixture.js';
import {
  databentoRows,
  dbnAnnouncement,
  dbnFile,
  dbnRecord,
  type Mapping,
  type Mbp10,
} from './vendor-files.fixture.js';

function at(time: string, rest: Partial<Mbp10> = {}): Mbp10 {
  const timeNs = BigInt(Date.parse(`2024-01-${time}Z`)) * 1_000_000n + 7n;
  return { timeNs, bids: [[2.5, 10], [0.0001, 1]], asks: [[2.51, 5]], publisher: 2, instrument: 38, ...rest };
} // prettier-ignore

const csv = (...args: Parameters<typeof databentoRows>) => databentoRows(...args).join('\n');
/** The last is after hours on the 30th, and has the next day's number. */
const RECORDS = [at('30T09:00', { bids: [[0.0001, 1]], asks: [] }), at('30T23:59'), at('31T00:30', { instrument: 41 })];
const MAPPINGS: Mapping[] = [
  ['ABC', 20240130, 20240131, '38'],
  ['ABC', 20240131, 20240201, '41'],
  ['OTHER', 20240131, 20240201, '38'],
];
const records = RECORDS.map(dbnRecord);

it.each([
  ['whole prices', csv(RECORDS, { isPretty: false, symbol: 'ABC' })],
  ['no symbols, under the name of the file', csv(RECORDS)],
  ['times that have lost their Z', csv(RECORDS).replaceAll('Z', '')],
  ...[1, 2, 3].flatMap((version): [string, Buffer][] => [
    [`DBN ${version}`, dbnFile(version, MAPPINGS, records)],
    [
      `live DBN ${version}`,
      dbnFile(version, [], [...[38, 41].map((id) => dbnAnnouncement(version, id, 'ABC')), ...records]),
    ],
  ]),
  [
    'DBN asked for by number',
    dbnFile(
      3,
      MAPPINGS.map(([symbol, from, to, id]) => [id, from, to, symbol]),
      records,
      { byInstrument: true },
    ),
  ],
])('stores one day of New York from %s', async (how, content) => {
  const { stocks, books, days } = await stored([fileOf(content, how.includes('DBN') ? 'other.dbn' : 'abc.csv')]);
  expect(stocks).toEqual(['ABC America/New_York']);
  expect(books).toEqual(RECORDS.map(({ timeNs, bids, asks }) => ({ timeNs, bids, asks })));
  expect(days).toEqual((await stored(csv(RECORDS, { symbol: 'ABC' }))).days);
  expect(days).toEqual([expect.stringContaining('2024-01-30')]);
});

it('leaves futures in UTC, and a stock in the zone that it is stored with', async () => {
  expect((await stored(csv([at('30T10:00', { publisher: 1 })]))).stocks).toEqual(['ABC UTC']);
  expect((await stored(csv(RECORDS), { storedZones: new Map([['ABC', 'UTC']]) })).stocks).toEqual(['ABC UTC']);
});

it.each([
  ['two venues', csv([at('30T10:00'), at('30T10:01', { publisher: 43 })]), /line 3: .*publishers 2 and 43/],
  ['two nameless instruments', csv([at('30T10:00'), at('30T10:01', { instrument: 9 })]), /38 and 9, but no symbols/],
  ['an unmapped instrument', dbnFile(3, MAPPINGS.slice(0, 1), records), /no symbol for instrument 41 on 2024-01-31/],
  ['a negative price', dbnFile(3, [], [dbnRecord(at('30T10:00', { bids: [[-1, 1]] }))]), /price -1 is negative/],
  ['a later version', dbnFile(4, MAPPINGS, records), /DBN version 4/],
  ['another schema', dbnFile(3, MAPPINGS, []), /no MBP-10 record/],
  ['a file that is cut off', dbnFile(3, [], records).subarray(0, -1), /byte 864: The file ends in the middle/],
  ['damaged metadata', dbnFile(3, MAPPINGS, records).fill(255, 112, 116), /metadata is damaged/],
  ['a record of no length', dbnFile(3, [], [Buffer.alloc(16)]), /record is damaged/],
])('refuses %s', async (_, content, message) => {
  expect(await refusal(content)).toMatch(message);
});
