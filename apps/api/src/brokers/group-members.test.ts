import 'reflect-metadata';
import { expect, test } from 'vitest';
import { Firms } from './firms.js';
import { readMembers } from './group-members.js';
import { resolveGroups } from './save-grouping.js';

const LIST = {
  'A.B. Alder Securities Co., Ltd.': [18, 26],
  'Birch & Sons Limited': [40, 41],
  'Birch Futures Ltd': [50],
  '白楊證券(香港)有限公司': [60, 61],
  '3 Cedars Ltd': [70],
};
const firms = new Firms(Object.entries(LIST).flatMap(([name, numbers]) => numbers.map((number) => ({ name, number }))));

test.each([
  ['26, 18;18\r\n\r\n0007 9.0\t1', [1, 7, 9, 18, 26]],
  ['\uFEFF[１８，２６、 "3"]', [3, 18, 26]],
  ['1-3, 7 – 8 10 to 11', [1, 2, 3, 7, 8, 10, 11]],
  ['broker\n1.8E+01\nNaN\nn/a\n26', [18, 26]],
  ['1,234,5', [1, 5, 234]],
  ['ab alder securities company limited', [18, 26]],
  ['5, A.B. Alder Securities Co., Ltd., BIRCH AND SONS LTD', [5, 18, 26, 40, 41]],
  ['"Birch Futures Ltd"\nalder\n3 cedars', [18, 26, 50, 70]],
  ['白楊證券（香港）有限公司', [60, 61]],
  ['白楊', [60, 61]],
  ['Broker No.\tFirm name\n18\tA.B. Alder Securities Co., Ltd.\n41,Birch & Sons Limited', [18, 41]],
  [',broker_id,name,orders\n0,18,"A.B. Alder Securities Co., Ltd.",7\n1,"40, 41",Renamed Ltd,9\n77', [18, 40, 41, 77]],
  ['Our retail clients, 2024\n\nName;Broker No.\nUnlisted;6,996\nBirch Futures;\n;', [50, 6996]],
  ['5\nFirm\tRank\nAlder\t1', [5, 18, 26]],
])('reads %j', (text, brokers) => expect(readMembers(text, firms)).toEqual(brokers));

test.each([
  ['Birch', /fits "Birch & Sons Limited" and "Birch Futures Ltd"/],
  ['Ald', /"Ald" is not a broker number, nor a firm/],
  ['10000', /from 0 to 9999/],
  ['9-3', /rising range/],
  ['-3', /not a broker number/],
  ['1.5', /not a broker number/],
  ['18\n1,234', /one broker or two/],
  ['6,996\tAlder', /one broker or two/],
  ['1\t18\tAlder', /Paste a table with its heading/],
])('refuses %j', (text, message) => expect(() => readMembers(text, firms)).toThrow(message));

test('says so where there is no list to find a firm in', () => {
  expect(() => readMembers('Alder', new Firms([]))).toThrow(/no list of brokers has been imported/);
});

test('a broker may be in only one group, and a group needs one', () => {
  const resolve = (members) => () =>
    resolveGroups(
      [
        { name: 'A', members: 'Alder' },
        { name: 'B', members },
      ],
      firms,
    );
  expect(resolve('20-30')).toThrow('B: Broker 26 is in A already.');
  expect(resolve(' ,\n')).toThrow('B: Give at least one');
});
