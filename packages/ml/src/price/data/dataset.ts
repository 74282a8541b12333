import { InputError } from '@lobscope/market/errors';
import type { Rows } from '../inputs/encoding.js';
import { encodeQueueMoves } from '../inputs/queue-moves.js';
import { priceModelEntry } from '../models/registry.js';
import type { PriceRunSettings } from '../settings.js';
import { PARTS } from '../../study/parts.js';
import type { StockData } from '../../study/stock-data.js';
import { encodeBooks, NO_BOOK_INPUTS, type BookFit, type BookInputs } from './book-inputs.js';
import { labelSamples, type Labels } from './labels.js';
import { joinQueues, type QueueRows } from './queue-join.js';
import { readSeries } from './series.js';
import { keepCovered, splitSeries, type Split } from './split.js';
import { fitVocabulary, tokenise } from './vocabulary.js';

/** What the inputs took from the training part. Stored weights need the same again. */
export interface InputFit extends BookFit {
  readonly vocabulary: readonly number[];
}

/** It holds the inputs of only those streams that the run's model reads. */
export interface Dataset extends BookInputs {
  readonly split: Split;
  readonly labels: Labels;
  readonly fit: InputFit;
  readonly tradingSeconds: number;
  /** Their values are tokens. */
  readonly queues?: QueueRows;
  readonly queueMoves?: Rows;
}

export async function buildDataset(
  stock: StockData,
  settings: PriceRunSettings,
  signal: AbortSignal,
  storedFit?: InputFit,
): Promise<Dataset> {
  const { reads } = priceModelEntry(settings.model);
  if (settings.needsQueues && stock.queues.length === 0) {
    throw new InputError(
      `${stock.symbol} has no broker queues, and a model of this experiment reads them. ` +
        'Import its queues, or leave the broker models out.',
    );
  }
  const series = await readSeries(stock, signal);
  let split = splitSeries(series, settings.horizon, settings.dates);
  let queues: QueueRows | undefined;
  let queueMoves: Rows | undefined;
  let vocabulary: readonly number[] = [];
  if (settings.needsQueues) {
    const slots = reads.includes('queues') ? settings.brokerSlots : 0;
    const { rows, covered } = await joinQueues(series, stock.queues, { slots, lagMs: settings.queueLagMs }, signal);
    split = keepCovered(split, covered, stock.symbol);
    if (slots > 0) {
      vocabulary = storedFit?.vocabulary ?? fitVocabulary(rows, split.parts.train.spans);
      if (settings.queueMoves) queueMoves = encodeQueueMoves(rows, covered);
      tokenise(rows, vocabulary);
      queues = rows;
    }
  }

  const books = reads.includes('books')
    ? await encodeBooks(series, split, settings, signal, storedFit)
    : NO_BOOK_INPUTS;
  const spans = PARTS.flatMap((part) => split.parts[part].spans);
  const labels = labelSamples(series, spans, settings.label, settings.horizon);
  const { segments, timesNs } = series;
  const tradingSeconds = segments.reduce((sum, { start, end }) => sum + (timesNs[end - 1] - timesNs[start]) / 1e9, 0);
  return { ...books, split, labels, queues, queueMoves, tradingSeconds, fit: { ...books.fit, vocabulary } };
}
