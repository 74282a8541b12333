import { expect, it } from 'vitest';
import { bookAt, HEADER, read } from '../importing/read-books.fixture.js';
import { usableTicks } from './usable.js';

it('needs a best bid below a best ask', async () => {
  const rows = ['2,1,1,1', '1,1,1,1', '1,1,2,1', '0,0,1,1', '2,1,0,0', '3,1,1,1'].map(
    (row) => `2024-01-02 03:00,${row}`,
  );
  const { blocks } = await read([HEADER, ...rows].join('\n'));
  expect([...usableTicks(blocks[0], 'ABC')]).toEqual([0, 5]);
});

it('needs continuous trading in Hong Kong', async () => {
  const clocks = [
    '09:29:59.999999999',
    '09:30',
    '11:59:59.999999999',
    '12:00',
    '12:59:59',
    '13:00',
    '15:59:59',
    '16:00',
  ];
  const { blocks } = await read(bookAt(...clocks.map((clock) => `2024-01-02 ${clock}`)), { symbol: '700.HK' });
  expect([...usableTicks(blocks[0], '00700.HK')]).toEqual([1, 2, 5, 6]);
});

it("keeps Hong Kong's hours for a stock whose days are in another zone", async () => {
  const book = bookAt('2024-01-02 20:00', '2024-01-02 21:00');
  const { blocks } = await read(book, { symbol: '700.HK', zone: 'America/New_York' });
  expect([...usableTicks(blocks[0], '00700.HK')]).toEqual([1]);
});
