import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { FileText } from '../importing/file-text.js';
import { MAX_COLUMNS, MAX_EMPTY_ROWS } from '../importing/limits.js';
import { fileOf, HEADER, read, refusal } from '../importing/read-books.fixture.js';
import { UnpackedSizes } from '../importing/unpacked-sizes.js';

const [FIRST, SECOND] = ['2024-01-02 10:00:00,10.01,1500,10,200', '2024-01-02 10:00:01,10.02,1500,10,300'];
const CLEAN = `${HEADER}\n${FIRST}\n${SECOND}\n`;
const utf16 = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le');

it.each(
  Object.entries({
    gzip: gzipSync(CLEAN),
    'joined gzip members': Buffer.concat([gzipSync(`${HEADER}\n${FIRST}\n`), gzipSync(SECOND)]),
    'a UTF-8 mark': `\uFEFF${CLEAN}`,
    'UTF-16 LE': utf16,
    'UTF-16 BE': Buffer.from(utf16).swap16(),
    'Latin-1 in a title': Buffer.from(`Bücher\n${CLEAN}`, 'latin1'),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'no last line end': CLEAN.trimEnd(),
    'semicolons and decimal commas': `sep=;\n${CLEAN.replaceAll(',', ';').replaceAll('.', ',')}`,
    tabs: CLEAN.replaceAll(',', '\t'),
    bars: CLEAN.replaceAll(',', '|'),
    quotes: CLEAN.replace(/[^,\n]+/g, '"$&"'),
    'padded cells': CLEAN.replaceAll(',', ' , '),
    'padded quotes': CLEAN.replace(/[^,\n]+/g, ' "$&" ').replaceAll('1500', '1,500'),
    titles: `"Best" bids, asks\n\n,Ask,,Bid,\n${CLEAN}`,
    'rows without data': `${HEADER}\n\n${FIRST}\n,,,,\n  \n# lunch\n\uFEFF${HEADER}\n${SECOND}\n,,\n`,
    'an index and a note': `,${HEADER},note\n0,${FIRST},5" disk\n1,${SECOND},"a,\nb"\n`,
    'an unnamed index of times': CLEAN.replace('time', ''),
    'a delimiter after each row': `${HEADER}\n${FIRST},\n${SECOND},\n`,
    'a delimiter after the header': `${HEADER},\n${FIRST}\n${SECOND}\n`,
  }),
)('reads a file with %s as the clean one', async (_, content) => {
  expect((await read(content)).days).toEqual((await read(CLEAN)).days);
});

it('takes no encoding from an HTML tag', async () => {
  const { stocks } = await read(`<meta charset="windows-1252">\nsymbol,${HEADER}\nÉ,${FIRST}`);
  expect(stocks[0].symbol).toBe('É');
});

it.each([
  [
    'a cut-off row',
    `Title\n\n${CLEAN}\n2024-01-02 10:00:02,10.0`,
    /line 7: The header has 5 cells, but this row has 2/,
  ],
  ['a long row', `${CLEAN}2024-01-02 10:00:02,11,1,500,10,`, /line 4: .*this row has 6/],
  ['an open quote', `${HEADER}\n"${FIRST}\n${SECOND}`, /line 2: A cell opens with a quote/],
  ['text after a quote', `${CLEAN}2024-01-02 10:00:02,"11"1,10,1`, /line 4: A cell opens with a quote/],
  ['a cut-off gzip', gzipSync(CLEAN).subarray(0, -4), /^abc.csv: The gzip data is cut off/],
  ['UTF-16 with no mark', utf16.subarray(2), /line 1: .*UTF-16 with no byte-order mark/],
  ['nothing', '', /The file is empty. Expected CSV/],
  ['only a header', HEADER, /line 1: .*no rows follow/],
  ['no header', FIRST, /No order book, queue or list was found in this file, which starts "2024-01-02/],
])('refuses %s', async (_, content, message) => {
  expect(await refusal(content)).toMatch(message);
});

describe('limits', () => {
  function endless(start: string, repeated: string) {
    const chunks = function* () {
      for (yield Buffer.from(start); ;) yield Buffer.from(repeated.repeat(1000));
    };
    return [{ name: 'endless.csv', open: () => Readable.from(chunks()) }];
  }

  it('stops at an endless line, quote or title', async () => {
    expect(await refusal(endless(CLEAN, '1234567,'))).toMatch(/line 4: The line is over 1,000,000 characters/);
    expect(await refusal(endless(`${CLEAN}"`, `${FIRST}\n`))).toMatch(/line 4: A cell opens with a quote/);
    expect(await refusal(endless('', 'title\n'))).toMatch(/header in its first 100 lines/);
  });

  it('stops at endless empty rows', async () => {
    expect(await refusal(endless(CLEAN, '\n'))).toContain(`line ${MAX_EMPTY_ROWS + 4}: Over 2,000,000 rows`);
  });

  it('refuses too many columns', async () => {
    expect(await refusal(HEADER + ',x'.repeat(MAX_COLUMNS))).toMatch(/line 1: There are over 16,384 columns/);
  });

  it('counts bytes as they are unpacked', async () => {
    const unpack = (bytes: number) => {
      const file = { ...fileOf(gzipSync('x'.repeat(bytes))), meter: new UnpackedSizes(1e6).newMeter() };
      return Readable.from(new FileText(file)).toArray();
    };
    expect((await unpack(1e6)).join('')).toHaveLength(1e6);
    await expect(unpack(1e6 + 1)).rejects.toThrow(/unpacks to more than 0.001 GB/);
  });
});
