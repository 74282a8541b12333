import { FileBytes } from '../../importing/file-bytes.js';
import { locate } from '../../importing/file-faults.js';
import type { SourceFile } from '../../importing/types.js';
import { InputError } from '../../errors.js';
import { END_SECONDS, type WrittenTime } from '../../tables/time-reader.js';
import { formatCount } from '../../wording.js';

/** Makes sense of records that follow one another, each of which starts with its length. */
export interface RecordParser {
  /** The least that a record has, which includes its length. */
  readonly headerBytes: number;
  /** At least `headerBytes`. */
  lengthAt(bytes: Buffer, at: number): number;
  parse(record: Buffer): void;
  finish?(): void;
}

/** Yields how many of the file's bytes it has read, and says at which unpacked byte any InputError arose. */
export async function* readRecords(file: SourceFile, parser: RecordParser): AsyncGenerator<number, void> {
  const source = new FileBytes(file);
  let waiting: Uint8Array[] = [];
  let [waitingBytes, neededBytes, offset] = [0, parser.headerBytes, 0];
  const located = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      throw locate(error, { file: `${file.name}, byte ${formatCount(offset)}` });
    }
  };
  const parseWaiting = (): void => {
    const bytes = Buffer.concat(waiting);
    let at = 0;
    for (;;) {
      neededBytes = bytes.length - at < parser.headerBytes ? parser.headerBytes : parser.lengthAt(bytes, at);
      if (bytes.length - at < neededBytes) break;
      parser.parse(bytes.subarray(at, (at += neededBytes)));
      offset += neededBytes;
    }
    [waiting, waitingBytes] = [[bytes.subarray(at)], bytes.length - at];
  };
  for await (const chunk of source) {
    waiting.push(chunk);
    if ((waitingBytes += chunk.length) < neededBytes) continue;
    located(parseWaiting);
    yield source.bytesRead;
  }
  located(() => {
    if (waitingBytes > 0) throw new InputError('The file ends in the middle of a record. Copy or download it again.');
    parser.finish?.();
  });
}

/** Unix nanoseconds, as a little-endian 64-bit integer. */
export function timeAt(record: Buffer, at: number): WrittenTime {
  const timeNs = record.readBigUInt64LE(at);
  const seconds = Number(timeNs / 1_000_000_000n);
  if (seconds === 0 || seconds >= END_SECONDS) throw new InputError('The record has no valid time.');
  return { seconds, nanoseconds: Number(timeNs % 1_000_000_000n), offsetSeconds: 0 };
}
