import type { StockData } from '../../study/stock-data.js';
import { priceModelEntry } from '../models/registry.js';
import { encodeBooks, NO_BOOK_INPUTS, type BookFit, type BookInputs } from './book-inputs.js';
import { encodeQueues, NO_QUEUE_INPUTS, type QueueFit, type QueueInputs } from './queue-inputs.js';
import { selectSamples, type SampleSettings, type Selection } from './selection.js';

/** What the inputs took from the training part. Stored weights need the same again. */
export type InputFit = BookFit & QueueFit;

/** It holds the inputs of only those streams that the run's model reads. */
export interface Dataset extends BookInputs, QueueInputs, Omit<Selection, 'series' | 'joined'> {
  readonly fit: InputFit;
}

export async function buildDataset(
  stock: StockData,
  settings: SampleSettings,
  signal: AbortSignal,
  storedFit?: InputFit,
): Promise<Dataset> {
  const { reads } = priceModelEntry(settings.model);
  const slots = reads.includes('queues') ? settings.brokerSlots : 0;
  const { series, joined, ...samples } = await selectSamples(stock, settings, slots, signal);
  const { split } = samples;
  const queues =
    joined && slots > 0
      ? await encodeQueues(stock, { series, split, joined }, settings, signal, storedFit)
      : NO_QUEUE_INPUTS;
  const books = reads.includes('books')
    ? await encodeBooks(series, split, settings, signal, storedFit)
    : NO_BOOK_INPUTS;
  return { ...samples, ...books, ...queues, fit: { ...books.fit, ...queues.fit } };
}
