import * as fc from 'fast-check';
import { buffer } from 'node:stream/consumers';
import { constants, gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { SKIPPABLE_FRAME } from './archives.fixture.js';
import { FileBytes } from './file-bytes.js';
import { fileOf } from './read-books.fixture.js';
import { UnpackedSizes } from './unpacked-sizes.js';

const unpack = (bytes: Uint8Array, chunkBytes?: number) => buffer(new FileBytes(fileOf(bytes, 'a.z', chunkBytes)));
const TEXT = Buffer.from(Array.from({ length: 40 }, (_, row) => `${row},${row ** 3}\n`).join(''));

describe('zstd', () => {
  it('reads every frame of any mix, however the bytes arrive', async () => {
    const content = fc.oneof(
      fc.uint8Array({ maxLength: 300 }),
      fc.constantFrom(TEXT, Buffer.alloc(1 << 18, 'a'), Buffer.alloc(300_000, TEXT)),
    );
    const frame = fc.record({ content, checksum: fc.nat(1), size: fc.nat(1), skippable: fc.boolean() });
    const property = fc.asyncProperty(
      fc.array(frame, { minLength: 1, maxLength: 4 }),
      fc.nat(900),
      async (frames, chunk) => {
        const packed = frames.flatMap(({ content, checksum, size, skippable }) => [
          ...(skippable ? [SKIPPABLE_FRAME] : []),
          zstdCompressSync(content, {
            pledgedSrcSize: content.length,
            params: { [constants.ZSTD_c_checksumFlag]: checksum, [constants.ZSTD_c_contentSizeFlag]: size },
          }),
        ]);
        const unpacked = await unpack(Buffer.concat(packed), chunk + 1);
        expect(unpacked.equals(Buffer.concat(frames.map(({ content }) => content)))).toBe(true);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it('refuses a file that is cut anywhere inside a frame', async () => {
    const frame = zstdCompressSync(TEXT, { params: { [constants.ZSTD_c_checksumFlag]: 1 } });
    for (let length = 1; length < frame.length; length++) {
      await expect(unpack(Buffer.concat([frame, frame.subarray(0, length)]))).rejects.toThrow(
        /^a.z: The zstd data is cut off/,
      );
    }
  });

  it('refuses other data after a frame, and a wrong checksum', async () => {
    const frame = zstdCompressSync(TEXT, { params: { [constants.ZSTD_c_checksumFlag]: 1 } });
    await expect(unpack(Buffer.concat([frame, TEXT]))).rejects.toThrow(/other data follows/);
    frame[frame.length - 1] ^= 1;
    await expect(unpack(frame)).rejects.toThrow(/damaged.*checksum/);
  });

  it("reads a window past the decoder's default, and names the limit", async () => {
    const withWindow = (log: number) => {
      const frame = zstdCompressSync(TEXT, { params: { [constants.ZSTD_c_contentSizeFlag]: 0 } });
      return frame.fill((log - 10) << 3, 5, 6);
    };
    expect(await unpack(withWindow(28))).toEqual(TEXT);
    await expect(unpack(withWindow(31))).rejects.toThrow(/window of over 1 GiB.*--long=30/);
  });
});

describe('gzip', () => {
  const [member, padding] = [gzipSync(TEXT), Buffer.alloc(400)];
  const chunkSizes = [1, 7, member.length, member.length + padding.length, 65_536];

  it.each(chunkSizes)('reads joined members and passes over zeros at the end, in chunks of %i', async (chunkBytes) => {
    expect(await unpack(Buffer.concat([member, member, padding]), chunkBytes)).toEqual(Buffer.concat([TEXT, TEXT]));
  });

  it.each(chunkSizes)('loses nothing that follows zeros, in chunks of %i', async (chunkBytes) => {
    await expect(unpack(Buffer.concat([member, padding, member]), chunkBytes)).rejects.toThrow(
      /gzip data is cut off or/,
    );
  });
});

describe('limits', () => {
  it.each([
    ['gzip', gzipSync, '500'],
    ['zstd', zstdCompressSync, '5,000'],
  ])('stops a %s bomb of 10 GB near its start', async (_, compress, ratio) => {
    const bomb = Buffer.concat(Array(1000).fill(compress(Buffer.alloc(1e7, 'a'))));
    let unpacked = 0;
    const drain = async () => {
      for await (const chunk of new FileBytes(fileOf(bomb))) unpacked += chunk.length;
    };
    await expect(drain()).rejects.toThrow(`abc.csv: The file unpacks to over ${ratio} times its size`);
    expect(unpacked).toBeLessThan(120e6);
  });

  it('counts each file once towards the import, however often it is read', () => {
    const sizes = new UnpackedSizes(1e9, 2e9);
    const [first, second, third] = [sizes.newMeter(), sizes.newMeter(), sizes.newMeter()];
    for (const meter of [first, second, first, second]) for (const bytes of [5e8, 1e9]) meter(bytes, bytes / 100, 500);
    expect(() => third(1, 1, 1)).toThrow('The files unpack to more than 2 GB');
  });

  it('stops many small bombs', () => {
    const sizes = new UnpackedSizes();
    sizes.newMeter()(40e6, 100, 500);
    expect(() => sizes.newMeter()(40e6, 100, 500)).toThrow(/over 500 times/);
  });
});
