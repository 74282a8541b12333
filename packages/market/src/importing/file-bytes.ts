import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { FileFault } from './file-faults.js';
import { MAX_UNPACKED_BYTES } from './limits.js';
import type { SourceFile } from './types.js';

type Bytes = AsyncIterable<Uint8Array>;

const SIGNATURE_BYTES = 8;
const GZIP_SIGNATURE = '1f8b';

/** Passes `bytes` through whatever `choose` picks for their first few, given in hexadecimal. */
export async function* bySignature(bytes: Bytes, choose: (signature: string, bytes: Bytes) => Bytes): Bytes {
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
export function through(bytes: Bytes, last: Transform): Transform {
  return pipeline(Readable.from(bytes, { objectMode: false }), last, () => {});
}

/** One pass over a file's bytes, unpacked. */
export class FileBytes implements AsyncIterable<Uint8Array> {
  /** Before unpacking. */
  bytesRead = 0;

  constructor(
    readonly file: SourceFile,
    private readonly maxUnpackedBytes = MAX_UNPACKED_BYTES,
  ) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    yield* this.limited(
      bySignature(this.givenBytes(), (signature, bytes) =>
        signature.startsWith(GZIP_SIGNATURE) ? this.gunzip(bytes) : bytes,
      ),
    );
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
