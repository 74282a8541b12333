import type { StockData } from '../../study/stock-data.js';
import type { Rows } from '../inputs/encoding.js';
import { encodeQueueMoves } from '../inputs/queue-moves.js';
import { priceModelEntry } from '../models/registry.js';
import { fitTrackRecords } from '../queues/track-records.js';
import { fitShownTokens, joinLateQueues } from '../transparency/disclosure.js';
import { encodeBooks, NO_BOOK_INPUTS, type BookFit, type BookInputs } from './book-inputs.js';
import type { QueueRows } from './queue-join.js';
import { selectSamples, type SampleSettings, type Selection } from './selection.js';
import { FIRST_BROKER_TOKEN, fitVocabulary, tokenise } from './vocabulary.js';

/** What the inputs took from the training part. Stored weights need the same again. */
export interface InputFit extends BookFit {
  readonly vocabulary: readonly number[];
  /** The token that each token is shown as, where a step of a transparency curve hides brokers. */
  readonly shownAs?: readonly number[];
  readonly trackRecords?: readonly number[];
}

/** It holds the inputs of only those streams that the run's model reads. */
export interface Dataset extends BookInputs, Omit<Selection, 'series' | 'joined'> {
  readonly fit: InputFit;
  /** Their values are tokens. */
  readonly queues?: QueueRows;
  /** Where identities are delayed, a model learns them from these alone. */
  readonly lateQueues?: QueueRows;
  readonly queueMoves?: Rows;
}

export async function buildDataset(
  stock: StockData,
  settings: SampleSettings,
  signal: AbortSignal,
  storedFit?: InputFit,
): Promise<Dataset> {
  const { reads, usesTrackRecords } = priceModelEntry(settings.model);
  const slots = reads.includes('queues') ? settings.brokerSlots : 0;
  const { series, joined, ...samples } = await selectSamples(stock, settings, slots, signal);
  let queues: QueueRows | undefined;
  let queueMoves: Rows | undefined;
  let vocabulary: readonly number[] = [];
  if (joined && slots > 0) {
    queues = joined.rows;
    vocabulary = storedFit?.vocabulary ?? fitVocabulary(queues, samples.split.parts.train.spans);
    if (settings.queueMoves) queueMoves = encodeQueueMoves(queues, joined.covered);
    tokenise(queues, vocabulary);
  }
  const lateQueues = await joinLateQueues(stock, series, settings, vocabulary, signal);
  const shownAs = storedFit
    ? storedFit.shownAs
    : queues && fitShownTokens(settings, vocabulary, queues, samples.split.parts.train.spans);
  let trackRecords = storedFit?.trackRecords;
  if (queues && usesTrackRecords && !storedFit) {
    const [tokens, { spans }] = [FIRST_BROKER_TOKEN + vocabulary.length, samples.split.parts.train];
    trackRecords = await fitTrackRecords(
      { queues: lateQueues ?? queues, tokens, shownAs, series, spans, horizon: settings.horizon },
      signal,
    );
  }
  const books = reads.includes('books')
    ? await encodeBooks(series, samples.split, settings, signal, storedFit)
    : NO_BOOK_INPUTS;
  return {
    ...books,
    ...samples,
    queues,
    lateQueues,
    queueMoves,
    fit: { ...books.fit, vocabulary, shownAs, trackRecords },
  };
}
