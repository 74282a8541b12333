import { describe, expect, it } from 'vitest';
import { BLOCK_TICKS, tickTimeNs } from '../book/block.js';
import { MAX_LATE_QUEUES } from '../importing/limits.js';
import { bookAt, fileOf, read, refusal } from '../importing/read-books.fixture.js';

const HEADER = 'time,side,position,broker';
const stored = { symbol: 'ABC', storedZones: new Map([['ABC', 'UTC']]) };
const START_MS = Date.UTC(2024, 0, 2, 10);

/** Each row starts with its second after 10:00. */
const csv = (rows: string[], header = HEADER) =>
  [header, ...rows.map((row) => row.replace(/^[\d.]+/, (s) => new Date(START_MS + 1000 * +s).toISOString()))].join(
    '\n',
  );

/** Each queue as "second side broker@position …". */
async function queuesOf(rows: string[], header?: string) {
  return (await read(csv(rows, header), stored)).queueBlocks.flatMap((block) => {
    let entry = 0;
    return Array.from(block.sides, (side, queue) => {
      const second = (Number(tickTimeNs(block, queue) / 1_000_000n) - START_MS) / 1000;
      const entries = Array.from(
        { length: block.lengths[queue] },
        () => `${block.brokers[entry]}@${block.positions[entry++]}`,
      );
      return [second, ['bid', 'ask'][side], ...entries].join(' ');
    });
  });
}

describe('where queues begin', () => {
  it.each([
    [
      'a new time or side',
      ['0,bid,1,7', '0,bid,2,8', '0,ask,1,9', '1,ask,1,7'],
      ['0 bid 7@1 8@2', '0 ask 9@1', '1 ask 7@1'],
    ],
    ['a position that falls', ['0,bid,1,7', '0,bid,2,8', '0,bid,1,9'], ['0 bid 7@1 8@2', '0 bid 9@1']],
    ['a side that comes back', ['0,bid,1,7', '0,ask,1,8', '0,bid,1,9'], ['0 bid 7@1', '0 ask 8@1', '0 bid 9@1']],
    [
      'sides sorted by position',
      ['0,bid,1,7', '0,ask,1,8', '0,bid,2,9', '0,ask,2,6'],
      ['0 bid 7@1 9@2', '0 ask 8@1 6@2'],
    ],
    ['positions from 0', ['0,bid,0,7', '0,bid,0,7', '0,bid,1,8'], ['0 bid 7@1 7@1 8@2']],
    ['a missing position', ['0,bid,,7', '0,bid,0,8', '0,bid,１,9'], ['0 bid 7@0 8@1 9@2']],
    ['an empty queue', ['0,bid,1,7', '0,bid,,', '1,ask,,NaN'], ['0 bid 7@1', '0 bid', '1 ask']],
    ['an empty level', ['0,bid,1,7', '0,bid,2,', '0,bid,3,8'], ['0 bid 7@1 8@3']],
    ['stamps of the sides out of order', ['0.2,bid,1,7', '0.1,ask,1,8'], ['0.1 ask 8@1', '0.2 bid 7@1']],
  ])('%s', async (_, rows, queues) => {
    expect(await queuesOf(rows)).toEqual(queues);
  });

  it('stores no position where the file has none', async () => {
    expect(await queuesOf(['0,B,7', '0,buy,8', '0, Offer ,9'], 'Time,Side,Broker No.')).toEqual([
      '0 bid 7@0 8@0',
      '0 ask 9@0',
    ]);
  });

  it.each([
    ['side by side', ['0,7,1,9,1', '0,8,1,,', '0,6,2,,']],
    ['one below the other', ['0,7.0,1.0,,', '0,8.0,1.0,,', '0,6.0,2.0,,', '0,,,9.0,1.0']],
  ])('reads a column for each side, %s', async (_, rows) => {
    const header = 'time,bid_broker_id,bid_broker_pos,ask_broker_id,ask_broker_pos';
    expect(await queuesOf(rows, header)).toEqual(['0 bid 7@1 8@1 6@2', '0 ask 9@1']);
  });

  it('keeps a queue whole while rows of other stocks come between', async () => {
    const rows = ['0,bid,1,7,a', '0,bid,1,8,B', '0,bid,1,9,A'];
    const storedZones = new Map(['A', 'B'].map((symbol) => [symbol, 'UTC']));
    const { days } = await read(csv(rows, `${HEADER},code`), { storedZones });
    expect(days).toMatchObject([
      { symbol: 'A', ticks: 1, brokers: [7, 9] },
      { symbol: 'B', brokers: [8] },
    ]);
  });
});

it.each(['18', '0018', ' 18', '18.0', '"18,0"', '="0018"', '1.8E+01'])('reads the broker %s', async (cell) => {
  expect(await queuesOf([`0,bid,1,${cell}`])).toEqual(['0 bid 18@1']);
});

it('sorts late queues across the ends of blocks, to the digest of a sorted file', async () => {
  const seconds = [...Array(BLOCK_TICKS).keys()];
  const [bid, ask] = [(s: number) => `${s}.5,bid,1,${s}`, (s: number) => `${s},ask,1,${s + 1}`];
  const sorted = await read(csv(seconds.flatMap((s) => [ask(s), bid(s)])), stored);
  const late = await read(
    csv([...seconds, BLOCK_TICKS].flatMap((s) => [s < BLOCK_TICKS ? bid(s) : '', s ? ask(s - 1) : ''])),
    stored,
  );
  expect(sorted.queueBlocks).toHaveLength(2);
  expect(late.queueBlocks).toEqual(sorted.queueBlocks);
  expect(late.days).toEqual(sorted.days);
  const digest = async (row: string) => (await read(csv([row]), stored)).days[0].digest;
  const digests = await Promise.all(['0,bid,1,7', '1,bid,1,7', '0,ask,1,7', '0,bid,2,7', '0,bid,1,8'].map(digest));
  expect(new Set(digests).size).toBe(5);
});

const times = (count: number, row: (index: number) => string | string[]) => [...Array(count).keys()].flatMap(row);

it.each([
  ['a numeric side', csv(['0,1,1,7']), /line 2, column "side".*vendors differ/],
  ['an unknown side', csv(['0,both,1,7']), /"both" is not a side/],
  ['a broker above 9999', csv(['0,bid,1,10000']), /column "broker".*0 to 9999/],
  ['a fraction of a broker', csv(['0,bid,1,18.5']), /not a broker number/],
  ['a negative position', csv(['0,bid,-1,18']), /not a position/],
  ['no side column', csv(['0,7,Firm'], 'time,broker_id,name'), /line 1: .*no side column/],
  ['no time column', 'side,broker\nbid,7', /no time column/],
  ['one side alone', csv(['0,7'], 'time,bid_broker_id'), /ask_broker_id.*both sides/],
  ['a side that goes back in time', csv(['1,bid,1,7', '0,bid,1,7']), /line 3: ABC goes back in time/],
  [
    'a side far behind',
    csv([...times(BLOCK_TICKS + MAX_LATE_QUEUES, (s) => `${s},bid,1,7`), '0,ask,1,7']),
    /back in time/,
  ],
  ['an endless queue', csv(times(1001, () => '0,bid,1,7')), /line 1002: .*over 1,000 entries/],
  ['sides that alternate', csv(times(9, () => ['0,bid,1,7', '0,ask,1,8'])), /fragments/],
  ['the best price last', csv(times(9, (s) => [`${s},bid,2,7`, `${s},bid,1,8`])), /best price first/],
])('refuses %s', async (_, content, message) => {
  expect(await refusal(content, stored)).toMatch(message);
});

describe('the stock of queues', () => {
  const queues = fileOf(csv(['0,bid,1,7']), 'queues.csv');
  const books = (name: string) => fileOf(bookAt('2024-01-02 10:00:00'), name);

  it('is the one stock of the books, whichever file comes first', async () => {
    const { days, stocks } = await read([queues, books('700.HK.csv')]);
    expect(days).toMatchObject([{ stream: 'books' }, { stream: 'queues', symbol: '00700.HK' }]);
    expect(stocks).toMatchObject([{ zone: 'Asia/Hong_Kong' }]);
  });

  it('must be named among several, and must have books', async () => {
    expect(await refusal([queues, books('a.csv'), books('b.csv')])).toMatch(/queues\.csv.*--symbol/);
    expect(await refusal([queues], { symbol: 'NEW' })).toMatch(/NEW, which has no books/);
  });

  it('is not merged with another code by --symbol', async () => {
    const coded = [
      fileOf(csv(['0,10.01,1,10,1,700.HK'], 'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1,code')),
      fileOf(csv(['0,bid,1,7,5.HK'], `${HEADER},code`)),
    ];
    expect(await refusal(coded, { symbol: 'MINE' })).toMatch(/queues of 00005.HK and books of 00700.HK/);
    expect(await refusal([coded[1]], { symbol: '700.HK' })).toMatch(/queues of 00005.HK, but --symbol names 00700.HK/);
    const other = fileOf(csv(['1,61.01,1,61,1,5.HK'], 'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1,code'));
    expect(await refusal([coded[0], other], { symbol: 'MINE' })).toMatch(/books of 00005.HK and books of 00700.HK/);
  });

  it("is not another stock's, where the file's name is an exchange code", async () => {
    expect(await refusal([{ ...queues, name: '0005.HK.csv' }, books('9988.HK.csv')])).toMatch(
      /00005.HK, which has no books/,
    );
  });
});

it('says what a file holds that was given as queues', async () => {
  const given = (content: string) => refusal([{ ...fileOf(content), kind: 'queues' }]);
  expect(await given(bookAt('2024-01-02 10:00:00'))).toMatch(/holds order books.*without --queues/);
  expect(await given('x,y\n1,2')).toMatch(/No broker queues were found.*time, side, broker_id\)/);
});
