import type { StockData } from '../../study/stock-data.js';
import type { Rows } from '../inputs/encoding.js';
import { encodeQueueMoves } from '../inputs/queue-moves.js';
import { priceModelEntry } from '../models/registry.js';
import { fitTrackRecords } from '../queues/track-records.js';
import type { PriceRunSettings } from '../settings.js';
import { fitShownTokens, joinLateQueues } from '../transparency/disclosure.js';
import type { JoinedQueues, QueueRows } from './queue-join.js';
import type { Series } from './series.js';
import type { Split } from './split.js';
import { FIRST_BROKER_TOKEN, fitVocabulary, tokenise } from './vocabulary.js';

export interface QueueFit {
  readonly vocabulary: readonly number[];
  /** The token that each token is shown as, where a step of a transparency curve hides brokers. */
  readonly shownAs?: readonly number[];
  /** Two for each token, for a model that starts from them. */
  readonly trackRecords?: readonly number[];
}

export interface QueueInputs {
  readonly fit: QueueFit;
  /** Their values are tokens. */
  readonly queues?: QueueRows;
  /** Where identities are delayed, a model learns them from these alone. */
  readonly lateQueues?: QueueRows;
  readonly queueMoves?: Rows;
}

export const NO_QUEUE_INPUTS: QueueInputs = { fit: { vocabulary: [] } };

/** Turns the joined rows into tokens in place. Whatever it fits comes from the training samples alone. */
export async function encodeQueues(
  stock: StockData,
  { series, split, joined }: { series: Series; split: Split; joined: JoinedQueues },
  settings: PriceRunSettings,
  signal: AbortSignal,
  storedFit?: QueueFit,
): Promise<QueueInputs> {
  const { rows: queues, covered } = joined;
  const { spans } = split.parts.train;
  const vocabulary = storedFit?.vocabulary ?? fitVocabulary(queues, spans);
  // Before the unseen brokers become one token, which would hide how they move.
  const queueMoves = settings.queueMoves ? encodeQueueMoves(queues, covered) : undefined;
  tokenise(queues, vocabulary);
  const lateQueues = await joinLateQueues(stock, series, settings, vocabulary, signal);
  if (storedFit) return { fit: storedFit, queues, lateQueues, queueMoves };

  const shownAs = fitShownTokens(settings, vocabulary, queues, spans);
  const tokens = FIRST_BROKER_TOKEN + vocabulary.length;
  const training = { queues: lateQueues ?? queues, tokens, shownAs, series, spans, horizon: settings.horizon };
  const { usesTrackRecords } = priceModelEntry(settings.model);
  const trackRecords = usesTrackRecords ? await fitTrackRecords(training, signal) : undefined;
  return { fit: { vocabulary, shownAs, trackRecords }, queues, lateQueues, queueMoves };
}
