import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { zipOf } from './archives.fixture.js';
import { bookAt, fileOf, HEADER, read, refusal } from './read-books.fixture.js';

const ROW = '2024-01-02 10:00:00,10.01,100,10,200';
const CLEAN = bookAt('2024-01-02 10:00:00');
const GBK = { 卖: 'c2f4', 买: 'c2f2', 一: 'd2bb', 价: 'bcdb', 量: 'c1bf', 银: 'd2f8', 行: 'd0d0' };
const inGbk = (text: string) =>
  Buffer.concat([...text].map((each) => (each in GBK ? Buffer.from(GBK[each as '一'], 'hex') : Buffer.from(each))));
const digestOf = async (...given: Parameters<typeof read>) => (await read(...given)).days[0].digest;
const CHINESE = inGbk(`Title\ntime,卖一价,卖一量,买一价,买一量\n${ROW}`);

it('reads the named encoding, in plain, gzipped and zipped files, a byte at a time', async () => {
  for (const bytes of [CHINESE, gzipSync(CHINESE), await zipOf({ 'abc.csv': CHINESE })]) {
    expect(await digestOf([fileOf(bytes, 'abc.csv', 1)], { encoding: 'GB2312' })).toBe(await digestOf(CLEAN));
  }
});

it('reads UTF-16 with no mark when told, and believes a mark over the option', async () => {
  expect(await digestOf(Buffer.from(CLEAN, 'utf16le'), { encoding: 'utf-16le' })).toBe(await digestOf(CLEAN));
  expect((await read(`\uFEFFsymbol,${HEADER}\n银行,${ROW}`, { encoding: 'big5' })).stocks[0].symbol).toBe('银行');
});

it.each([
  ['a header', CHINESE, 2],
  ['one name in a header', inGbk(`银行,${HEADER}\nA,${ROW}\nB,${ROW}`), 1],
  ['a header above rows that could be LOBSTER books', inGbk('卖一价,卖一量,买一价,买一量\n11,1,10,1'), 1],
  ['a symbol', inGbk(`symbol,${HEADER}\n银行,${ROW}`), 2],
  ["a broker's name", inGbk('broker_id,name\n18,银行'), 2],
  ['a sector', inGbk('symbol,sector\n700.HK,银行'), 2],
])('asks for the encoding of %s', async (_, bytes, line) => {
  expect(await refusal(bytes)).toMatch(new RegExp(`^abc.csv, line ${line}.*UTF-8.*--encoding`));
});

it('stores names in the named encoding', async () => {
  const { lists } = await read(inGbk('broker_id,name\n18,银行'), { encoding: 'gbk' });
  expect(lists[0].brokerNames.get(18)).toBe('银行');
});

it('passes over bytes that are not UTF-8 in a title and in an unread column', async () => {
  const text = `Carnet d'ordres, Société Générale, Paris\n${HEADER},note\n${ROW},réservé`;
  expect(await digestOf(Buffer.from(text, 'latin1'))).toBe(await digestOf(CLEAN));
});

it("passes over such bytes in a list's unread column, though its rows have no number", async () => {
  const { lists } = await read(Buffer.from('symbol,company,sector\nGLE,Société Générale,Banks', 'latin1'));
  expect(lists[0].sectors.get('GLE')).toBe('Banks');
});

it('refuses an unknown encoding', async () => {
  expect(await refusal(CLEAN, { encoding: 'ansi' })).toMatch(/--encoding "ansi" is unknown.*gbk/);
});
