import type { ParameterLayout } from './parameters.js';

// The format is a little-endian 64-bit header length, the header as JSON, and the values: huggingface.co/docs/safetensors
const LENGTH_BYTES = 8;
const FLOAT_BYTES = 4;

interface Entry {
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

export function writeSafetensors(
  layout: ParameterLayout,
  values: Float32Array,
  metadata: Record<string, string>,
): Uint8Array<ArrayBuffer> {
  const entries = layout.parameters.map(({ name, shape, offset, size }): [string, Entry] => [
    name,
    { dtype: 'F32', shape, data_offsets: [offset * FLOAT_BYTES, (offset + size) * FLOAT_BYTES] },
  ]);
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  // Trailing spaces align the values, for readers that map the file.
  const headerBytes = Math.ceil(header.length / LENGTH_BYTES) * LENGTH_BYTES;
  const bytes = new Uint8Array(LENGTH_BYTES + headerBytes + values.byteLength).fill(0x20);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerBytes), true);
  bytes.set(header, LENGTH_BYTES);
  bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), LENGTH_BYTES + headerBytes);
  return bytes;
}

export interface Safetensors {
  readonly metadata: Record<string, string>;
  /** The flat vector of a layout, whose parameters are found by name. */
  values(layout: ParameterLayout): Float32Array;
}

export function readSafetensors(bytes: Uint8Array): Safetensors {
  const valuesStart = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, valuesStart))) as {
    __metadata__?: Record<string, string>;
  } & Partial<Record<string, Entry>>;
  return {
    metadata: header.__metadata__ ?? {},
    values(layout) {
      const flat = new Uint8Array(layout.size * FLOAT_BYTES);
      for (const { name, shape, offset, size } of layout.parameters) {
        const entry = header[name];
        const stored = entry && bytes.subarray(valuesStart).subarray(...entry.data_offsets);
        if (entry?.dtype !== 'F32' || String(entry.shape) !== String(shape) || stored?.length !== size * FLOAT_BYTES) {
          throw new Error(`The stored weights lack ${name} with the shape [${shape.join(', ')}].`);
        }
        flat.set(stored, offset * FLOAT_BYTES);
      }
      return new Float32Array(flat.buffer);
    },
  };
}
