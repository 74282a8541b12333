import { InputError } from '@lobscope/market/errors';
import type { Column, Scaling } from '../inputs/encoding.js';
import { INPUT_ENCODINGS } from '../inputs/registry.js';
import type { PriceRunSettings } from '../settings.js';
import { PARTS, type StockData } from '../types.js';
import { BookReader } from './book-reader.js';
import { labelSamples, type Labels } from './labels.js';
import { clipRanges, readSeries } from './series.js';
import { splitSeries, type Split } from './split.js';

const MAX_INPUT_BYTES = 8e9;

/** What the inputs took from the training part. Stored weights need the same again. */
export interface InputFit {
  readonly levels: number;
  readonly scaling: Scaling;
}

export interface Dataset {
  readonly split: Split;
  readonly labels: Labels;
  readonly fit: InputFit;
  readonly columns: readonly Column[];
  /** A row of `columns` for each usable tick. Rows outside the three parts stay zero. */
  readonly inputs: Float32Array;
}

export type DatasetSettings = Pick<PriceRunSettings, 'horizon' | 'label' | 'inputs' | 'levels' | 'dates'>;

export async function buildDataset(
  stock: StockData,
  settings: DatasetSettings,
  signal: AbortSignal,
  storedFit?: InputFit,
): Promise<Dataset> {
  const series = await readSeries(stock, signal);
  const split = splitSeries(series, settings.horizon, settings.dates);
  const trainedDepth = clipRanges(series.blocks, split.parts.train).reduce(
    (most, { levels }) => Math.max(most, levels),
    1,
  );
  const levels = storedFit?.levels ?? Math.min(settings.levels, trainedDepth);
  const encoding = INPUT_ENCODINGS[settings.inputs];
  const columns = encoding.columns(levels);
  const values = series.twiceMids.length * columns.length;
  if (values * Float32Array.BYTES_PER_ELEMENT > MAX_INPUT_BYTES) {
    throw new InputError(
      `${stock.symbol} at ${levels} levels needs more than the ${MAX_INPUT_BYTES / 1e9} GB that a run may use for ` +
        'its inputs. Read fewer levels, or import fewer days under this symbol.',
    );
  }

  const books = new BookReader(series, levels, signal);
  const scaling = storedFit?.scaling ?? (await encoding.fit(books, split.parts.train));
  const inputs = new Float32Array(values);
  const encoderFor = encoding.encoders(books, scaling);
  for (const segment of PARTS.flatMap((part) => split.parts[part].segments)) {
    const encode = await encoderFor(segment.day);
    await books.forEach(segment, (book, tick) => encode(book, inputs, tick * columns.length));
  }
  const spans = PARTS.flatMap((part) => split.parts[part].spans);
  const labels = labelSamples(series, spans, settings.label, settings.horizon);
  return { split, labels, fit: { levels, scaling }, columns, inputs };
}
