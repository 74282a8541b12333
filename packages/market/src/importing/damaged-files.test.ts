import * as fc from 'fast-check';
import { constants, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bookCsvChunks } from '../formats/book-csv-writer.js';
import { randomWalkBooks } from '../simulation/random-walk.js';
import { zipOf } from './archives.fixture.js';
import { anyDamage, flippedBit } from './damage.fixture.js';
import { damagedImport, outcome } from './fuzz.fixture.js';
import { read } from './read-books.fixture.js';

/** Another seed searches elsewhere. */
const seed = Number(process.env.LOBSCOPE_FUZZ_SEED ?? 1);

const walkCsv = (ticksPerDay: number, symbol = '股票') =>
  [...bookCsvChunks(symbol, randomWalkBooks({ seed: 2, days: 2, ticksPerDay, levels: 2 }))].join('');

it('gives a whole result or an InputError for a damaged file of any format, however its bytes arrive', async () => {
  let accepted = 0;
  const property = fc.asyncProperty(damagedImport, fc.nat(200), async (files, chunk) => {
    const whole = await outcome(files);
    if (whole !== 'refused') accepted++;
    expect(await outcome(files, chunk + 1)).toEqual(whole);
  });
  await fc.assert(property, { seed, numRuns: 600, endOnFailure: true });
  // Otherwise the damage is too heavy to reach past recognising the format.
  expect(accepted).toBeGreaterThan(60);
});

it('reads a damaged archive as the sound one, or refuses it', async () => {
  const members = { a: walkCsv(3, 'A'), b: walkCsv(3, 'B') };
  const archives = [
    gzipSync(members.a),
    zstdCompressSync(members.a, { params: { [constants.ZSTD_c_checksumFlag]: 1 } }),
    ...(await Promise.all(
      [{}, { compress: false }, { forceZip64Format: true }].map((options) =>
        zipOf({ 'books-a.csv': members.a, 'later-b.csv': members.b }, options),
      ),
    )),
  ];
  const daysOf = async (content: Buffer) => {
    const events = await outcome([{ name: 'abc', content }]);
    return events === 'refused' ? events : new Set(events.filter(({ type }) => type === 'day'));
  };
  const sound = await Promise.all(archives.map(daysOf));
  expect(sound).not.toContain('refused');
  const property = fc.asyncProperty(
    fc.nat(archives.length - 1),
    fc.oneof(flippedBit, anyDamage),
    async (at, damage) => {
      const days = await daysOf(damage(archives[at], archives[at]));
      if (days !== 'refused') expect(days).toEqual(sound[at]);
    },
  );
  await fc.assert(property, { seed, numRuns: 400, endOnFailure: true });
});

it('reads the same wherever a piece of text ends: in a line end, a character or a quoted cell', async () => {
  const clean = walkCsv(200);
  const expected = await outcome([{ name: 'abc.csv', content: Buffer.from(clean) }]);
  const [header, ...rows] = clean.trimEnd().split('\n');
  const noted = [`${header},note`, ...rows.map((row) => `${row},"a ""b"",\r\nc"`)].join('\r\n');
  for (let shift = 0; shift <= rows[0].length + 20; shift++) {
    const text = `${'x'.repeat(shift)}\r\n${noted}`;
    expect(await outcome([{ name: 'abc.csv', content: Buffer.from(text) }], 1000 + shift)).toEqual(expected);
    await expect(read(`${text}\r\noops`)).rejects.toThrow('line 803:');
  }
});
