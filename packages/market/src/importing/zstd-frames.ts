import type { Bytes } from './byte-streams.js';
import { damaged } from './file-faults.js';

const FRAME_MAGIC = 0xfd2fb528;
/** With any last hexadecimal digit. */
const SKIPPABLE_MAGIC = 0x184d2a50;
const REPEATED_BYTE_BLOCK = 1;

/** Passes over `skip` bytes, then reads a little-endian number from the next `read`. */
interface Step {
  readonly skip: number;
  readonly read: number;
}

/** The layout of one frame, from section 3.1 of RFC 8878. It returns how many bytes follow the last number read. */
function* frameLayout(): Generator<Step, number, number> {
  const magic = yield { skip: 0, read: 4 };
  if (magic >>> 4 === SKIPPABLE_MAGIC >>> 4) return yield { skip: 0, read: 4 };
  if (magic !== FRAME_MAGIC) throw damaged('zstd', 'other data follows a frame');
  const flags = yield { skip: 0, read: 1 };
  const isOneSegment = (flags >> 5) & 1;
  const [windowBytes, dictionaryBytes] = [1 - isOneSegment, [0, 1, 2, 4][flags & 3]];
  let skip = windowBytes + dictionaryBytes + [isOneSegment, 2, 4, 8][flags >> 6];
  for (let isLast = false; !isLast;) {
    const block = yield { skip, read: 3 };
    isLast = (block & 1) === 1;
    skip = ((block >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : block >> 3;
  }
  const checksumBytes = flags & 4 ? 4 : 0;
  return skip + checksumBytes;
}

/**
 * The same bytes, in chunks that never cross the end of a frame, and an InputError unless they end with one. Node's
 * decoder silently drops whatever follows a frame in one chunk, and takes a cut-off frame for a whole one.
 */
export async function* cutAtZstdFrames(bytes: Bytes): Bytes {
  let layout: Generator<Step, number, number> | undefined;
  let [skip, read, value, weight] = [0, 0, 0, 1];
  const advance = (frame: Generator<Step, number, number>): void => {
    const step = frame.next(value);
    ({ skip, read } = step.done ? { skip: step.value, read: 0 } : step.value);
    [value, weight] = [0, 1];
  };
  for await (const chunk of bytes) {
    let start = 0;
    for (let at = 0; at < chunk.length;) {
      if (!layout) advance((layout = frameLayout()));
      if (skip > 0) {
        const skipped = Math.min(skip, chunk.length - at);
        at += skipped;
        skip -= skipped;
      } else {
        value += chunk[at++] * weight;
        weight *= 256;
        if (--read === 0) advance(layout);
      }
      if (skip + read === 0) layout = undefined;
      if (!layout || at === chunk.length) yield chunk.subarray(start, (start = at));
    }
  }
  if (layout) throw damaged('zstd', 'unexpected end of file');
}
