import { InputError } from '../../errors.js';
import { DAY_SECONDS } from '../../time.js';

/** The signature, the version and the length of the rest. */
export const PRELUDE_BYTES = 8;

const FIXED_BYTES = 100;
const V1_SYMBOL_BYTES = 22;
const V2_SYMBOL_BYTES = 71;
const INSTRUMENT_ID_TYPE = 0;
const MAX_INTERVALS_OF_INSTRUMENT = 20_000;

interface Interval {
  /** As YYYYMMDD in UTC. The end is not included. */
  readonly startDate: number;
  readonly endDate: number;
  readonly symbol: string;
}

function textOf(bytes: Buffer): string {
  const end = bytes.indexOf(0);
  return bytes.toString('utf8', 0, end < 0 ? bytes.length : end);
}

/** Which symbol each instrument number of a DBN file stands for. */
export class DbnSymbols {
  private readonly version: number;
  private readonly intervals = new Map<number, Interval[]>();
  private readonly ofDay = new Map<number, string | undefined>();
  private readonly announced = new Map<number, string>();
  private utcDay = -1;

  /** `metadata` includes the prelude. */
  constructor(metadata: Buffer) {
    this.version = metadata[3];
    let at = PRELUDE_BYTES;
    const damaged = (): InputError => new InputError('The DBN metadata is damaged. Download the file again.');
    const take = (length: number): Buffer => {
      if (at + length > metadata.length) throw damaged();
      return metadata.subarray(at, (at += length));
    };
    const takeNumber = (): number => take(4).readUInt32LE();

    const fixed = take(FIXED_BYTES);
    // Version 1 has a count of records before these, and symbols of one length.
    const [typeIn, symbolBytes] =
      this.version === 1 ? [fixed[50], V1_SYMBOL_BYTES] : [fixed[42], fixed.readUInt16LE(45)];
    const schemaDefinitionBytes = takeNumber();
    if (schemaDefinitionBytes > 0 || symbolBytes === 0) throw damaged();
    // The symbols that were asked for, those partly found and those not found.
    for (let list = 0; list < 3; list++) take(takeNumber() * symbolBytes);
    for (let mappings = takeNumber(); mappings > 0; mappings--) {
      const asked = textOf(take(symbolBytes));
      for (let intervals = takeNumber(); intervals > 0; intervals--) {
        const [startDate, endDate, found] = [takeNumber(), takeNumber(), textOf(take(symbolBytes))];
        const [instrument, symbol] = typeIn === INSTRUMENT_ID_TYPE ? [asked, found] : [found, asked];
        if (!symbol || !/^\d+$/.test(instrument)) continue;
        const known = this.intervals.get(Number(instrument)) ?? [];
        if (known.push({ startDate, endDate, symbol }) > MAX_INTERVALS_OF_INSTRUMENT) throw damaged();
        this.intervals.set(Number(instrument), known);
      }
    }
  }

  /** A recording of the live feed has its mappings among its records. */
  announce(record: Buffer): void {
    const [at, length] =
      this.version === 1 ? [16 + V1_SYMBOL_BYTES, V1_SYMBOL_BYTES] : [18 + V2_SYMBOL_BYTES, V2_SYMBOL_BYTES];
    const symbol = textOf(record.subarray(at, at + length));
    if (symbol) this.announced.set(record.readUInt32LE(4), symbol);
  }

  /** Nothing, in a file that maps no symbols. */
  symbolOf(instrument: number, utcSeconds: number): string | undefined {
    const utcDay = Math.floor(utcSeconds / DAY_SECONDS);
    if (utcDay !== this.utcDay) this.ofDay.clear();
    this.utcDay = utcDay;
    const known = this.announced.get(instrument) ?? this.ofDay.get(instrument);
    if (known !== undefined || this.intervals.size + this.announced.size === 0) return known;
    const day = new Date(utcSeconds * 1000).toISOString().slice(0, 10);
    const date = Number(day.replaceAll('-', ''));
    const interval = this.intervals.get(instrument)?.findLast((each) => each.startDate <= date && date < each.endDate);
    if (!interval) throw new InputError(`The file gives no symbol for instrument ${instrument} on ${day}.`);
    this.ofDay.set(instrument, interval.symbol);
    return interval.symbol;
  }
}
