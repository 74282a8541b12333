import { bySignature, type Bytes } from './byte-streams.js';
import { codecOf, Decompression } from './compression.js';
import { locate } from './file-faults.js';
import type { SourceFile } from './types.js';
import { UnpackedSizes, type SizeMeter } from './unpacked-sizes.js';

/** A file with what `unpackFiles` knows of it, which format readers pass along unseen. */
export interface ImportFile extends SourceFile {
  readonly encoding?: string;
  readonly meter?: SizeMeter;
  /** Of a member: the bytes in its archive for each of its own, and the highest ratio that its method may reach. */
  readonly packing?: { readonly share: number; readonly maxRatio: number };
}

/** One pass over a file's bytes, unpacked from gzip or zstd. */
export class FileBytes implements AsyncIterable<Uint8Array> {
  private readonly meter: SizeMeter;
  private readonly share: number;
  private ownBytesRead = 0;
  private decompression: Decompression | undefined;

  constructor(readonly file: ImportFile) {
    this.meter = file.meter ?? new UnpackedSizes().newMeter();
    this.share = file.packing?.share ?? 1;
  }

  /** Of the file or archive that the user gave. */
  get bytesRead(): number {
    return Math.round(this.ownBytesRead * this.share);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    const unpacked = bySignature(this.ownBytes(), (signature, bytes) => {
      const codec = codecOf(signature);
      return codec ? (this.decompression = new Decompression(codec, bytes)) : bytes;
    });
    let total = 0;
    try {
      for await (const chunk of unpacked) {
        this.checkSize((total += chunk.length));
        yield chunk;
      }
    } catch (error) {
      throw locate(error, { file: this.file.name });
    }
  }

  private async *ownBytes(): Bytes {
    for await (const chunk of this.file.open() as Bytes) {
      this.ownBytesRead += chunk.length;
      yield chunk;
    }
  }

  /** Two layers of compression together may do no more than the stronger one alone. */
  private checkSize(unpackedBytes: number): void {
    const { decompression, file } = this;
    const maxRatio = Math.max(decompression?.codec.maxRatio ?? 1, file.packing?.maxRatio ?? 1);
    this.meter(unpackedBytes, (decompression?.bytesDecoded ?? unpackedBytes) * this.share, maxRatio);
  }
}
