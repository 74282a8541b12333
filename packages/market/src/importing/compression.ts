import type { Transform } from 'node:stream';
import { constants, createGunzip, createInflateRaw, createZstdDecompress, type Zlib } from 'node:zlib';
import { InputError } from '../errors.js';
import { through, type Bytes } from './byte-streams.js';
import { damaged } from './file-faults.js';
import { MAX_DEFLATE_RATIO, MAX_ZSTD_RATIO, MAX_ZSTD_WINDOW_LOG } from './limits.js';
import { cutAtZstdFrames } from './zstd-frames.js';

const chunkSize = 1 << 18;

export interface Codec {
  readonly name: string;
  readonly maxRatio: number;
  createDecoder(): Transform & Zlib;
  /** Makes the bytes safe to give to the decoder. */
  prepare?(bytes: Bytes): Bytes;
}

const GZIP: Codec = { name: 'gzip', maxRatio: MAX_DEFLATE_RATIO, createDecoder: () => createGunzip({ chunkSize }) };

export const DEFLATE: Codec = {
  name: 'zip',
  maxRatio: MAX_DEFLATE_RATIO,
  createDecoder: () => createInflateRaw({ chunkSize }),
};

export const ZSTD: Codec = {
  name: 'zstd',
  maxRatio: MAX_ZSTD_RATIO,
  createDecoder: () =>
    createZstdDecompress({ chunkSize, params: { [constants.ZSTD_d_windowLogMax]: MAX_ZSTD_WINDOW_LOG } }),
  prepare: cutAtZstdFrames,
};

/** What a file with this signature is compressed with. pzstd starts its files with a frame that is to be skipped. */
export function codecOf(signature: string): Codec | undefined {
  if (signature.startsWith('1f8b')) return GZIP;
  return /^(28b52ffd|5.2a4d18)/.test(signature) ? ZSTD : undefined;
}

function explain(error: unknown, codec: Codec): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code === 'ZSTD_error_frameParameter_windowTooLarge') {
    return new InputError(
      `The zstd data needs a window of over ${2 ** (MAX_ZSTD_WINDOW_LOG - 30)} GiB. ` +
        `Compress it again with at most --long=${MAX_ZSTD_WINDOW_LOG}.`,
    );
  }
  return /^(Z_|ZSTD_|ERR_STREAM_PUSH_AFTER_EOF)/.test(code) ? damaged(codec.name, message) : error;
}

/** One pass over compressed bytes. It ends without an error only if all of them were decoded, but for zeros at the end. */
export class Decompression implements AsyncIterable<Uint8Array> {
  private readonly decoder: Transform & Zlib;
  /** Where the last byte that is not 0 ends, among those read. */
  private dataEnd = 0;

  constructor(
    readonly codec: Codec,
    private readonly packed: Bytes,
  ) {
    this.decoder = codec.createDecoder();
  }

  get bytesDecoded(): number {
    return this.decoder.bytesWritten;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    const source = this.measured(this.codec.prepare?.(this.packed) ?? this.packed);
    try {
      // Node's decoders stop without an error at what they take for padding, so the source stays open to see the rest.
      yield* through({ [Symbol.asyncIterator]: () => ({ next: () => source.next() }) }, this.decoder);
      for (let isDone = false; !isDone;) {
        isDone = (await source.next()).done ?? false;
        if (this.dataEnd > this.bytesDecoded) throw damaged(this.codec.name, 'other data follows its end');
      }
    } catch (error) {
      throw explain(error, this.codec);
    } finally {
      await source.return();
    }
  }

  private async *measured(bytes: Bytes): AsyncGenerator<Uint8Array, void> {
    let start = 0;
    for await (const chunk of bytes) {
      const last = chunk.findLastIndex((byte) => byte !== 0);
      if (last >= 0) this.dataEnd = start + last + 1;
      start += chunk.length;
      yield chunk;
    }
  }
}
