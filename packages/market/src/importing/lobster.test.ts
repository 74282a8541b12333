import { describe, expect, it } from 'vitest';
import { parseLobsterName } from './lobster-name.js';
import { bookAt, fileOf, read, refusal } from './read-books.fixture.js';

const MESSAGES = `34200.5,1,11,1200,101000,1
34200.500000001,1,12,300,101100,-1
34201.088778456004,5,0,7,101050,-1
34201.08877845699,1,13,50,100900,1
34202.01953125,2,11,200,101000,1
34203,7,0,0,-1,-1
34204,7,0,0,0,-1
34205,7,0,0,1,-1
34205,6,-1,900,101000,-1
34206,4,12,300,101100,-1
34207,3,13,50,100900,1
`;
const NO_LEVEL = '9999999999,0,-9999999999,0';
const BOOKS = `9999999999,0,101000,1200,${NO_LEVEL}
${`101100,300,101000,1200,${NO_LEVEL}\n`.repeat(2)}101100,300,101000,1200,9999999999,0,100900,50
${'101100,300,101000,1000,9999999999,0,100900,50\n'.repeat(5)}9999999999,0,101000,1000,9999999999,0,100900,50
9999999999,0,101000,1000,${NO_LEVEL}
`;

function pair({ messages = MESSAGES, books = BOOKS, name = 'BRK.B_2024-01-31_34200000_57600000_#_2.csv' } = {}) {
  return [fileOf(messages, name.replace('#', 'message')), fileOf(books, name.replace('#', 'orderbook'))];
}

const eachRow = (text: string, change: (row: string, at: number) => string) =>
  text.trim().split('\n').map(change).join('\n');
const digests = async (...args: Parameters<typeof read>) => (await read(...args)).days.map(({ digest }) => digest);

describe('a pair', () => {
  it('keeps exact times, every type of event and empty levels', async () => {
    const { blocks, eventBlocks, timesNs, stocks, days } = await read(pair());
    expect(stocks).toMatchObject([
      { symbol: 'BRK.B', zone: 'America/New_York', zoneSource: 'format', inferredTick: '0.01' },
    ]);
    expect(days).toMatchObject([
      { stream: 'books', day: '2024-01-31', ticks: 11, unusableTicks: 3, levels: 2 },
      { stream: 'events', day: '2024-01-31', ticks: 11 },
    ]);
    const openNs = BigInt(Date.parse('2024-01-31T14:30Z')) * 1_000_000n;
    expect(timesNs.slice(0, 5).map((time) => Number(time - openNs))).toEqual([
      500_000_000, 500_000_001, 1_088_778_456, 1_088_778_457, 2_019_531_250,
    ]);
    const [{ kinds, sides, orderIds, prices, sizes, brokers, priceDecimals }] = eventBlocks;
    expect([kinds, sides, orderIds, prices, sizes, brokers].map((column) => column.join(' '))).toEqual([
      '1 1 5 1 2 7 7 7 6 4 3',
      '0 1 1 0 0 1 1 1 1 1 0',
      '11 12 0 13 11 0 0 0 0 12 13',
      '101000 101100 101050 100900 101000 0 0 0 101000 101100 100900',
      '1200 300 7 50 200 0 1 2 900 300 50',
      '0 0 0 0 0 0 0 0 0 0 0',
    ]);
    expect([priceDecimals, blocks[0].priceDecimals]).toEqual([4, 2]);
    expect([...blocks[0].askPrices.subarray(0, 4), ...blocks[0].bidPrices.subarray(6, 8)]).toEqual([
      0, 0, 1011, 0, 1010, 1009,
    ]);
  });

  it.each([
    ['a seventh column', { messages: eachRow(MESSAGES, (row, at) => `${row},${at % 2 ? 'UBSS' : 'null'}`) }],
    ['a header', { messages: `Time,Type,OrderId,Size,Price,Direction\n${MESSAGES}` }],
    ['a title and unknown names', { messages: `Orders, January\n\nV1,V2,V3,V4,V5,V6\n${MESSAGES}` }],
    [
      'columns in another order',
      {
        messages: `direction,price,size,order id,type,time\n${eachRow(MESSAGES, (row) => row.split(',').reverse().join())}`,
      },
    ],
    ['semicolons and decimal commas', { messages: MESSAGES.replaceAll(',', ';').replaceAll('.', ',') }],
    [
      'the numbers that pandas gives columns',
      { messages: `0,1,2,3,4,5\n${MESSAGES}`, books: `0,1,2,3,4,5,6,7\n${BOOKS}` },
    ],
    [
      'row numbers',
      { messages: eachRow(MESSAGES, (row, at) => `${at},${row}`), books: eachRow(BOOKS, (row, at) => `${at},${row}`) },
    ],
    ["pandas' default layout", { messages: `,0,1,2,3,4,5\n${eachRow(MESSAGES, (row, at) => `${at},${row}`)}` }],
    [
      'row numbers and a header',
      { books: `,ap1,av1,bp1,bv1,ap2,av2,bp2,bv2\n${eachRow(BOOKS, (row, at) => `${at},${row}`)}` },
    ],
    ['blanks for dummy levels', { books: BOOKS.replace(/-?9999999999,0/g, ',') }],
    ['rounded dummy prices', { books: BOOKS.replaceAll('9999999999', '1E+10') }],
  ])('reads the same with %s', async (_, content) => {
    expect(await digests(pair(content))).toEqual(await digests(pair()));
  });

  it.each([
    [{ messages: MESSAGES.replace(',1,11,', ',9,11,') }, /message_2.csv, line 1, column "type": "9" is not a type/],
    [{ messages: MESSAGES.replace('101100,-1', '101100,0') }, /line 2, column "direction"/],
    [{ messages: MESSAGES.replace('34204,', '34202,') }, /line 7.*goes back in time from 34203/],
    [{ messages: MESSAGES.replace('34207,', '86400,') }, /line 11.*seconds after midnight/],
    [{ messages: MESSAGES.replace('7,0,0,1,', '7,0,0,2,') }, /line 8.*not the code of a halt/],
    [{ books: BOOKS.replaceAll('101000', '10.1') }, /orderbook_2.csv, line 1, column "bid_price_1".*12.34 as 123400/],
    [{ books: `${BOOKS}101100,3` }, /line 12: The first row has 8 cells, but this row has 2/],
    [{ books: BOOKS.replace('9999999999,0', 'n/a,5') }, /line 1.*a size, but no price/],
    [{ books: BOOKS + BOOKS }, /has 11 rows, but .*orderbook_2.csv has 22/],
    [{ messages: MESSAGES + '34208,5,0,1,101000,1\n'.repeat(5000) }, /has 5,011 rows, but .* has 11/],
    [{ books: BOOKS.trim().split('\n').reverse().join('\n') }, /do not belong together: \d of 5 orders/],
  ])('names the cause of fault %#', async (content, message) => {
    expect(await refusal(pair(content))).toMatch(message);
  });
});

describe('pairing', () => {
  const other = (name: string) => pair({ name });

  it('matches days and tickers in any order, beside other books', async () => {
    const [[m1, b1], [m2, b2], [m3, b3]] = ['A_2024-02-01', 'A_2024-01-31', 'BOOK_2024-01-31'].map((start) =>
      other(`${start}_34200000_57600000_#_2.csv.gz`),
    );
    const { days } = await read([b3, m1, fileOf(bookAt('2024-02-02 10:00'), 'a.csv'), m2, b1, m3, b2]);
    expect(days.map(({ symbol, stream, day }) => `${symbol} ${stream} ${day.slice(5)}`)).toEqual([
      ...['A books 01-31', 'A books 02-01', 'A books 02-02', 'A events 01-31', 'A events 02-01'],
      ...['BOOK books 01-31', 'BOOK events 01-31'],
    ]);
  });

  it('takes what renamed files lack from the options', async () => {
    const renamed = [fileOf(BOOKS, 'one.csv'), fileOf(MESSAGES, 'two.csv')];
    expect(await refusal(renamed)).toMatch(/two.csv: .*no date.*--date/);
    expect(await refusal(renamed, { date: '2024-01-31' })).toMatch(/no ticker.*--symbol/);
    expect(await refusal(renamed, { date: '01/02/2024' })).toMatch(/is not a date/);
    expect(await digests(renamed, { date: '2024-01-31', symbol: 'X' })).toEqual(await digests(pair()));
  });

  it.each([
    [
      'AMZN_2012-06-21_34200000_57600000_message_10 (1).csv',
      { ticker: 'AMZN', date: '2012-06-21', startMs: 34200000, depth: 10 },
    ],
    ['A_orderbook_10.csv.gz', { ticker: 'A', date: undefined, depth: 10 }],
    ['msft-messages-20120621.csv', { ticker: 'MSFT', date: '2012-06-21', depth: undefined }],
    ['orderbook_2012-06-21.csv', { ticker: undefined, date: '2012-06-21', depth: undefined }],
  ])('reads the name %s', (name, expected) => {
    expect(parseLobsterName(name)).toMatchObject(expected);
  });

  const [messages, books] = pair();
  it.each([
    [[messages], {}, /message_2.csv: .*their book file is missing/],
    [[books, ...other('A_2024-01-31_#.csv')], {}, /BRK.B.*orderbook_2.csv: .*their message file is missing/],
    [[messages, other('BRK.B_2024-02-01_#_2.csv')[1]], {}, /names give different dates/],
    [[...pair(), ...other('BRK.B_2024-01-31_34200000_57600000_#_10.csv')], {}, /two depths of one stock and day/],
    [[...other('A_#_one.csv'), ...other('A_#_two.csv')], {}, /do not tell them apart/],
    [[...pair(), ...other('A_2024-02-01_#.csv')], { symbol: 'X' }, /--symbol would merge/],
    [pair(), { date: '2024-02-01' }, /The name gives 2024-01-31, but --date/],
    [[fileOf(bookAt('2024-01-31 10:00'))], { date: '2024-02-01' }, /--date is for LOBSTER files/],
    [
      [
        ...other('A_2024-01-31_#.csv'),
        fileOf(`${bookAt().concat(',ap2,av2,bp2,bv2')}\n2024-01-31 11:00,2,1,1,1,,,,`, 'a.csv'),
      ],
      {},
      /both with and without order events/,
    ],
    [pair(), { storedZones: new Map([['BRK.B', 'UTC']]) }, /stored in the zone UTC, but .* America\/New_York/],
  ])('names the cause of fault %#', async (files, options, message) => {
    expect(await refusal(files, options)).toMatch(message);
  });
});
