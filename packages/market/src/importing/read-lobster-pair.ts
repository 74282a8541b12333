import { InputError } from '../errors.js';
import type { BookRow } from '../formats/book-format.js';
import { LOBSTER_ZONE } from '../formats/lobster-format.js';
import type { MessageRow } from '../formats/lobster-messages.js';
import { formatCount } from '../wording.js';
import { EventFitCheck } from './event-fit-check.js';
import { locate } from './file-faults.js';
import type { LobsterPair } from './lobster-pairs.js';

/** Keeps rows of one length, whose reader reuses its array, in one buffer that is itself reused. */
class WaitingBooks {
  count = 0;
  private width = 0;
  private values = new Float64Array(0);

  add(row: Float64Array): void {
    this.width = row.length;
    const at = this.count++ * this.width;
    if (at === this.values.length) {
      const larger = new Float64Array(2 * at || this.width);
      larger.set(this.values);
      this.values = larger;
    }
    this.values.set(row, at);
  }

  at(row: number): Float64Array {
    return this.values.subarray(row * this.width, (row + 1) * this.width);
  }
}

/** Joins a pair's files row by row, holding a batch of each. It reads as a `FileReader` does. */
export async function* readLobsterPair(pair: LobsterPair, add: (row: BookRow) => void): AsyncGenerator<number, void> {
  const fit = new EventFitCheck();
  const books = new WaitingBooks();
  let messages: MessageRow[] = [];
  let [messageCount, bookCount, messageBytes] = [0, 0, 0];
  const messageReader = pair.messages.reader.read((row) => {
    messages.push(row);
    messageCount++;
  });
  const messageBatches = messageReader[Symbol.asyncIterator]();

  async function readMessages(): Promise<boolean> {
    const batch = await messageBatches.next();
    if (!batch.done) messageBytes = batch.value;
    return !batch.done;
  }

  function join(event: MessageRow, values: Float64Array): void {
    const seconds = Math.floor(event.clockNs / 1e9);
    const nanoseconds = event.clockNs - seconds * 1e9;
    const time = { seconds: pair.midnightSeconds + seconds, nanoseconds, offsetSeconds: undefined };
    fit.add(event, values);
    add({ symbol: pair.name.ticker, time, values, event, formatZone: LOBSTER_ZONE });
  }

  try {
    for await (const bookBytes of pair.books.reader.read((row) => books.add(row))) {
      bookCount += books.count;
      while (messages.length < books.count && (await readMessages()));
      for (const [row, event] of messages.splice(0, books.count).entries()) join(event, books.at(row));
      books.count = 0;
      yield messageBytes + bookBytes;
    }
    while (await readMessages()) messages = [];
  } catch (error) {
    throw locate(error, { file: pair.messages.file });
  } finally {
    await messageBatches.return?.();
  }

  if (messageCount !== bookCount) {
    throw new InputError(
      `${pair.messages.file} has ${formatCount(messageCount)} rows, but ${pair.books.file} has ` +
        `${formatCount(bookCount)}. A pair has one book for each message: one file is cut off, or of another day or depth.`,
    );
  }
  if (fit.hasFailed) {
    throw new InputError(
      `${pair.messages.file} and ${pair.books.file} do not belong together: ${formatCount(fit.misfits)} of ` +
        `${formatCount(fit.checked)} orders do not change the book as their messages say. Check the stock, day and depth.`,
    );
  }
}
