import { expect, test } from 'vitest';
import { isNamedByFolders, stockOfPath } from './stock-of-path.js';

test.each([
  ['AAPL/2024-01-02.csv', 'AAPL'],
  ['all/AAPL/20240102.csv.gz', 'AAPL'],
  ['AAPL/2024/01/02.csv', 'AAPL'],
  ['AAPL/2024/2024-01/2024-01-02_0930.csv', 'AAPL'],
  ['AAPL/books/2024-01-02_depth.parquet', 'AAPL'],
  ['AAPL.zip/2024-01-02.csv', 'AAPL'],
  ['700.HK/queues.csv', '700.HK'],
  ['2024-01-02/BRK.B.csv', 'BRK.B'],
  ['mixed/AAPL_2024-01-02_order_book.csv', 'AAPL'],
  ['symbol=AAPL/date=2024-01-02/part-0.parquet', 'AAPL'],
  ['table/Ticker=AAPL/6f1b0c2d9e4a4b7f8a3c5d6e7f801234-0.parquet', 'AAPL'],
  ['symbol=AAPL/venue=XNAS/part-00000-c000.snappy.parquet', 'AAPL'],
  ['AAPL/year=2024/month=1/day=2/data_0.parquet', 'AAPL'],
  ['symbol=BRK%2FB/0.parquet', 'BRK/B'],
  ['AAPL/raw/2024-01-02.csv', 'AAPL'],
  ['AAPL/day3.csv', 'AAPL'],
  ['nyse/lob.csv', 'lob'],
  ['nyse/LOB/2024-01-02.csv', 'LOB'],
  ['AAPL_2024-01-02.csv', 'AAPL'],
  ['hk/2018.csv', '2018'],
  ['2024-01-02/2024.csv', '2024'],
  ['2018/2024-01-02.csv', '2018'],
  ['nyse/FACEBOOK.csv', 'FACEBOOK'],
  ['data/book.csv', 'book'],
  ['2024-01/2024-01-02.csv', ''],
])('%s names the stock "%s"', (path, stock) => {
  expect(stockOfPath(path)).toBe(stock);
});

test('folders are needed only where nothing in a name could be a stock', () => {
  const needing = ['2024-01-02.csv', '20240102_book.csv.gz', 'A/2024/01/02.csv', 'symbol=A/x.parquet'];
  expect([...needing, 'A_2024-01-02.csv', 'book.csv', 'hk/11.csv'].filter(isNamedByFolders)).toEqual(needing);
});
