import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { gzipSync, zstdCompressSync } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import { dsvFormat } from 'd3-dsv';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { zipOf } from '../importing/archives.fixture.js';
import { fileOf, refusal } from '../importing/read-books.fixture.js';
import { firstBytes, firstLines } from './file-head.js';
import { FORMATS, openFile } from './registry.js';
import { SAMPLES, type FormatSample, type SampleFile } from './samples.fixture.js';
import { stored, type Stored } from './stored.fixture.js';

const scratchFolder = mkdtempSync(joinPath(tmpdir(), 'lobscope-formats-'));
const OPTIONS = { storedZones: new Map(), scratchFolder };
const writer = await (await DuckDBInstance.create()).connect();
afterAll(() => rmSync(scratchFolder, { recursive: true }));

/** These take any table that has their columns, and so come later in the registry. */
const GENERIC = /^(Books|Broker queues|List of|LOBSTER)/;

const join = (rows: string[][], delimiter = ',') => `${dsvFormat(delimiter).formatRows(rows)}\n`;
const eachCell = (rows: string[][], change: (cell: string) => string) => rows.map((row) => row.map(change));
const hasHeader = (rows: string[][]) => /[a-z]/i.test(rows[0][1]);

const SAVED_TEXT: Record<string, (text: string) => string | Buffer> = {
  CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
  'no last line end': (text) => text.trimEnd(),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'empty lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'a title': (text) => `Saved on 31 January\n\n${text}`,
};

const SAVED_TABLES: Record<string, (rows: string[][]) => string> = {
  semicolons: (rows) => join(rows, ';'),
  tabs: (rows) => join(rows, '\t'),
  'decimal commas': (rows) =>
    join(
      eachCell(rows, (cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2')),
      ';',
    ),
  'a header in capitals': ([first, ...rows]) => join([first.map((name) => name.toUpperCase()), ...rows]),
  'words in capitals': (rows) =>
    join(eachCell(rows, (cell) => cell.replace(/^(bid|ask|true|false)$/, (word) => word.toUpperCase()))),
  'empty rows': (rows) => join(rows.flatMap((row) => [row, rows[0].map(() => '')])),
  'an index column': (rows) =>
    join(
      rows.map((row, at) =>
        row.length < 2 ? row : [hasHeader(rows) ? (at ? String(at - 1) : '') : String(at), ...row],
      ),
    ),
};

/** Those that are refused, and how the message names the cause. */
const REFUSED: Record<string, RegExp> = {
  'LongPort participant list, a title': /which starts "Saved on 31 January"/,
};

function savedAgain({ content, rows, isText }: SampleFile) {
  const text = rows ? join(rows) : isText && content.toString();
  return [
    ...(text ? Object.entries(SAVED_TEXT).map(([how, save]) => ({ how, content: save(text) })) : []),
    ...(rows ? Object.entries(SAVED_TABLES).map(([how, save]) => ({ how, content: save(rows) })) : []),
  ];
}

/** Numbers and flags get their types. Times stay text, since this writer would drop their nanoseconds. */
async function asParquet(rows: string[][]) {
  const [from, to] = ['table.csv', 'table.parquet'].map((name) => joinPath(scratchFolder, name));
  writeFileSync(from, join(rows.filter((row) => row.length > 1)));
  const types = "auto_type_candidates = ['BOOLEAN', 'BIGINT', 'DOUBLE']";
  await writer.run(`COPY (FROM read_csv('${from}', header = true, ${types})) TO '${to}'`);
  return readFileSync(to);
}

function filesOf({ file, companions }: FormatSample, content: string | Buffer = file.content, ending = '') {
  return [fileOf(content, file.name + ending), ...companions.map((other) => fileOf(other.content, other.name))];
}

it('has a sample of every format', () => {
  expect(new Set(SAMPLES.map(({ format }) => format))).toEqual(new Set(FORMATS.map(({ title }) => title)));
});

describe.each(SAMPLES)('$label', (sample) => {
  const { file, format, expected } = sample;
  let plain: Stored;
  beforeAll(async () => {
    plain = await stored(filesOf(sample), OPTIONS);
  });

  it("is recognised as its own format, and as no other vendor's", async () => {
    const readers = await openFile(fileOf(file.content, file.name), OPTIONS);
    expect(new Set(readers.map((reader) => reader.format))).toEqual(new Set([format]));
    const source = fileOf(file.content, file.name);
    const [bytes, text] = [await firstBytes(source), await firstLines(source)];
    for (const other of FORMATS.filter(({ title }) => title !== format && !GENERIC.test(title))) {
      // Text formats refuse a binary file outright.
      const opened =
        other.mayStartWith?.(bytes, text) !== false &&
        (await other.open(source, OPTIONS).catch((error: unknown) => {
          if (text !== undefined) throw error;
        }));
      expect(opened, other.title).toBeFalsy();
    }
  });

  it('gives its values, and no others', () => {
    expect(plain).toEqual({
      days: expect.any(Array),
      stocks: [],
      books: [],
      queues: [],
      events: [],
      lists: {},
      ...expected,
    });
  });

  it('gives the same through gzip, zstd and zip, and in small pieces', async () => {
    for (const files of [
      filesOf(sample, gzipSync(file.content), '.gz'),
      filesOf(sample, zstdCompressSync(file.content), '.zst'),
      filesOf(sample, await zipOf({ [`folder/${file.name}`]: file.content }), '.zip'),
      filesOf(sample).with(0, fileOf(file.content, file.name, Math.ceil(file.content.length / 150))),
    ]) {
      expect(await stored(files, OPTIONS), files[0].name).toEqual(plain);
    }
  });

  if (file.rows && hasHeader(file.rows)) {
    it('gives the same as Parquet', async () => {
      const [parquet, ...companions] = filesOf(sample, await asParquet(file.rows ?? []));
      const named = { ...parquet, name: file.name.replace(/\.csv$/i, '.parquet') };
      expect(await stored([named, ...companions], OPTIONS)).toEqual(plain);
    });
  }

  it.each(savedAgain(file))('gives the same when saved with $how', async ({ how, content }) => {
    const cause = REFUSED[`${format}, ${how}`];
    if (cause) expect(await refusal(filesOf(sample, content), OPTIONS)).toMatch(cause);
    else expect(await stored(filesOf(sample, content), OPTIONS)).toEqual(plain);
  });
});
