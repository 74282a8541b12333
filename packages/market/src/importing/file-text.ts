import { DecodeStream } from 'encoding-sniffer';
import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { FileFault } from './file-faults.js';
import { MAX_UNPACKED_BYTES } from './limits.js';
import type { SourceFile } from './types.js';

type Bytes = AsyncIterable<Uint8Array>;

const SIGNATURE_BYTES = 8;
const GZIP_SIGNATURE = '1f8b';
const OTHER_KINDS = [
  ['504b0304', 'a zip archive or an Excel workbook'],
  ['d0cf11e0', 'an Excel workbook'],
  ['50415231', 'a Parquet file'],
  ['28b52ffd', 'a zstd archive'],
  ['377abcaf', 'a 7z archive'],
  ['fd377a58', 'an xz archive'],
  ['425a6839', 'a bzip2 archive'],
  ['25504446', 'a PDF document'],
  [GZIP_SIGNATURE, 'gzipped twice'],
];

/** Passes `bytes` through whatever `choose` picks for their first few, given in hexadecimal. */
async function* bySignature(bytes: Bytes, choose: (signature: string, bytes: Bytes) => Bytes): Bytes {
  const source = bytes[Symbol.asyncIterator]();
  try {
    let head = Buffer.alloc(0);
    while (head.length < SIGNATURE_BYTES) {
      const next = await source.next();
      if (next.done) break;
      head = Buffer.concat([head, next.value]);
    }
    const whole = async function* (): Bytes {
      yield head;
      yield* { [Symbol.asyncIterator]: () => source };
    };
    yield* choose(head.toString('hex', 0, SIGNATURE_BYTES), whole());
  } finally {
    await source.return?.();
  }
}

/** A failed pipeline destroys its last stream with the error, so that its reader is the one to see it. */
function through(bytes: Bytes, last: Transform): Transform {
  return pipeline(Readable.from(bytes, { objectMode: false }), last, () => {});
}

/** One pass over a file's text, plain or gzipped, in UTF-8 or in the UTF-16 that a byte-order mark announces. */
export class FileText implements AsyncIterable<string> {
  /** Before unpacking. */
  bytesRead = 0;

  constructor(
    readonly file: SourceFile,
    private readonly maxUnpackedBytes = MAX_UNPACKED_BYTES,
  ) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const unpacked = bySignature(this.givenBytes(), (signature, bytes) =>
      signature.startsWith(GZIP_SIGNATURE) ? this.gunzip(bytes) : bytes,
    );
    const textBytes = bySignature(unpacked, (signature, bytes) => {
      const kind = OTHER_KINDS.find(([start]) => signature.startsWith(start))?.[1];
      if (kind) throw this.fault(`This is ${kind}. Unpack it or save it as CSV, plain or gzipped.`);
      return this.limited(bytes);
    });
    // Three bytes hold any byte-order mark, and are too few for an HTML tag that names an encoding.
    yield* through(textBytes, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 3 })) as AsyncIterable<string>;
  }

  private async *givenBytes(): Bytes {
    for await (const chunk of this.file.open() as Bytes) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  private async *gunzip(bytes: Bytes): Bytes {
    try {
      yield* through(bytes, createGunzip({ chunkSize: 1 << 18 }));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!code?.startsWith('Z_')) throw error;
      throw this.fault(`The gzip data is cut off or damaged (${message}). Copy or download the file again.`);
    }
  }

  private async *limited(bytes: Bytes): Bytes {
    let total = 0;
    for await (const chunk of bytes) {
      if ((total += chunk.length) > this.maxUnpackedBytes) {
        throw this.fault(`The file unpacks to more than ${this.maxUnpackedBytes / 1e9} GB. Split it.`);
      }
      yield chunk;
    }
  }

  private fault(cause: string): FileFault {
    return new FileFault({ file: this.file.name }, cause);
  }
}
