import { InputError } from '../../errors.js';
import { tooManyStocks } from '../../importing/limit-faults.js';
import { MAX_STOCKS } from '../../importing/limits.js';
import { quote } from '../../wording.js';
import { readBrokerNumber, readPosition } from '../broker-numbers.js';
import type { Level } from './book-side.js';
import type { FeedKind, QueuedBroker } from './feed.js';
import { fieldsOf, isObject, textOf, type Fields } from './recorded-json.js';
import {
  levelReader,
  listsNamed,
  recordingFormats,
  type Arrival,
  type MessageReader,
  type Sides,
} from './recording.js';

/** Longer than any break within a day's trading. */
const OVERNIGHT_SECONDS = 4 * 3600;
/** The feed has ten, and a queue at most forty. */
const MAX_POSITION = 100;

const fieldsOfEntry = (entry: unknown): Fields => fieldsOf(isObject(entry) ? entry : {});

/** The protocol says `ask` and `bid`, and the SDKs `asks` and `bids`. */
function listsOf(message: Fields, kind: FeedKind): Sides<unknown> | undefined {
  const lists = listsNamed(message, kind === 'books' ? ['', 's'] : ['brokers']);
  const isOwn = lists.every((list) => !list?.length || fieldsOfEntry(list[0]).has('position'));
  return isOwn && lists.some(Boolean) ? lists : undefined;
}

/** A queue may skip a position at which nobody waits, but never the first. */
function hasHoles(positions: readonly number[], kind: FeedKind): boolean {
  return (kind === 'books' ? positions : positions.slice(0, 1)).some((position, at) => position > at + 1);
}

/** Only a push has a `sequence`, and it may leave out a side. */
function showsChangesOnly(message: Fields, kind: FeedKind): boolean {
  const lists = listsOf(message, kind) ?? [];
  const positionOf = (entry: unknown): number => Number(textOf(fieldsOfEntry(entry).get('position')));
  return lists.some((list) => (list?.length ? hasHoles(list.map(positionOf), kind) : message.has('sequence')));
}

/** Each stock's entries by side and position. A push may hold only the positions that changed. */
class Positions<Value> {
  private readonly stocks = new Map<string | undefined, { seconds: number; sides: Map<number, Value>[] }>();

  constructor(
    private readonly kind: FeedKind,
    private readonly isChangesOnly: boolean,
    private readonly readValue: (entry: Fields, position: number) => Value,
  ) {}

  /** Gives each side best first, or nothing for one that has positions yet to be seen. */
  update(lists: Sides<unknown>, { symbol, seconds }: Arrival): Sides<Value> {
    let stock = this.stocks.get(symbol);
    if (!stock || Math.abs(seconds - stock.seconds) > OVERNIGHT_SECONDS) {
      if (this.stocks.size > MAX_STOCKS) throw tooManyStocks();
      stock = { seconds, sides: [new Map<number, Value>(), new Map<number, Value>()] };
      this.stocks.set(structuredClone(symbol), stock);
    }
    stock.seconds = seconds;
    return stock.sides.map((values, side) => {
      const entries = (lists[side] ?? []).map((entry) => {
        const fields = fieldsOfEntry(entry);
        const position = readPosition(textOf(fields.get('position')));
        if (position && position <= MAX_POSITION) return { position, value: this.readValue(fields, position) };
        throw new InputError(`${quote(textOf(entry))} has no position from 1 to ${MAX_POSITION}.`);
      });
      const given = entries.map(({ position }) => position);
      if (!this.isChangesOnly && !hasHoles(given, this.kind)) values.clear();
      for (const { position, value } of entries) values.set(position, value);
      const known = new Map([...values].sort(([a], [b]) => a - b));
      return hasHoles([...known.keys()], this.kind) ? undefined : [...known.values()];
    });
  }
}

function readBrokers(entry: Fields, position: number): QueuedBroker[] {
  // The protocol's JSON leaves out an empty list.
  const ids = entry.get('brokerids') ?? [];
  if (!Array.isArray(ids)) throw new InputError(`The broker_ids ${quote(textOf(ids))} are not a list.`);
  return ids.flatMap((id) => readBrokerNumber(textOf(id)) ?? []).map((broker) => ({ broker, position }));
}

function survey(first: readonly Fields[]): () => MessageReader {
  const [booksChange, queuesChange] = (['books', 'queues'] as const).map((kind) =>
    first.some((message) => showsChangesOnly(message, kind)),
  );
  return () => {
    const readLevel = levelReader();
    const books = new Positions<Level>('books', booksChange, (entry) =>
      readLevel(entry.get('price'), entry.get('volume') ?? '0'),
    );
    const queues = new Positions('queues', queuesChange, readBrokers);
    return {
      book(lists, arrival) {
        const [bids, asks] = books.update(lists, arrival);
        return bids && asks && [bids, asks];
      },
      queues: (lists, arrival) =>
        queues
          .update(lists, arrival)
          .map((positions, side) => (queuesChange && !lists[side]?.length ? undefined : positions?.flat())),
    };
  };
}

/** LongPort's and Longbridge's depth and brokers, asked for or pushed. */
export const LONGPORT_FORMATS = recordingFormats({ name: 'LongPort', listsOf, survey });
