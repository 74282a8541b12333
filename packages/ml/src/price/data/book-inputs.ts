import { InputError } from '@lobscope/market/errors';
import { PARTS } from '../../study/parts.js';
import { NO_ROWS, type Rows, type Scaling } from '../inputs/encoding.js';
import { inputEncoding, LATEST_EDITION } from '../inputs/registry.js';
import type { PriceRunSettings } from '../settings.js';
import { BookReader } from './book-reader.js';
import { horizonInTicks } from './labels.js';
import { encodeOutlook } from './outlook.js';
import { clipRanges, type Series } from './series.js';
import type { Split } from './split.js';

const MAX_INPUT_BYTES = 8e9;

export interface BookFit {
  readonly levels: number;
  readonly scaling: Scaling;
  /** Of the inputs' columns. Weights of the first edition do not state it. */
  readonly edition?: number;
}

export interface BookInputs extends Rows {
  readonly fit: BookFit;
  /** What training teaches besides the classes, if anything. */
  readonly outlook?: Rows;
}

export const NO_BOOK_INPUTS: BookInputs = { fit: { levels: 0, scaling: {} }, ...NO_ROWS };

export async function encodeBooks(
  series: Series,
  split: Split,
  settings: Pick<PriceRunSettings, 'inputs' | 'levels' | 'label' | 'horizon' | 'learnOutlook'>,
  signal: AbortSignal,
  storedFit?: BookFit,
): Promise<BookInputs> {
  const trainedDepth = clipRanges(series.blocks, split.parts.train).reduce(
    (most, { levels }) => Math.max(most, levels),
    1,
  );
  const levels = storedFit?.levels ?? Math.min(settings.levels, trainedDepth);
  const edition = storedFit ? storedFit.edition : LATEST_EDITION;
  const encoding = inputEncoding(settings.inputs, edition);
  const columns = encoding.columns(levels);
  const values = series.twiceMids.length * columns.length;
  if (values * Float32Array.BYTES_PER_ELEMENT > MAX_INPUT_BYTES) {
    throw new InputError(
      `${series.symbol} at ${levels} levels needs more than the ${MAX_INPUT_BYTES / 1e9} GB that a run may use for ` +
        'its inputs. Read fewer levels, or import fewer days under this symbol.',
    );
  }

  const books = new BookReader(series, levels, signal);
  const scaling = storedFit?.scaling ?? (await encoding.fit(books, split.parts.train));
  const inputs = new Float32Array(values);
  const encoderFor = encoding.encoders(books, scaling);
  // Stored weights are never trained further.
  const readParts = PARTS.filter((part) => part !== 'train' || !storedFit);
  for (const segment of readParts.flatMap((part) => split.parts[part].segments)) {
    const encode = await encoderFor(segment.day);
    await books.forEach(segment, (book, tick) => encode(book, inputs, tick * columns.length));
  }
  const horizonTicks = horizonInTicks(settings.label, settings.horizon);
  const outlook =
    settings.learnOutlook && !storedFit ? encodeOutlook(series, split.parts.train, horizonTicks) : undefined;
  return { fit: { levels, scaling, edition }, columns, inputs, outlook };
}
