import { constants, inflateSync, zstdCompressSync, zstdDecompressSync } from 'node:zlib';

/** Whole numbers up to this size can be stored: their zigzag-coded differences stay exact in a double. */
export const MAX_STORED_UNITS = 2 ** 50;

/** Whole numbers from 0 up, in rows of `width`. Each is stored as its change from the row before. */
export interface Column<Values extends ArrayLike<number> = ArrayLike<number>> {
  readonly values: Values;
  readonly width: number;
  /** In unpacking, how many of the packed values that follow these are not wanted. */
  readonly skipped?: number;
}

const HEADER_START = 3;
const MAX_VARINT_BYTES = 8;
const ZLIB_FIRST_BYTE = 0x78;
const CHUNK_BYTES = 1 << 18;

/** zstd's first level packs books as tightly as zlib's, in a fifth of the time or less. */
const ZSTD_OPTIONS = {
  chunkSize: CHUNK_BYTES,
  params: { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 },
};

/** A change within this has a varint of at most four bytes. */
const SMALL_CHANGE = 2 ** 27;

/** Kept between blocks, since fresh megabytes cost more than filling them. */
let scratch = new DataView(new ArrayBuffer(0));

/** Packs every `step`th value from `first` on, and returns where the varints end. */
function packPlace(varints: DataView, end: number, values: ArrayLike<number>, first: number, step: number): number {
  for (let at = first, previous = 0; at < values.length; at += step) {
    const change = values[at] - previous;
    previous = values[at];
    if (change === 0) {
      varints.setUint8(end++, 0);
    } else if (Math.abs(change) < SMALL_CHANGE) {
      // With no branch on the length, which is as good as random for sizes.
      const bits = (change << 1) ^ (change >> 31);
      // Times 37 over 256 divides by 7.
      const lastByte = ((31 - Math.clz32(bits | 1)) * 37) >> 8;
      const spread = (bits & 0x7f) | ((bits & 0x3f80) << 1) | ((bits & 0x1fc000) << 2) | ((bits & 0xfe00000) << 3);
      varints.setInt32(end, spread | (0x808080 & ((1 << (8 * lastByte)) - 1)), true);
      end += lastByte + 1;
    } else {
      let rest = 2 * Math.abs(change) - Number(change < 0);
      for (; rest >= 128; rest = Math.floor(rest / 128)) varints.setUint8(end++, (rest & 127) | 128);
      varints.setUint8(end++, rest);
    }
  }
  return end;
}

/** Layout: a version byte, a 16-bit header length, the header as JSON, then zstd or zlib over zigzag varints. */
export function pack(version: number, header: object, columns: readonly Column[]): Uint8Array<ArrayBuffer> {
  const mostBytes = MAX_VARINT_BYTES * columns.reduce((sum, { values }) => sum + values.length, 0);
  if (scratch.byteLength < mostBytes) scratch = new DataView(new ArrayBuffer(mostBytes));
  let end = 0;
  for (const { values, width } of columns) {
    for (let first = 0; first < width; first++) end = packPlace(scratch, end, values, first, width);
  }
  const headerBytes = Buffer.from(JSON.stringify(header));
  const body = zstdCompressSync(new Uint8Array(scratch.buffer, 0, end), ZSTD_OPTIONS);
  const bytes = new Uint8Array(HEADER_START + headerBytes.length + body.length);
  bytes.set([version, headerBytes.length & 255, headerBytes.length >> 8]);
  bytes.set(headerBytes, HEADER_START);
  bytes.set(body, HEADER_START + headerBytes.length);
  return bytes;
}

function bodyStart(bytes: Uint8Array): number {
  return HEADER_START + bytes[1] + (bytes[2] << 8);
}

export function unpackHeader<Header>(bytes: Uint8Array, version: number): Header {
  if (bytes[0] !== version) throw new Error(`A stored block has format ${bytes[0]}; this release reads ${version}.`);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER_START, bodyStart(bytes)))) as Header;
}

/** Fills every `step`th value from `first` on, and returns where the varints go on. */
function unpackPlace(
  varints: Uint8Array,
  next: number,
  values: Float64Array | Int32Array,
  first: number,
  step: number,
): number {
  for (let at = first, value = 0; at < values.length; at += step) {
    let byte = varints[next++];
    const sign = -(byte & 1);
    value += ((byte & 127) >> 1) ^ sign;
    for (let scale = sign ? -64 : 64; byte >= 128; scale *= 128) value += ((byte = varints[next++]) & 127) * scale;
    values[at] = value;
  }
  return next;
}

function skipVarints(varints: Uint8Array, next: number, count: number): number {
  while (count > 0) count -= (varints[next++] >> 7) ^ 1;
  return next;
}

/** Fills `columns`, which must have the rows and order that were packed. */
export function unpackColumns(bytes: Uint8Array, columns: readonly Column<Float64Array | Int32Array>[]): void {
  const body = bytes.subarray(bodyStart(bytes));
  const varints = (body[0] === ZLIB_FIRST_BYTE ? inflateSync : zstdDecompressSync)(body, { chunkSize: CHUNK_BYTES });
  let next = 0;
  for (const { values, width, skipped = 0 } of columns) {
    for (let first = 0; first < width; first++) next = unpackPlace(varints, next, values, first, width);
    next = skipVarints(varints, next, skipped);
  }
  if (next !== varints.length) throw new Error('A stored block does not match its header.');
}
