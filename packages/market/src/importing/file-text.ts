import { DecodeStream } from 'encoding-sniffer';
import { quote } from '../wording.js';
import { bySignature, through } from './byte-streams.js';
import { FileBytes, type ImportFile } from './file-bytes.js';
import { FileFault, UNDECODED } from './file-faults.js';
import { MAX_HEADER_LINE } from './limits.js';
import { describeOtherKind } from './other-kinds.js';

/** How much of the start is searched for a header that could not be decoded. */
const HEAD_CHARACTERS = 1 << 15;

/** Three or more names side by side, and no number: neither a title nor a row of data. */
function looksLikeHeader(line: string): boolean {
  const cells = line.split(/[,;\t|]/).filter((cell) => cell.trim() !== '');
  return cells.length >= 3 && !cells.some((cell) => /(^|:)[ "]*\d[\d.]*[ "]*$/.test(cell));
}

/**
 * One pass over a file's text, in the encoding that its byte-order mark announces, else the import's, else UTF-8. Bytes
 * that are not valid in it become UNDECODED, which is harmless in a title or an unread column, and which no symbol, name
 * or number may hold.
 */
export class FileText implements AsyncIterable<string> {
  private readonly bytes: FileBytes;

  constructor(
    readonly file: ImportFile,
    maxUnpackedBytes?: number,
  ) {
    this.bytes = new FileBytes(file, maxUnpackedBytes);
  }

  /** Of the file or archive that the user gave. */
  get bytesRead(): number {
    return this.bytes.bytesRead;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    let head: string | undefined = '';
    for await (const text of this.decoded()) {
      if (head === undefined) yield text;
      else if ((head += text).length >= HEAD_CHARACTERS) {
        yield this.checked(head);
        head = undefined;
      }
    }
    if (head) yield this.checked(head);
  }

  private decoded(): AsyncIterable<string> {
    const { name, encoding = 'utf-8' } = this.file;
    const textBytes = bySignature(this.bytes, (signature, bytes) => {
      const otherKind = describeOtherKind(signature);
      if (otherKind) throw new FileFault({ file: name }, otherKind);
      return bytes;
    });
    // Three bytes hold any byte-order mark, and are too few for an HTML tag that names an encoding.
    return through(textBytes, new DecodeStream({ defaultEncoding: encoding, maxBytes: 3 }));
  }

  /** Unknown columns are ignored, so an unreadable name could hide the one that tells stocks apart. */
  private checked(text: string): string {
    const head = text.slice(0, HEAD_CHARACTERS);
    if (!head.includes(UNDECODED) || head.includes('\0')) return text;
    for (const [index, line] of head.split(/\r\n?|\n/, MAX_HEADER_LINE).entries()) {
      if (!line.includes(UNDECODED) || !looksLikeHeader(line)) continue;
      const cell = line.split(/[,;\t|]/).find((each) => each.includes(UNDECODED)) ?? line;
      throw new FileFault({ file: this.file.name, line: index + 1 }, `${quote(cell)} cannot be read.`);
    }
    return text;
  }
}
