import { ASK, BID } from '../../book/queue-block.js';
import { InputError } from '../../errors.js';
import type { WrittenTime } from '../../tables/time-reader.js';
import { DAY_SECONDS } from '../../time.js';
import { LEVEL_VALUES } from '../book-format.js';
import type { FeedFormat } from '../file-format.js';
import { readRecords, timeAt, type RecordParser } from './binary-records.js';
import { writeSide, type Level } from './book-side.js';
import { addQueue, feedReaders, readStart, type FeedKind, type FeedSink } from './feed.js';
import {
  damaged,
  OMD_C_LEVELS,
  readQueue,
  sideOfQueue,
  startsByClearing,
  symbolOf,
  updateBook,
} from './omd-c-messages.js';
import { MessageHistory, SequenceRuns } from './omd-c-sequences.js';

const TITLE = 'HKEX OMD-C';
const [PACKET_HEADER_BYTES, MESSAGE_HEADER_BYTES] = [16, 4];
const [BOOK_UPDATE, BROKER_QUEUE, SEQUENCE_RESET] = [53, 54, 100];
/** The feed opened in 2013. */
const [FIRST_NS, END_NS] = [2012, 2200].map((year) => BigInt(Date.UTC(year)) * 1_000_000n);
const HONG_KONG_OFFSET_SECONDS = 8 * 3600;
const PAUSES_TO_SURVEY = 16;

/** Nothing, unless the messages that the header counts fill the packet exactly. A heartbeat has none. */
function messagesOf(packet: Buffer): Buffer[] | undefined {
  const messages: Buffer[] = [];
  let at = PACKET_HEADER_BYTES;
  while (at + MESSAGE_HEADER_BYTES <= packet.length) {
    const length = packet.readUInt16LE(at);
    if (length < MESSAGE_HEADER_BYTES) return undefined;
    messages.push(packet.subarray(at, (at += length)));
  }
  return at === packet.length && messages.length === packet[2] ? messages : undefined;
}

/** The format has no signature, so the first packet must add up. */
function startsWithPacket(head: Buffer): boolean {
  if (head.length < PACKET_HEADER_BYTES) return false;
  const [length, timeNs] = [head.readUInt16LE(0), head.readBigUInt64LE(8)];
  const isPlausible = timeNs >= FIRST_NS && timeNs < END_NS;
  return isPlausible && messagesOf(head.subarray(0, length)) !== undefined;
}

class Stock {
  readonly sides: Level[][] = [[], []];
  readonly updates = new MessageHistory();
  readonly queuesBySide = [new MessageHistory(), new MessageHistory()];
}

class PacketParser implements RecordParser {
  readonly headerBytes = PACKET_HEADER_BYTES;
  private readonly stocks = new Map<string, Stock>();
  private readonly values = new Float64Array(OMD_C_LEVELS * LEVEL_VALUES);
  private runs = new SequenceRuns();
  private day = 0;

  constructor(private readonly sink: FeedSink) {}

  lengthAt(bytes: Buffer, at: number): number {
    return Math.max(PACKET_HEADER_BYTES, bytes.readUInt16LE(at));
  }

  parse(packet: Buffer): void {
    const messages = packet.length === packet.readUInt16LE(0) && messagesOf(packet);
    if (!messages) throw damaged('its messages do not add up to its length');
    if (messages.length === 0) return;
    const [sequence, time] = [packet.readUInt32LE(4), timeAt(packet, 8)];
    const day = Math.floor((time.seconds + HONG_KONG_OFFSET_SECONDS) / DAY_SECONDS);
    if (day !== this.day) {
      // Books and numbers both start again each day.
      [this.day, this.runs] = [day, new SequenceRuns()];
      this.stocks.clear();
    }
    const runStart = this.runs.add(sequence, messages.length);
    for (const [index, message] of messages.entries()) {
      const type = message.readUInt16LE(2);
      if (type === BOOK_UPDATE) this.takeUpdate(message, sequence + index, time, runStart);
      else if (type === BROKER_QUEUE) this.takeQueue(message, sequence + index, time);
      else if (type === SEQUENCE_RESET) this.stocks.clear();
    }
  }

  finish(): void {
    if (this.sink.met.size > 0) return;
    throw new InputError('These OMD-C packets hold no book update (53) and no broker queue (54).');
  }

  private stock(symbol: string): Stock {
    let stock = this.stocks.get(symbol);
    if (!stock) this.stocks.set(symbol, (stock = new Stock()));
    return stock;
  }

  private takeUpdate(message: Buffer, sequence: number, time: WrittenTime, runStart: number): void {
    const { addBook, met } = this.sink;
    met.add('books');
    if (!addBook) return;
    const symbol = symbolOf(message);
    const { sides, updates } = this.stock(symbol);
    const previous = updates.latest?.sequence;
    if (!updates.admit(message, sequence, time)) return;
    if (previous !== undefined && runStart > previous + 1 && !startsByClearing(message)) {
      throw new InputError(
        `Messages are missing between numbers ${previous} and ${runStart}, so the book of ${symbol} cannot be ` +
          'rebuilt. Fill the gap from the other line, or cut the file before it.',
      );
    }
    updateBook(sides, message);
    for (const side of [BID, ASK]) writeSide(this.values, side, sides[side]);
    addBook({ symbol, time, values: this.values });
  }

  /** A queue restates its side, so a gap before it does no harm. */
  private takeQueue(message: Buffer, sequence: number, time: WrittenTime): void {
    const { addQueueEntry, met } = this.sink;
    met.add('queues');
    if (!addQueueEntry) return;
    const symbol = symbolOf(message);
    const side = sideOfQueue(message);
    if (!this.stock(symbol).queuesBySide[side].admit(message, sequence, time)) return;
    addQueue(addQueueEntry, { symbol, time, side }, readQueue(message));
  }
}

/** The packets of Hong Kong's securities feed, one after another. */
export const omdC: FeedFormat = {
  kind: 'feed',
  title: TITLE,
  mayStartWith: startsWithPacket,
  async open(file) {
    const pass = (sink: FeedSink): AsyncIterable<number> => readRecords(file, new PacketParser(sink));
    const met = new Set<FeedKind>();
    const isWhole = await readStart(pass({ met }), PAUSES_TO_SURVEY, () => met.size === 2);
    return feedReaders(file, { format: TITLE }, isWhole ? met : new Set(['books', 'queues']), pass);
  },
};
