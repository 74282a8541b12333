import * as fc from 'fast-check';
import { deflateSync, zstdDecompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { randomWalkBooks } from '../simulation/random-walk.js';
import { decodeBestLevels, decodeBookBlock, encodeBookBlock, readBookBlockHeader } from './block-codec.js';
import { BOOK_COLUMNS } from './block.js';
import { MAX_STORED_UNITS } from './packed-columns.js';

const units = fc.oneof(
  fc.nat(300),
  fc.integer({ min: 0, max: MAX_STORED_UNITS }),
  fc.constantFrom(0, MAX_STORED_UNITS),
);
const column = (length: number) =>
  fc.array(units, { minLength: length, maxLength: length }).map((values) => Float64Array.from(values));

const blocks = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 4 })).chain(([ticks, levels]) =>
  fc.record({
    day: fc.constant('2024-01-02'),
    startNs: fc.bigInt({ min: 0n, max: 2n ** 63n - 1n }),
    offsetsNs: column(ticks).map((offsets) => offsets.sort()),
    levels: fc.constant(levels),
    priceDecimals: fc.nat(9),
    sizeDecimals: fc.nat(9),
    askPrices: column(ticks * levels),
    askSizes: column(ticks * levels),
    bidPrices: column(ticks * levels),
    bidSizes: column(ticks * levels),
  }),
);

const [sample] = randomWalkBooks({ seed: 1, days: 1, ticksPerDay: 10 });

it('decodes any block to what was encoded', async () => {
  const property = fc.property(blocks, (block) => {
    expect(decodeBookBlock(encodeBookBlock(block))).toEqual(block);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('decodes the best levels as they are in the whole block', async () => {
  const property = fc.property(blocks, fc.integer({ min: 1, max: 5 }), (block, most) => {
    const best = BOOK_COLUMNS.map((name) => [name, block[name].filter((_, at) => at % block.levels < most)]);
    expect(decodeBestLevels(encodeBookBlock(block), most)).toEqual({
      ...block,
      ...Object.fromEntries(best),
      levels: Math.min(most, block.levels),
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('reads a block whose body is in zlib', () => {
  const bytes = encodeBookBlock(sample);
  const start = 3 + bytes[1];
  const body = deflateSync(zstdDecompressSync(bytes.subarray(start)));
  expect(decodeBookBlock(Buffer.concat([bytes.subarray(0, start), body]))).toEqual(sample);
});

it('gives the header alone', () => {
  expect(readBookBlockHeader(encodeBookBlock(sample))).toMatchObject({ day: '2024-01-01', ticks: 10, levels: 10 });
});

it('refuses a later format, and a block that is cut off', () => {
  const bytes = encodeBookBlock(sample);
  expect(() => decodeBookBlock(bytes.with(0, 2))).toThrow(/has format 2/);
  expect(() => decodeBookBlock(bytes.subarray(0, -5))).toThrow(/unexpected end|does not match/);
});
