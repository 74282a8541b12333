import { expect, test } from 'vitest';
import { bookAt, fileOf, read, refusal } from '../importing/read-books.fixture.js';

const RECORD = JSON.stringify({ time: 1, ask_price_1: 10.01, ask_size_1: 1, bid_price_1: 10, bid_size_1: 2, id: 1 });

test.each([`${RECORD}\n${RECORD}\n`, `[${RECORD},${RECORD}]`])(
  'JSON records are not taken for a table: %s',
  async (text) => {
    expect(await refusal([fileOf(text, 'abc.json')])).toContain("Expected JSON to be Futu's or LongPort's");
  },
);

test('a line of JSON above a header is a title', async () => {
  const book = bookAt('2024-01-02 10:00:00');
  expect((await read(`{"venue":"XNAS"}\n${book}`)).days).toEqual((await read(book)).days);
});

test("pandas' numbered columns are a header where a mapping names them", async () => {
  const columns = { 0: 'time', 1: 'ask_price_1', 2: 'ask_size_1', 3: 'bid_price_1', 4: 'bid_size_1' };
  const book = bookAt('2024-01-02 10:00:00');
  expect((await read(book.replace(/.*/, '0,1,2,3,4'), { columns })).days).toEqual((await read(book)).days);
});
