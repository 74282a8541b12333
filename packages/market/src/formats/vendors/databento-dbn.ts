import { MAX_STORED_UNITS } from '../../book/packed-columns.js';
import { InputError } from '../../errors.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES, type BookRow } from '../book-format.js';
import type { FileFormat } from '../file-format.js';
import { readRecords, timeAt, type RecordParser } from './binary-records.js';
import { DbnSymbols, PRELUDE_BYTES } from './dbn-symbols.js';
import { MBP_LEVELS, Mbp10Rows } from './mbp-10.js';

const TITLE = 'Databento MBP-10 (DBN)';
const LATEST_VERSION = 3;
const MAX_METADATA_BYTES = 256e6;
const [MBP_10, SYMBOL_MAPPING] = [10, 22];
const [RECORD_HEADER_BYTES, MBP_10_BYTES, FIRST_LEVEL_AT, LEVEL_BYTES] = [16, 368, 48, 32];
/** The largest 64-bit integer, as a double. */
const NO_PRICE = 2 ** 63;

class DbnParser implements RecordParser {
  readonly headerBytes = PRELUDE_BYTES;
  private readonly rows = new Mbp10Rows();
  private readonly values = new Float64Array(MBP_LEVELS * LEVEL_VALUES);
  private symbols: DbnSymbols | undefined;
  private hasBooks = false;

  constructor(private readonly add: (row: BookRow) => void) {}

  lengthAt(bytes: Buffer, at: number): number {
    if (this.symbols) {
      if (4 * bytes[at] < RECORD_HEADER_BYTES)
        throw new InputError('A DBN record is damaged. Download the file again.');
      return 4 * bytes[at];
    }
    const [version, length] = [bytes[at + 3], bytes.readUInt32LE(at + 4)];
    if (version > LATEST_VERSION) {
      throw new InputError(`This is DBN version ${version}, and 1 to ${LATEST_VERSION} are read. Convert it to CSV.`);
    }
    if (length > MAX_METADATA_BYTES) {
      throw new InputError(`The DBN metadata is over ${MAX_METADATA_BYTES / 1e6} MB. Download fewer symbols at once.`);
    }
    return PRELUDE_BYTES + length;
  }

  parse(record: Buffer): void {
    if (!this.symbols) this.symbols = new DbnSymbols(record);
    else if (record[1] === SYMBOL_MAPPING) this.symbols.announce(record);
    else if (record[1] === MBP_10) this.takeBook(record, this.symbols);
  }

  finish(): void {
    if (!this.hasBooks) throw new InputError('This DBN file holds no MBP-10 record. Download the schema mbp-10.');
  }

  private takeBook(record: Buffer, symbols: DbnSymbols): void {
    if (record.length < MBP_10_BYTES) throw new InputError('An MBP-10 record is too short. Download the file again.');
    const view = new DataView(record.buffer, record.byteOffset, record.length);
    for (let level = 0, at = FIRST_LEVEL_AT; level < MBP_LEVELS; level++, at += LEVEL_BYTES) {
      this.setLevel(level * LEVEL_VALUES + BID_PRICE, view, at, at + 16);
      this.setLevel(level * LEVEL_VALUES + ASK_PRICE, view, at + 8, at + 20);
    }
    const [publisher, instrument, time] = [record.readUInt16LE(2), record.readUInt32LE(4), timeAt(record, 32)];
    const symbol = symbols.symbolOf(instrument, time.seconds);
    this.hasBooks = true;
    this.add(this.rows.row({ publisher, instrument, symbol }, time, this.values));
  }

  private setLevel(to: number, view: DataView, priceAt: number, sizeAt: number): void {
    const billionths = view.getInt32(priceAt + 4, true) * 2 ** 32 + view.getUint32(priceAt, true);
    const size = view.getUint32(sizeAt, true);
    const isEmpty = billionths === NO_PRICE || billionths === 0 || size === 0;
    if (!isEmpty && (billionths < 0 || billionths > MAX_STORED_UNITS)) {
      throw new InputError(`The price ${billionths / 1e9} is negative or too large. Leave out its instrument.`);
    }
    this.values[to] = isEmpty ? 0 : billionths / 1e9;
    this.values[to + 1] = isEmpty ? 0 : size;
  }
}

/** Databento's binary encoding. */
export const databentoDbn: FileFormat<'books'> = {
  kind: 'books',
  title: TITLE,
  // A higher fourth byte is a tab or other text.
  mayStartWith: (bytes) => bytes.toString('latin1', 0, 3) === 'DBN' && bytes[3] >= 1 && bytes[3] < 9,
  open: (file) =>
    Promise.resolve({ kind: 'books', format: TITLE, read: (add) => readRecords(file, new DbnParser(add)) }),
};
