import { pack, unpackColumns, unpackHeader } from './packed-columns.js';

const FORMAT_VERSION = 1;

export const [DOWN, FLAT, UP] = [0, 1, 2];

/** The labels that came with a block of books, for the same ticks. */
export interface LabelBlock {
  /** These two are the book block's. */
  readonly day: string;
  readonly startNs: bigint;
  /** As the data set names them. */
  readonly horizons: readonly number[];
  /** DOWN, FLAT or UP: for each tick, one for each horizon. */
  readonly classes: Int32Array;
}

type Header = Pick<LabelBlock, 'day' | 'horizons'> & { startNs: string; ticks: number };

export function encodeLabelBlock({ day, startNs, horizons, classes }: LabelBlock): Uint8Array<ArrayBuffer> {
  const header: Header = { day, startNs: String(startNs), ticks: classes.length / horizons.length, horizons };
  return pack(FORMAT_VERSION, header, [{ values: classes, width: horizons.length }]);
}

export function decodeLabelBlock(bytes: Uint8Array): LabelBlock {
  const { day, startNs, ticks, horizons } = unpackHeader<Header>(bytes, FORMAT_VERSION);
  const classes = new Int32Array(ticks * horizons.length);
  unpackColumns(bytes, [{ values: classes, width: horizons.length }]);
  return { day, startNs: BigInt(startNs), horizons, classes };
}
