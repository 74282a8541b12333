import { pipeline, Readable, type Transform } from 'node:stream';

export type Bytes = AsyncIterable<Uint8Array>;

/** Enough for the signature of tar, which comes after the first member's name. */
const SIGNATURE_BYTES = 263;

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

/** The first few bytes, in hexadecimal. */
export async function signatureOf(bytes: Bytes): Promise<string> {
  for await (const head of bySignature(bytes, (_, whole) => whole)) {
    return Buffer.from(head.subarray(0, SIGNATURE_BYTES)).toString('hex');
  }
  return '';
}

/** A failed pipeline destroys its last stream with the error, so that its reader is the one to see it. */
export function through(bytes: Bytes, last: Transform): Transform {
  return pipeline(Readable.from(bytes, { objectMode: false }), last, () => {});
}
