import { expect, it } from 'vitest';
import { fileOf, read, refusal } from '../importing/read-books.fixture.js';

async function listed(content: string | Uint8Array) {
  const [{ brokerNames, sectors }] = (await read(content)).lists;
  return Object.fromEntries([...brokerNames, ...sectors]);
}

it.each([
  'broker_code,participant_id,participant_name\n0018,B01,甲證券\n26,B02,Other Ltd\n27,B03,',
  'Broker;Broker ID\n甲證券;18,0\nOther  Ltd;26\n甲證券;18',
])('reads the broker list %j', async (content) => {
  expect(await listed(content)).toEqual({ 18: '甲證券', 26: 'Other Ltd' });
});

it('reads several numbers in a cell, in UTF-16 with a legend below', async () => {
  const text =
    '\uFEFF"Participant Name"\t"Broker No."\n"One"\t"0018, 0026,1000"\n"None"\t""\n"Two"\t"5,336"\n* Not trading\n';
  expect(await listed(Buffer.from(text, 'utf16le'))).toEqual({ 18: 'One', 26: 'One', 1000: 'One', 5336: 'Two' });
});

it('reads sectors under one spelling of each code and sector, and skips blank ones', async () => {
  const rows = ['0005.HK,x,Banks', 'hk.00011,x,BANKS', '700 HK Equity,x,', '5.HK,y,banks', 'aapl,x,Tech', '1.HK,x,N/A'];
  expect(await listed(['Ticker,industry,Sector', ...rows].join('\n'))).toEqual({
    '00005.HK': 'Banks',
    '00011.HK': 'Banks',
    AAPL: 'Tech',
  });
});

it.each([
  ['a stock in two sectors', 'code,sector\n5.HK,Banks\n0005.HK,Energy', /line 3: 00005.HK .*"Banks" and "Energy"/],
  [
    'a broker with two names',
    [fileOf('broker,name\n7,One'), fileOf('broker,name\n7,Two')],
    /Broker 7 .*"One" and "Two"/,
  ],
  ['a name in another encoding', Buffer.from('broker,name\n7,Société', 'latin1'), /line 2: .*not UTF-8/],
  ['a bad number', 'broker,name\n"7, x",One', /line 2: "x" is not a broker number/],
  ['a row that is cut off', 'broker,name\n7,One\n8', /line 3: The header has 2 cells/],
  ['a sector with no stock', 'code,sector\n,Banks', /line 2: The row has a sector, but no symbol/],
  ['a list with no sectors', 'code,sector\n5.HK,', /No row of this list has a sector/],
  ['a book with a sector and no prices', 'code,sector,time,last\n5.HK,Banks,2024-01-02 10:00,1', /No order book/],
])('refuses %s', async (_, content, message) => {
  expect(await refusal(content)).toMatch(message);
});
