import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../errors.js';
import { formatCount, quote } from '../wording.js';
import { signatureOf } from './byte-streams.js';
import { isClutter } from './clutter.js';
import { DEFLATE, ZSTD, type Codec } from './compression.js';
import type { ImportFile } from './file-bytes.js';
import { damaged, locate } from './file-faults.js';
import { MAX_ARCHIVE_ENTRIES, MAX_MEMBER_NAME_BYTES } from './limits.js';
import type { UnpackedSizes } from './unpacked-sizes.js';
import { readMember, type MemberPlace } from './zip-member.js';

const CODEC_OF_METHOD = new Map<number, Codec | undefined>([
  [0, undefined],
  [8, DEFLATE],
  [93, ZSTD],
]);
const METHOD_NAMES: Partial<Record<number, string>> = { 9: 'Deflate64', 12: 'bzip2', 14: 'LZMA', 95: 'xz', 98: 'PPMd' };
const [UTF8_NAME_FLAG, UNICODE_NAME_FIELD] = [0x800, 0x7075];
const LISTED_FILE_SIGNATURE = '504b0102';
const WORKBOOK_PARTS = /^(xl\/workbook\.(xml|bin)|content\.xml)$/;
const UNPACK = 'Unpack the archive, and import its files or their folder.';
const ENCRYPTED = `It is encrypted with a password. ${UNPACK}`;

/** An archive starts with a member or, where it has none, with its end. */
export function isZip(signature: string): boolean {
  return /^504b(0304|0506)/.test(signature);
}

/** A name that is not marked as Unicode is text like any other: macOS and Linux write UTF-8, and Windows its code page. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry, encoding: string | undefined): string {
  if (fileNameRaw.length > MAX_MEMBER_NAME_BYTES) {
    throw new InputError(`A file in it has a name of over ${formatCount(MAX_MEMBER_NAME_BYTES)} bytes. ${UNPACK}`);
  }
  const isUnicode = generalPurposeBitFlag & UTF8_NAME_FLAG || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
  // Names are never in UTF-16, whatever the files are in.
  const decoder = new TextDecoder(encoding?.startsWith('utf-16') ? 'utf-8' : encoding);
  const name = isUnicode
    ? getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
    : decoder.decode(fileNameRaw).replaceAll('\\', '/');
  return name.slice(0, MAX_MEMBER_NAME_BYTES).replace(/\p{Cc}/gu, '?');
}

async function placeOf(entry: Entry, zip: ZipFile, archivePath: string): Promise<MemberPlace> {
  const method = entry.compressionMethod;
  if (entry.isEncrypted()) throw new InputError(ENCRYPTED);
  if (!CODEC_OF_METHOD.has(method)) {
    throw new InputError(
      `It is compressed with ${METHOD_NAMES[method] ?? `method ${method}`}, which is not read. ${UNPACK}`,
    );
  }
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  return {
    archivePath,
    start: fileDataStart,
    packedBytes: entry.compressedSize,
    unpackedBytes: entry.uncompressedSize,
    checksum: entry.crc32,
    codec: CODEC_OF_METHOD.get(method),
  };
}

function asFile(name: string, place: MemberPlace, archive: ImportFile, sizes: UnpackedSizes): ImportFile {
  const { packedBytes, unpackedBytes, codec } = place;
  const packing = { share: packedBytes / Math.max(1, unpackedBytes), maxRatio: codec?.maxRatio ?? 1 };
  const meter = sizes.newMeter();
  meter(unpackedBytes, packedBytes, packing.maxRatio);
  const open = (): Readable => Readable.from(readMember(place), { objectMode: false });
  return { name, kind: archive.kind, encoding: archive.encoding, meter, packing, open };
}

/** yauzl lists as many files as the archive says it has, and no checksum covers that number. */
async function checkListEnds(zip: ZipFile, path: string): Promise<void> {
  const start = Number(zip.readEntryCursor);
  const next = await signatureOf(createReadStream(path, { start, end: start + 3 }));
  if (next === LISTED_FILE_SIGNATURE) throw damaged('zip', 'it has more files than it counts');
}

async function listMembers(
  zip: ZipFile,
  path: string,
  archive: ImportFile,
  sizes: UnpackedSizes,
): Promise<ImportFile[]> {
  if (zip.entryCount > MAX_ARCHIVE_ENTRIES) {
    throw new InputError(`The archive has over ${formatCount(MAX_ARCHIVE_ENTRIES)} files and folders. Split it.`);
  }
  const members: ImportFile[] = [];
  let skipped: string | undefined;
  let packedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry, archive.encoding);
    if (WORKBOOK_PARTS.test(name)) throw new InputError('This is an Excel or other workbook. Save its sheet as CSV.');
    // Members that share their bytes would multiply an archive's size past any ratio.
    if ((packedBytes += entry.compressedSize) > zip.fileSize) throw damaged('zip', 'its files overlap');
    if (name.endsWith('/')) continue;
    if ((entry.uncompressedSize === 0 && entry.crc32 === 0) || isClutter(name)) {
      skipped ??= name;
      continue;
    }
    const file = `${archive.name}/${name}`;
    try {
      members.push(asFile(file, await placeOf(entry, zip, path), archive, sizes));
    } catch (error) {
      throw locate(error, { file });
    }
  }
  await checkListEnds(zip, path);
  if (members.length > 0) return members;
  throw new InputError(`The archive holds no data${skipped ? `, only files like ${quote(skipped)}` : ''}.`);
}

/** yauzl reports a fault in an archive as a plain Error, where those of the system have a code. */
function explain(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof InputError) return error;
  if ('code' in error) return error.code === 'ERR_OUT_OF_RANGE' ? damaged('zip', 'it points outside itself') : error;
  if (error.message.includes('encryption')) return new InputError(ENCRYPTED);
  if (error.message.includes('multi-disk')) return new InputError(`This is one part of a split archive. ${UNPACK}`);
  return damaged('zip', error.message.split('. ')[0]);
}

/** The data files in the archive at `path`, each named `archive.zip/folder/file.csv`, in order of name. */
export async function zipMembers(path: string, archive: ImportFile, sizes: UnpackedSizes): Promise<ImportFile[]> {
  let zip: ZipFile | undefined;
  try {
    // yauzl refuses names that would be unsafe as paths when it decodes them. These never become paths.
    zip = await openPromise(path, { decodeStrings: false, autoClose: false });
    const members = await listMembers(zip, path, archive, sizes);
    // Archivers list files in any order, and a day may continue from part 9 into part 10.
    const { compare } = new Intl.Collator('en', { numeric: true });
    return members.sort((a, b) => compare(a.name, b.name));
  } catch (error) {
    throw locate(explain(error), { file: archive.name });
  } finally {
    zip?.close();
  }
}
