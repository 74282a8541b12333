import { FileFault } from '../../importing/file-faults.js';
import type { SourceFile } from '../../importing/types.js';
import type { WrittenTime } from '../../tables/time-reader.js';
import type { BookRow } from '../book-format.js';
import type { AnyReader, FileReader } from '../file-format.js';
import type { QueueRow } from '../queue-format.js';

export type FeedKind = 'books' | 'queues';

/** Takes what one pass over a file finds. Messages of a kind that it has no function for are only noted. */
export interface FeedSink {
  readonly met: Set<FeedKind>;
  readonly addBook?: (row: BookRow) => void;
  readonly addQueueEntry?: (row: QueueRow) => void;
}

export interface QueuedBroker {
  readonly broker: number;
  readonly position: number | undefined;
}

/** Hands over the whole of one side. */
export function addQueue(
  add: (row: QueueRow) => void,
  { symbol, time, side }: { symbol: string | undefined; time: WrittenTime; side: number },
  entries: readonly QueuedBroker[],
): void {
  for (let at = 0; at < Math.max(1, entries.length); at++) {
    const { broker, position } = entries.at(at) ?? {};
    add({ symbol, time, side, broker, position, sharesRow: false, startsQueue: at === 0 });
  }
}

/** Reads at most so many pauses' worth of a file, and says whether that was all of it. */
export async function readStart(
  pass: AsyncIterable<number>,
  maxPauses: number,
  enough: () => boolean,
): Promise<boolean> {
  for await (const _ of pass) if (--maxPauses === 0 || enough()) return false;
  return true;
}

/**
 * An import takes all books before any queue, so a file with both is read twice. `kinds` is what it may hold: both,
 * where only its start has been seen.
 */
export function feedReaders(
  file: SourceFile,
  about: Pick<FileReader<FeedKind>, 'format' | 'columns'>,
  kinds: ReadonlySet<FeedKind>,
  pass: (sink: FeedSink) => AsyncIterable<number>,
): AnyReader[] {
  let whole: { met: Set<FeedKind>; bytes: number } | undefined;
  let isReadForBooks = false;
  async function* read(kind: FeedKind, sink: Omit<FeedSink, 'met'>): AsyncGenerator<number, void> {
    // The passes share the file's bytes, so that progress adds up.
    const share = (bytes: number): number => (kind === 'books' ? Math.floor : Math.ceil)(bytes / kinds.size);
    isReadForBooks ||= kind === 'books';
    if (whole && !whole.met.has(kind)) {
      yield share(whole.bytes);
      return;
    }
    const met = new Set<FeedKind>();
    let bytes = 0;
    for await (bytes of pass({ met, ...sink })) yield share(bytes);
    whole = { met, bytes };
    if (!isReadForBooks && !met.has('queues')) {
      throw new FileFault({ file: file.name }, 'This file holds order books. Give it without --queues.');
    }
  }
  const readers: [FileReader<'books'>, FileReader<'queues'>] = [
    { ...about, kind: 'books', read: (addBook) => read('books', { addBook }) },
    { ...about, kind: 'queues', read: (addQueueEntry) => read('queues', { addQueueEntry }) },
  ];
  return readers.filter(({ kind }) => kinds.has(kind));
}
