import * as fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { InputError } from '../errors.js';
import { bookCsvChunks } from '../formats/book-csv-writer.js';
import { randomWalkBooks } from '../simulation/random-walk.js';
import { fileOf, HEADER, read } from './read-books.fixture.js';

const walkCsv = (ticksPerDay: number) =>
  [...bookCsvChunks('股票', randomWalkBooks({ seed: 2, days: 2, ticksPerDay, levels: 2 }))].join('');

const SAMPLES = [
  Buffer.from(walkCsv(3)),
  gzipSync(walkCsv(3)),
  Buffer.from(`\uFEFF${walkCsv(2)}`, 'utf16le'),
  Buffer.from(
    'Books\r\nDate;Time;Ask;Ask Qty;Bid;Bid Qty\r\n01/02/2024;9:30 AM;"2,5";1.000;2;5\r\n13/02/2024;093000;3;1;2;1',
  ),
  Buffer.from(`${HEADER}\n1700000000123,1e1,5,9.5,5\n20231115T093000+0800,10,5,9.5,5\n`),
];

async function outcome(bytes: Uint8Array, chunkBytes: number) {
  try {
    return (await read([fileOf(bytes, 'abc.csv', chunkBytes)])).events.filter(({ type }) => type !== 'progress');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^abc\.csv[,:]/);
    return 'refused';
  }
}

it('gives a result or an InputError for a damaged file, however its bytes arrive', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'0199,;.:-+e" \r\nTZ/'), maxLength: 4 });
  const insert = fc.oneof(
    text.map((text) => [...Buffer.from(text)]),
    fc.array(fc.nat(255), { maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), insert), { maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, fc.nat(40), async (sample, edits, chunk) => {
    const bytes = [...sample];
    for (const [at, removed, added] of edits) bytes.splice(at % bytes.length, removed, ...added);
    expect(await outcome(Uint8Array.from(bytes), chunk + 1)).toEqual(await outcome(Uint8Array.from(bytes), 65_536));
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});

it('reads the same wherever a piece of text ends: in a line end, a character or a quoted cell', async () => {
  const clean = walkCsv(200);
  const expected = await outcome(Buffer.from(clean), 65_536);
  const [header, ...rows] = clean.trimEnd().split('\n');
  const noted = [`${header},note`, ...rows.map((row) => `${row},"a ""b"",\r\nc"`)].join('\r\n');
  for (let shift = 0; shift <= rows[0].length + 20; shift++) {
    const text = `${'x'.repeat(shift)}\r\n${noted}`;
    expect(await outcome(Buffer.from(text), 1000 + shift)).toEqual(expected);
    await expect(read(`${text}\r\noops`)).rejects.toThrow('line 803:');
  }
});
