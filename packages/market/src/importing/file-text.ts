import { DecodeStream } from 'encoding-sniffer';
import { bySignature, through } from './byte-streams.js';
import { FileBytes, type ImportFile } from './file-bytes.js';
import { FileFault } from './file-faults.js';
import { describeOtherKind } from './other-kinds.js';

/**
 * One pass over a file's text, in the encoding that its byte-order mark announces, else the import's, else UTF-8. Bytes
 * that are not valid in it become UNDECODED, which is harmless in a title or an unread column, and which no header,
 * symbol, name or number may hold.
 */
export class FileText implements AsyncIterable<string> {
  private readonly bytes: FileBytes;

  constructor(readonly file: ImportFile) {
    this.bytes = new FileBytes(file);
  }

  /** Of the file or archive that the user gave. */
  get bytesRead(): number {
    return this.bytes.bytesRead;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const { name, encoding = 'utf-8' } = this.file;
    const textBytes = bySignature(this.bytes, (signature, bytes) => {
      const otherKind = describeOtherKind(signature);
      if (otherKind) throw new FileFault({ file: name }, otherKind);
      return bytes;
    });
    // Three bytes hold any byte-order mark, and are too few for an HTML tag that names an encoding.
    yield* through(textBytes, new DecodeStream({ defaultEncoding: encoding, maxBytes: 3 })) as AsyncIterable<string>;
  }
}
