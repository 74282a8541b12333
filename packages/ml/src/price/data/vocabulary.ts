import { MAX_BROKER_NUMBER } from '@lobscope/market/book/queue-block';
import { WINDOW_TICKS } from '../settings.js';
import type { QueueRows } from './queue-join.js';
import type { TickRange } from './series.js';

/** The tokens of an empty slot and of a broker outside the vocabulary. The vocabulary's brokers follow, in its order. */
export const [EMPTY_TOKEN, UNSEEN_TOKEN, FIRST_BROKER_TOKEN] = [0, 1, 2];

const JOINED_VALUES = MAX_BROKER_NUMBER + 2;

/**
 * The numbers of the brokers in the training samples' windows, ascending. No other row of a table of all 10,000 would
 * ever get a gradient, so the embedding has only these.
 */
export function fitVocabulary({ slots, values, rowOf }: QueueRows, trainingSpans: readonly TickRange[]): number[] {
  const isSeen = new Uint8Array(JOINED_VALUES);
  for (const { start, end } of trainingSpans) {
    const first = 2 * (start + 1 - WINDOW_TICKS);
    for (let at = first; at < 2 * end; at++) {
      if (at >= first + 2 && rowOf[at] === rowOf[at - 2]) continue;
      for (let slot = 0; slot < slots; slot++) isSeen[values[rowOf[at] * slots + slot]] = 1;
    }
  }
  return [...Array(MAX_BROKER_NUMBER + 1).keys()].filter((broker) => isSeen[broker + 1]);
}

/** Turns joined values into tokens, in place. */
export function tokenise({ values }: QueueRows, vocabulary: readonly number[]): void {
  const tokenOf = new Uint16Array(JOINED_VALUES).fill(UNSEEN_TOKEN);
  tokenOf[0] = EMPTY_TOKEN;
  vocabulary.forEach((broker, at) => (tokenOf[broker + 1] = FIRST_BROKER_TOKEN + at));
  for (let at = 0; at < values.length; at++) values[at] = tokenOf[values[at]];
}
