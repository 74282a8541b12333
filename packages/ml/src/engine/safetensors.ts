import type { ParameterLayout } from './parameters.js';

// The format is a little-endian 64-bit header length, the header as JSON, and the values: huggingface.co/docs/safetensors
const LENGTH_BYTES = 8;
const FLOAT_BYTES = 4;

interface Entry {
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

export type NamedArrays = Readonly<Record<string, { readonly shape: number[]; readonly values: Float32Array }>>;

export function nameParameters(layout: ParameterLayout, flat: Float32Array): NamedArrays {
  return Object.fromEntries(
    layout.parameters.map(({ name, shape, offset, size }) => [
      name,
      { shape, values: flat.subarray(offset, offset + size) },
    ]),
  );
}

/** The flat vector of a layout, whose parameters are found by name. */
export function flattenParameters(layout: ParameterLayout, arrays: Partial<NamedArrays>): Float32Array {
  const flat = new Float32Array(layout.size);
  for (const { name, shape, offset, size } of layout.parameters) {
    const stored = arrays[name];
    if (stored?.values.length !== size || String(stored.shape) !== String(shape)) {
      throw new Error(`The stored weights lack ${name} with the shape [${shape.join(', ')}].`);
    }
    flat.set(stored.values, offset);
  }
  return flat;
}

export function writeSafetensors(arrays: NamedArrays, metadata: Record<string, string>): Uint8Array<ArrayBuffer> {
  let valueBytes = 0;
  const entries = Object.entries(arrays).map(([name, { shape, values }]): [string, Entry] => [
    name,
    { dtype: 'F32', shape, data_offsets: [valueBytes, (valueBytes += values.byteLength)] },
  ]);
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  // Trailing spaces align the values, for readers that map the file.
  const headerBytes = Math.ceil(header.length / LENGTH_BYTES) * LENGTH_BYTES;
  const bytes = new Uint8Array(LENGTH_BYTES + headerBytes + valueBytes).fill(0x20);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerBytes), true);
  bytes.set(header, LENGTH_BYTES);
  const floats = new Float32Array(bytes.buffer, LENGTH_BYTES + headerBytes);
  for (const [name, { data_offsets }] of entries) floats.set(arrays[name].values, data_offsets[0] / FLOAT_BYTES);
  return bytes;
}

export function readSafetensors(bytes: Uint8Array): { metadata: Record<string, string>; arrays: NamedArrays } {
  const valuesStart = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  const { __metadata__: metadata = {}, ...entries } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, valuesStart)),
  ) as { __metadata__?: Record<string, string> };
  const arrays = Object.entries<Entry>(entries).map(([name, { dtype, shape, data_offsets }]) => {
    if (dtype !== 'F32') throw new Error(`The stored weights hold ${name} as ${dtype}, not as F32.`);
    // A copy, since the bytes may not be aligned.
    const values = new Float32Array(new Uint8Array(bytes.subarray(valuesStart).subarray(...data_offsets)).buffer);
    return [name, { shape, values }] as const;
  });
  return { metadata, arrays: Object.fromEntries(arrays) };
}
