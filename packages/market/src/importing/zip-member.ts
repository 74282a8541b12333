import { createReadStream } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Bytes } from './byte-streams.js';
import { Decompression, type Codec } from './compression.js';
import { damaged } from './file-faults.js';

/** Where a member's bytes lie in its archive, and what they must come to. */
export interface MemberPlace {
  readonly archivePath: string;
  readonly start: number;
  readonly packedBytes: number;
  readonly unpackedBytes: number;
  readonly checksum: number;
  readonly codec: Codec | undefined;
}

async function* packedBytesOf({ archivePath, start, packedBytes }: MemberPlace): Bytes {
  if (packedBytes > 0) yield* createReadStream(archivePath, { start, end: start + packedBytes - 1 });
}

/** yauzl's own streams check no CRC, and would need the archive kept open for as long as any reader might return. */
export async function* readMember(place: MemberPlace): Bytes {
  const packed = packedBytesOf(place);
  let [length, checksum] = [0, 0];
  for await (const chunk of place.codec ? new Decompression(place.codec, packed) : packed) {
    if ((length += chunk.length) > place.unpackedBytes) break;
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (length !== place.unpackedBytes) throw damaged('zip', 'its size is not the one listed');
  if (checksum !== place.checksum) throw damaged('zip', 'its checksum is wrong');
}
