import { describe, expect, it } from 'vitest';
import { HEADER, read, refusal } from '../importing/read-books.fixture.js';

const TIME = '2024-01-02 10:00';
const TWO_LEVELS = `${HEADER},ask_price_2,ask_size_2,bid_price_2,bid_size_2`;
const book = (header: string, ...rows: string[]) => [header, ...rows.map((row) => `${TIME},${row}`)].join('\n');

async function firstBlock(content: string) {
  const [block] = (await read(content)).blocks;
  const { askPrices, askSizes, bidPrices, bidSizes } = block;
  return { ...block, columns: [askPrices, askSizes, bidPrices, bidSizes].map((column) => [...column]) };
}

describe('column names', () => {
  it.each([
    ['AskPrice#,AskVolume#,BidPrice#,BidVolume#', 1],
    ['ask_px_0#,ask_sz_0#,bid_px_0#,bid_sz_0#', 0],
    ['asks[#].price,asks[#].amount,bids[#].price,bids[#].amount', 0],
    ['ASK_#_PRICE,ASK_#_QTY,BID_#_PRICE,BID_#_QTY', 1],
    ['PRICE_ASK_#,VOLUME_ASK_#,PRICE_BID_#,VOLUME_BID_#', 0],
    ['Offer # (HKD),Offer Size #,Bid # (HKD),Bid Size #', 1],
    ['L#-AskPrice,L#-AskSize,L#-BidPrice,L#-BidSize', 1],
    ['ask#,asize#,bid#,bsize#', 1],
    ['ap#,av#,bp#,bv#', 1],
    ['卖#价,卖#量,买#价,买#量', 1],
  ])('reads %s, in any order', async (names, first) => {
    const header = ['Time', ...[first + 1, first].map((level) => names.replaceAll('#', String(level)))].join(',');
    const { columns } = await firstBlock(book(`${header},bid_ct_01,buy_volume`, '12,3,9,4,11,1,10,2,77,77'));
    expect(columns.flat()).toEqual([11, 12, 1, 3, 10, 9, 2, 4]);
  });

  it('reads a best level that has no number', async () => {
    const { columns } = await firstBlock(book('time,BestBid,BestBidVolume,BestAsk,BestAskVolume', '10,2,11,1'));
    expect(columns.flat()).toEqual([11, 1, 10, 2]);
  });

  it('prefers the time of receipt', async () => {
    const { days } = await read(book(HEADER.replace('time', 'timestamp,local_timestamp'), '2024-01-03 10:00,2,1,1,1'));
    expect(days[0].day).toBe('2024-01-03');
  });

  it.each([
    [TWO_LEVELS.replace(',bid_size_2', ''), /line 1: There is no column for the bid size of level 2/],
    [TWO_LEVELS.replaceAll('2', '3'), /ask price of level 2/],
    ['time,ask,bid', /ask size of level 1/],
    [`${HEADER},AskPrice1`, /Columns 2 \("ask_price_1"\) and 6 \("AskPrice1"\) name the same thing/],
    [`${HEADER},Time`, /Columns 1 \("time"\) and 6/],
    [HEADER.replace('time', 'when'), /no time column/],
    [`${HEADER},ask_price_1001`, /more than 1,000 levels/],
  ])('names what is wrong with %s', async (header, message) => {
    expect(await refusal(book(header, '1'))).toMatch(message);
  });
});

describe('values', () => {
  it('keeps the fewest decimals that the block needs', async () => {
    const block = await firstBlock(book(HEADER, '2.00,100.0,1.500,7', '2.25,1e3,2,7'));
    expect(block).toMatchObject({ priceDecimals: 2, sizeDecimals: 0 });
    expect(block.columns.flat()).toEqual([200, 225, 100, 1000, 150, 200, 7, 7]);
  });

  it.each([',', 'NA,NA', '0,0', '0,500', '5,0', '9999999999,0', '-9999999999,0', '9223372036854775807,0', 'inf,0'])(
    'stores "%s" as an empty level',
    async (level) => {
      const content = book(HEADER, `${level},1,7`);
      expect((await firstBlock(content)).columns.flat()).toEqual([0, 0, 1, 7]);
      expect((await read(content)).days[0].unusableTicks).toBe(1);
    },
  );

  it("scales Databento's whole billionths", async () => {
    const header = 'ts_recv,publisher_id,ask_px_00,ask_sz_00,bid_px_00,bid_sz_00';
    const fixed = await read(book(header, '2,50250000000,1,50000000000,2'));
    expect(fixed.days).toEqual((await read(book(header, '2,50.25,1,50,2'))).days);
  });

  it.each([
    ['-2,1,1,1', /line 2, column "ask_price_1": "-2" is negative/],
    ['2,1,1,-1', /column "bid_size_1": "-1" is negative/],
    ['2,,1,1', /column "ask_size_1": The level has a price, but its size is ""/],
    ['2,1e16,1,1', /"1e16" is too large/],
    ['1e999,1,1,1', /"1e999" is too large/],
    ['2,1e12,1,0.00001', /line 2: Sizes as large as 1000000000000 cannot be stored with steps as fine as 0.00001/],
  ])('refuses %s', async (row, message) => {
    expect(await refusal(book(HEADER, row))).toMatch(message);
  });
});

describe('the order of levels', () => {
  const sorted = '11,1,10,1,12,1,9,1';

  it('refuses levels that run towards the best, and swapped sides', async () => {
    expect(await refusal(book(TWO_LEVELS, '11,1,9,1,12,1,10,1'))).toMatch(/bid prices rise/);
    expect(await refusal(book(TWO_LEVELS, '10,1,11,1,9,1,12,1'))).toMatch(/ask prices fall/);
    expect(await refusal(book(HEADER, ...Array<string>(30).fill('10,1,11,1')))).toMatch(/bid is above the ask/);
  });

  it('keeps the odd unsorted or crossed book', async () => {
    const { days } = await read(book(TWO_LEVELS, '10,1,11,1,9,1,12,1', sorted, sorted));
    expect(days[0]).toMatchObject({ ticks: 3, unusableTicks: 1 });
  });
});
