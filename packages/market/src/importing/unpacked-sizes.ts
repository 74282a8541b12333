import { InputError } from '../errors.js';
import { formatCount } from '../wording.js';
import { MAX_BYTES_OVER_RATIO, MAX_IMPORT_UNPACKED_BYTES, MAX_UNPACKED_BYTES } from './limits.js';

/** Takes note that `packedBytes` of a file gave `unpackedBytes`, and throws an InputError past a limit. */
export type SizeMeter = (unpackedBytes: number, packedBytes: number, maxRatio: number) => void;

const inGigabytes = (bytes: number): string => `${formatCount(bytes / 1e9)} GB`;

/** Keeps the files of one import within the limits on unpacked size. A file counts once, however often it is read. */
export class UnpackedSizes {
  private bytes = 0;
  private bytesOverRatio = 0;

  constructor(
    private readonly maxFileBytes = MAX_UNPACKED_BYTES,
    private readonly maxImportBytes = MAX_IMPORT_UNPACKED_BYTES,
  ) {}

  /** For one file. */
  newMeter(): SizeMeter {
    let [counted, countedOverRatio] = [0, 0];
    return (unpackedBytes, packedBytes, maxRatio) => {
      const more = Math.max(0, unpackedBytes - counted);
      const moreOverRatio = Math.max(0, unpackedBytes - packedBytes * maxRatio - countedOverRatio);
      counted += more;
      countedOverRatio += moreOverRatio;
      if ((this.bytesOverRatio += moreOverRatio) > MAX_BYTES_OVER_RATIO) {
        throw new InputError(
          `The file unpacks to over ${formatCount(maxRatio)} times its size, which market data does not. ` +
            'If you trust it, unpack it yourself and import the result.',
        );
      }
      if (counted > this.maxFileBytes) {
        throw new InputError(`The file unpacks to more than ${inGigabytes(this.maxFileBytes)}. Split it.`);
      }
      if ((this.bytes += more) > this.maxImportBytes) {
        throw new InputError(
          `The files unpack to more than ${inGigabytes(this.maxImportBytes)}. Import fewer at once.`,
        );
      }
    };
  }
}
