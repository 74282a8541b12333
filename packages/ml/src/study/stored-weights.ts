import { readSafetensors, writeSafetensors, type NamedArrays } from '../engine/safetensors.js';

/** Safetensors, whose metadata names the format and holds all else as JSON. */
export function storeWeights(format: string, description: object, arrays: NamedArrays): Uint8Array<ArrayBuffer> {
  return writeSafetensors(arrays, { format, description: JSON.stringify(description) });
}

export function openWeights(format: string, bytes: Uint8Array): { description: unknown; arrays: NamedArrays } {
  const { metadata, arrays } = readSafetensors(bytes);
  if (metadata.format !== format) {
    throw new Error(`Stored weights have the format ${metadata.format}; this release reads ${format}.`);
  }
  return { description: JSON.parse(metadata.description), arrays };
}
