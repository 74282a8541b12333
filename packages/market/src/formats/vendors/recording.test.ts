import { describe, expect, it } from 'vitest';
import { bookAt, fileOf, refusal } from '../../importing/read-books.fixture.js';
import { stored } from '../stored.fixture.js';

const clock = (second: number) => `2024-01-31 10:00:0${second}`;
const lines = (...messages: object[]) => messages.map((message) => JSON.stringify(message)).join('\n');
const timed = (...messages: object[]) => lines(...messages.map((message, at) => ({ time: clock(at), ...message })));
const secondsOf = (books: { timeNs: bigint }[]) => books.map(({ timeNs }) => Number((timeNs / 10n ** 9n) % 60n));

describe('Futu', () => {
  const book = { code: 'HK.00700', Bid: [[10, 100, 1, {}]], Ask: [[10.1, 200, 1, {}]] };
  const served = (bid: string, ask: string) => ({ ...book, svr_recv_time_bid: bid, svr_recv_time_ask: ask });

  it("goes by the later of the server's times, and skips a cached book that has none", async () => {
    const { books } = await stored(lines(served('', ''), served(clock(1), ''), served(clock(1), clock(2))));
    expect(secondsOf(books)).toEqual([1, 2]);
  });

  it("reads Python's spelling, and leaves what is in strings alone", async () => {
    const line = `{'code': 'US.AAPL', 'name': "It's (None)", 'x': None, 'time': '${clock(0)}', 'Bid': [(2.9200000762939453, 5, 1, {77: 5})], 'Ask': []}`;
    expect(await stored(line)).toMatchObject({
      stocks: ['US.AAPL America/New_York'],
      books: [{ bids: [[2.92, 5]], asks: [] }],
    });
  });

  it('takes the time from a column that is mapped to it', async () => {
    const { books } = await stored(`when,code,bid,ask\n${clock(4)},A,"[[1, 1]]",[]`, { columns: { when: 'time' } });
    expect(secondsOf(books)).toEqual([4]);
  });

  it('keeps a deep book, and passes over other messages', async () => {
    const Bid = Array.from({ length: 40 }, (_, at) => [100 - at, 1]);
    const { books } = await stored(timed({ code: 'HK.00700', last_price: 1, bid: 9 }, book, { ...book, Bid }));
    expect(books.map(({ bids }) => bids.length)).toEqual([1, 40]);
  });

  it('finds queues that come after many books', async () => {
    const queue = { code: 'HK.00700', bid: [{ bid_broker_id: 7, bid_broker_pos: 0 }], ask: [] };
    const messages = [...Array<object>(1000).fill(book), queue].map((message) => ({ time: clock(0), ...message }));
    expect((await stored(lines(...messages))).queues).toEqual(['bid 1:7', 'ask']);
  });

  it.each([
    ['no time', lines(book), /line 1: This recording has no time/],
    ['only blank times', lines(served('', '')), /This recording has no time/],
    ['a table with no time', 'code,bid,ask\nHK.00700,"[[10, 1]]",[]', /This recording has no time/],
    ['a line that is cut off', timed(book, book).slice(0, -3), /line 2: .* is not whole JSON/],
    ['deep nesting', `${timed(book)}\n${'['.repeat(100_000)}`, /line 2: .* is not whole JSON/],
    [
      'text among JSON',
      `time,code,bid,ask\n${clock(0)},A,oops,[]\n${clock(1)},A,"[[1, 1]]",[]`,
      /both JSON and "oops"/,
    ],
    ['one JSON array', JSON.stringify([book], null, 1), /one whole message a line/],
    ['a missing side', timed({ ...book, Ask: undefined }), /no list of its asks/],
    ['a negative size', timed({ ...book, Ask: [[1, -1]] }), /"-1" is not a price or a size/],
    ['levels from the worst', timed({ ...book, Bid: [[9, 1], [10, 1]] }), /bid prices rise/], // prettier-ignore
  ])('refuses %s', async (_, content, message) => {
    expect(await refusal(content)).toMatch(message);
  });
});

describe('LongPort', () => {
  const level = (position: number, price: string | null, volume = 1) => ({ position, price, volume });
  const whole = { symbol: '700.HK', bid: [level(1, '10'), level(2, '9')], ask: [level(1, '11')] };
  const brokers = (...positions: [number, number[]][]) => ({
    symbol: '700.HK',
    bid_brokers: positions.map(([position, broker_ids]) => ({ position, broker_ids })),
  });
  const pricesOf = async (content: string) =>
    (await stored(content)).books.map(({ bids, asks }) => [...bids, ...asks].map(([price]) => price).join(' '));

  it('lets whole messages replace each other', async () => {
    expect(await pricesOf(timed(whole, { ...whole, bid: [level(1, '9')] }))).toEqual(['10 9 11', '9 11']);
    const { queues } = await stored(timed(whole, brokers([1, [7]], [2, [8]]), brokers([1, [9]])));
    expect(queues).toEqual(['bid 1:7 2:8', 'ask', 'bid 1:9', 'ask']);
  });

  it('merges pushes that hold only the positions that changed, once the best is known', async () => {
    const push = (...bid: object[]) => ({ symbol: '700.HK', bid, ask: [] });
    const content = timed(push(level(2, '8')), whole, push(level(1, '10.5')), push(level(2, null, 0)));
    expect(await pricesOf(content)).toEqual(['10 9 11', '10.5 9 11', '10.5 11']);
    const { queues } = await stored(timed(whole, brokers([1, [7]], [2, [8]]), brokers([1, [9]]), brokers([2, []])));
    expect(queues).toEqual(['bid 1:7 2:8', 'bid 1:9 2:8', 'bid 1:9']);
  });

  it('takes only the queues of a file that is given as queues', async () => {
    const given = (content: string) => [
      fileOf(bookAt(clock(0)), '700.HK.csv'),
      { ...fileOf(content), kind: 'queues' as const },
    ];
    const { books, queues } = await stored(given(timed(whole, brokers([1, [7]]))));
    expect([books.length, queues]).toEqual([1, ['bid 1:7', 'ask']]);
    for (const count of [1, 1000]) {
      const books = lines(...Array<object>(count).fill({ time: clock(0), ...whole }));
      expect(await refusal(given(books))).toMatch(/holds order books. Give it without --queues/);
    }
  });

  it.each([
    ['no time', lines({ ...whole, sequence: 160808750000000 }), /This recording has no time/],
    ['changes alone', timed({ ...whole, bid: [level(3, '8')] }), /only changes/],
    ['a bad position', timed({ ...whole, bid: [level(0, '8')] }), /has no position from 1/],
    ['a bad broker', timed(whole, brokers([1, [10_000]])), /line 2: "10000" is not a broker number/],
  ])('refuses %s', async (_, content, message) => {
    expect(await refusal(content)).toMatch(message);
  });
});
