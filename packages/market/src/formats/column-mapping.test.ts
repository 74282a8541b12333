import { expect, it } from 'vitest';
import { fileOf, HEADER, read, refusal } from '../importing/read-books.fixture.js';
import { openFiles } from '../importing/open-files.js';
import { parquetOf } from '../tables/parquet.fixture.js';
import { ColumnMapping, columnRoles } from './column-mapping.js';

const [TIME, OTHER_TIME] = ['2024-01-02 10:00:00', '2024-01-02 11:00:00'];
const CLEAN = `${HEADER}\n${TIME},11,100,10,200`;
const ODD = `When,W,X,Y,Z\n${TIME},11,100,10,200`;
const ODD_COLUMNS = { ' when ': 'time', w: 'ask_price_1', x: 'Ask_Size_1', y: 'bid_price_1', z: 'bid_size_1' };

it.each<[string, string, Record<string, string>]>([
  ['unknown names', ODD, ODD_COLUMNS],
  ['a header that comes again', `${ODD}\nWhen,W,X,Y,Z`, ODD_COLUMNS],
  ['a time that another column had', `${HEADER},at\n${OTHER_TIME},11,100,10,200,${TIME}`, { at: 'time' }],
  [
    'a time that two columns outrank',
    `ts_recv,timestamp,at,w,ask_size,bid,bid_size\n1,2,${TIME},11,100,10,200`,
    { at: 'time', w: 'ask_price' },
  ],
  ['a time beside one in UTC', `at,time_utc,ask,ask_size,bid,bid_size\n${TIME},1,11,100,10,200`, { at: 'time' }],
  [
    'a time that says it is in UTC',
    `sent_utc,ask,ask_size,bid,bid_size\n2024-01-02 02:00:00,11,100,10,200`,
    { sent_utc: 'time' },
  ],
  ['an ignored time', `ts_recv,${HEADER}\n${OTHER_TIME},${TIME},11,100,10,200`, { ts_recv: 'ignore' }],
  ['an ignored symbol', `code,${HEADER}\nX,${TIME},11,100,10,200`, { CODE: 'ignore' }],
  [
    'swapped sides',
    `time,ask,ask_size,bid,bid_size\n${TIME},10,100,11,200`,
    { ask: 'bid_price_1', bid: 'ask_price_1' },
  ],
  ['levels from 0', `time,w,as0,bp0,bs0\n${TIME},11,100,10,200`, { w: 'ask_price_1' }],
  ['a doubled level', `time,ap1,AskPrice1,as1,bp1,bs1\n${TIME},12,11,100,10,200`, { AskPrice1: 'ask_price_1' }],
  ['one row a level', `time,a,b,c\n${TIME},ask,11,100\n${TIME},bid,10,200`, { a: 'side', b: 'price', c: 'size' }],
])('maps %s', async (_, content, columns) => {
  const zone = '+08:00';
  expect((await read(content, { columns, zone })).days).toEqual((await read(CLEAN, { zone })).days);
});

it('maps Parquet', async () => {
  const bytes = await parquetOf('FROM given', { csv: ODD });
  expect((await read(bytes, { columns: ODD_COLUMNS })).days).toEqual((await read(CLEAN)).days);
});

it("gives each column's role under the file's own name, from those that can be chosen", async () => {
  const queues = `time,Note,bid_broker_id,Who,bid_pos,ask_pos\n${TIME},x,1,2,1,1`;
  const options = { storedZones: new Map(), columns: { ...ODD_COLUMNS, who: 'ask_broker_id' } };
  const sources = await openFiles([fileOf(ODD), fileOf(queues)], options);
  const columns = sources.flatMap((source) => ('columns' in source && source.columns) || []);
  expect(columns.map(({ name, role }) => `${name}=${role}`).join(' ')).toBe(
    'When=time W=ask_price_1 X=ask_size_1 Y=bid_price_1 Z=bid_size_1 time=time Note=undefined ' +
      'bid_broker_id=bid_broker_id Who=ask_broker_id bid_pos=bid_position ask_pos=ask_position',
  );
  expect(columnRoles(1)).toEqual(expect.arrayContaining(columns.flatMap(({ role }) => role ?? [])));
});

it.each<[Record<string, string>, RegExp]>([
  [{ w: 'ask_prize_1' }, /"w" is mapped to "ask_prize_1", which is not a role. Choose from ignore, time/],
  [{ w: 'ask_price_0' }, /not a role/],
  [{ ...ODD_COLUMNS, W: 'time' }, /"W" is mapped to two roles/],
  [{ ...ODD_COLUMNS, x: 'ask_price_1' }, /line 1: The columns "W" and "X" are both mapped to ask_price_1/],
  [{ ...ODD_COLUMNS, z: 'ignore' }, /no column for the bid size of level 1/],
  [{ ...ODD_COLUMNS, ' when ': 'bid_size_1', z: 'time' }, /line 2, column "Z": "200" is not a date/],
])('refuses %j', async (columns, message) => {
  expect(await refusal(ODD, { columns })).toMatch(message);
});

it('refuses a name that no file has', () => {
  const mapping = new ColumnMapping({ When: 'time' });
  expect(() => mapping.checkNames(['when '])).not.toThrow();
  expect(() => mapping.checkNames(['time'])).toThrow(/"When", which no file has/);
});
