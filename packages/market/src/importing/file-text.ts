import { DecodeStream } from 'encoding-sniffer';
import { bySignature, FileBytes, through } from './file-bytes.js';
import { FileFault } from './file-faults.js';
import type { SourceFile } from './types.js';

const OTHER_KINDS = [
  ['504b0304', 'a zip archive or an Excel workbook'],
  ['d0cf11e0', 'an Excel workbook'],
  ['50415231', 'a Parquet file'],
  ['28b52ffd', 'a zstd archive'],
  ['377abcaf', 'a 7z archive'],
  ['fd377a58', 'an xz archive'],
  ['425a6839', 'a bzip2 archive'],
  ['25504446', 'a PDF document'],
  ['1f8b', 'gzipped twice'],
];

/** One pass over a file's text, plain or gzipped, in UTF-8 or in the UTF-16 that a byte-order mark announces. */
export class FileText implements AsyncIterable<string> {
  private readonly bytes: FileBytes;

  constructor(
    readonly file: SourceFile,
    maxUnpackedBytes?: number,
  ) {
    this.bytes = new FileBytes(file, maxUnpackedBytes);
  }

  /** Before unpacking. */
  get bytesRead(): number {
    return this.bytes.bytesRead;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const textBytes = bySignature(this.bytes, (signature, bytes) => {
      const kind = OTHER_KINDS.find(([start]) => signature.startsWith(start))?.[1];
      if (!kind) return bytes;
      throw new FileFault({ file: this.file.name }, `This is ${kind}. Unpack it or save it as CSV, plain or gzipped.`);
    });
    // Three bytes hold any byte-order mark, and are too few for an HTML tag that names an encoding.
    yield* through(textBytes, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 3 })) as AsyncIterable<string>;
  }
}
