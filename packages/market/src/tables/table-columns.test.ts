import { expect, it } from 'vitest';
import { fileOf } from '../importing/read-books.fixture.js';
import { parquetOf } from './parquet.fixture.js';
import { tableColumns } from './table-columns.js';

const columnsOf = (content: string | Buffer) => tableColumns(fileOf(content), { storedZones: new Map() });

it('finds a header below a title, with its own delimiter', async () => {
  expect(await columnsOf('Books, daily\n\n;when;u;v\n0;09:30;1,5;x\n')).toEqual(['', 'when', 'u', 'v']);
});

it('finds none in numbers or prose', async () => {
  expect(await columnsOf('A,1,2,3\nB,4,5,6')).toBeUndefined();
  expect(await columnsOf('Only words')).toBeUndefined();
});

it("gives a Parquet file's own names", async () => {
  expect(await columnsOf(await parquetOf(`SELECT 'x' AS "0", 'y' AS "1"`))).toEqual(['0', '1']);
});
