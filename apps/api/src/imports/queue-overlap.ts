import { Temporal } from 'temporal-polyfill';
import { Refusal } from '../errors.js';
import type { StockDay } from '../generated/client.js';

/** A whole-second stamp may stand for any time in that second. */
const SLACK_NS = 1_000_000_000n;

type Span = Pick<StockDay, 'stream' | 'firstNs' | 'lastNs'>;

function describe(days: readonly Span[], zone: string): string {
  const firstNs = days.map((day) => day.firstNs).reduce((a, b) => (a < b ? a : b));
  const lastNs = days.map((day) => day.lastNs).reduce((a, b) => (a > b ? a : b));
  const [from, to] = [firstNs, lastNs].map((ns) =>
    new Temporal.ZonedDateTime(ns, zone).toPlainDateTime().toString({ smallestUnit: 'second' }).replace('T', ' '),
  );
  return `from ${from} to ${to}`;
}

/** Queues that meet no book are of no use to a study, and most likely were written in another zone. */
export function checkQueuesMeetBooks(
  { symbol, zone }: { symbol: string; zone: string },
  incoming: readonly Span[],
  stored: readonly Span[],
): void {
  const queues = incoming.filter(({ stream }) => stream === 'queues');
  const books = [...incoming, ...stored].filter(({ stream }) => stream === 'books');
  const meetsBooks = ({ firstNs, lastNs }: Span): boolean =>
    books.some((day) => firstNs <= day.lastNs + SLACK_NS && day.firstNs <= lastNs + SLACK_NS);
  if (queues.length === 0 || queues.some(meetsBooks)) return;
  // The stock may have been deleted while its queues were read.
  if (books.length === 0) throw new Refusal('BAD_USER_INPUT', `${symbol} has no books. Import them with its queues.`);
  throw new Refusal(
    'BAD_USER_INPUT',
    `The queues of ${symbol} share no time with its books. In ${zone}, they run ${describe(queues, zone)}, and the ` +
      `books ${describe(books, zone)}. Import the books of those days too or, if a file's times are in UTC, ` +
      'name its column time_utc.',
  );
}
