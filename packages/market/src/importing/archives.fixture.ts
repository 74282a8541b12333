import { ZipFile, type Options } from 'yazl';

export async function zipOf(members: Record<string, string | Uint8Array>, options: Partial<Options> = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(members)) {
    if (name.endsWith('/')) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(content), name, { mtime: new Date(2024, 0, 1), ...options });
  }
  zip.end({ forceZip64Format: options.forceZip64Format ?? false, comment: '' });
  const chunks: Buffer[] = [];
  for await (const chunk of zip.outputStream) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

/** A copy in which `edit` has changed the first member's record in the central directory. */
export function withEntry(zip: Buffer, edit: (entry: Buffer) => unknown) {
  const copy = Buffer.from(zip);
  edit(copy.subarray(copy.indexOf('PK\x01\x02')));
  return copy;
}

/** A frame that zstd decoders pass over, as pzstd writes before each of its own. */
export const SKIPPABLE_FRAME = Buffer.from('502a4d180400000001020304', 'hex');
