import { InputError } from '../errors.js';
import { formatCount, quote } from '../wording.js';
import { signatureOf } from './byte-streams.js';
import type { ImportFile } from './file-bytes.js';
import { fileOnDisk } from './file-on-disk.js';
import { MAX_FILES } from './limits.js';
import type { ImportOptions, SourceFile } from './types.js';
import { UnpackedSizes } from './unpacked-sizes.js';
import { isZip, zipMembers } from './zip-archive.js';

function encodingName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InputError(
      `--encoding ${quote(label)} is unknown. Give a name like gbk, big5, shift_jis, euc-kr, windows-1252 or utf-16le.`,
    );
  }
}

function checkCount(files: number): void {
  if (files <= MAX_FILES) return;
  throw new InputError(`There are over ${formatCount(MAX_FILES)} files, with those in archives. Import fewer at once.`);
}

/** The files to read: each archive's members in place of it, all with the import's encoding and under its limits. */
export async function unpackFiles(files: readonly ImportFile[], options: ImportOptions): Promise<SourceFile[]> {
  const encoding = options.encoding === undefined ? undefined : encodingName(options.encoding);
  const sizes = new UnpackedSizes();
  const unpacked: ImportFile[] = [];
  checkCount(files.length);
  for (const given of files) {
    // It has been through here before, and an archive that came out of another is not opened.
    if (given.meter) {
      unpacked.push(given);
      continue;
    }
    const file = { ...given, open: () => given.open(), encoding, meter: sizes.newMeter() };
    const isArchive = isZip(await signatureOf(file.open()));
    unpacked.push(...(isArchive ? await zipMembers(await fileOnDisk(given, options), file, sizes) : [file]));
    checkCount(unpacked.length);
  }
  return unpacked;
}
