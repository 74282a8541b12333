import { ASK, BID, SIDE_NAMES } from '../../book/queue-block.js';
import { InputError } from '../../errors.js';
import { FileFault, locate } from '../../importing/file-faults.js';
import { MAX_LEVELS } from '../../importing/limits.js';
import type { ImportOptions, SourceFile } from '../../importing/types.js';
import { cleanCell, isMissing } from '../../tables/cells.js';
import { SYMBOL_NAMES } from '../../tables/column-names.js';
import { intendedPrice } from '../../tables/float-noise.js';
import { NumberReader } from '../../tables/number-reader.js';
import { quote } from '../../wording.js';
import { LEVEL_VALUES } from '../book-format.js';
import type { AnyReader, FeedFormat } from '../file-format.js';
import { LevelOrderCheck } from '../level-order-check.js';
import { checkAmount, writeSide, type Level } from './book-side.js';
import { addQueue, feedReaders, readStart, type FeedKind, type FeedSink, type QueuedBroker } from './feed.js';
import { textOf, type Fields } from './recorded-json.js';
import { jsonCells, jsonLines, type MessagePass, type Messages } from './recorded-messages.js';
import { noTime, RecordedTimes } from './recorded-times.js';

const [MESSAGES_TO_SURVEY, PAUSES_TO_SURVEY] = [500, 64];
/** Both vendors give ten levels unless asked for more. */
const DEPTH_STEP = 10;

/** By side. Nothing for a side that the message does not have. */
export type Sides<Entry> = readonly (readonly Entry[] | undefined)[];

/** Whose message it is, and when it came. */
export interface Arrival {
  readonly symbol: string | undefined;
  readonly seconds: number;
}

/** Reads the lists of one pass over a recording. */
export interface MessageReader {
  /** Nothing while a side is not known yet. */
  book(lists: Sides<unknown>, arrival: Arrival): readonly (readonly Level[])[] | undefined;
  queues(lists: Sides<unknown>, arrival: Arrival): Sides<QueuedBroker>;
}

export interface Vendor {
  readonly name: string;
  /** The lists of a kind, where the message is this vendor's and has them. */
  listsOf(message: Fields, kind: FeedKind): Sides<unknown> | undefined;
  /** Looks at a recording's first messages, and gives what makes a reader for each pass. */
  survey(first: readonly Fields[]): () => MessageReader;
}

const KINDS = ['books', 'queues'] as const;

/** The list under the first of `endings` that has one, for each side. */
export function listsNamed(message: Fields, endings: readonly string[]): Sides<unknown> {
  return SIDE_NAMES.map((side) => {
    const values = endings.map((ending) => message.get(side + ending));
    return values.find((value): value is unknown[] => Array.isArray(value));
  });
}

/** JSON has one decimal mark, whatever the table around it has. */
export function levelReader(): (price: unknown, size: unknown) => Level {
  const numbers = new NumberReader('point', ',');
  const read = (text: string): number => {
    if (text.includes(',')) throw new InputError(`${quote(text)} is not a JSON number. Write it like 1234.5.`);
    return checkAmount(numbers.read(text), text);
  };
  return (price, size) => {
    const text = textOf(price);
    const value = isMissing(text) ? 0 : intendedPrice(read(text));
    return [value, value && read(textOf(size))];
  };
}

function symbolOf(message: Fields): string | undefined {
  const key = SYMBOL_NAMES.find((name) => message.has(name));
  return key && textOf(message.get(key));
}

/** A damaged message ends the look. It is reported when the file is read, if the file is a recording. */
async function firstMessages(messages: MessagePass): Promise<{ first: Fields[]; isWhole: boolean }> {
  const first: Fields[] = [];
  try {
    const pass = messages((message) => first.push(message));
    return { first, isWhole: await readStart(pass, PAUSES_TO_SURVEY, () => first.length >= MESSAGES_TO_SURVEY) };
  } catch (error) {
    if (error instanceof FileFault) return { first, isWhole: false };
    throw error;
  }
}

async function openRecording(
  vendor: Vendor,
  format: string,
  file: SourceFile,
  { read: messages, columns }: Messages,
  options: ImportOptions,
): Promise<AnyReader[] | undefined> {
  const { first, isWhole } = await firstMessages(messages);
  const kinds = KINDS.filter((kind) =>
    first.some((message) => vendor.listsOf(message, kind)?.some((list) => list?.length)),
  );
  if (kinds.length === 0) return undefined;
  const deepest = first
    .flatMap((message) => vendor.listsOf(message, 'books') ?? [])
    .reduce((most, list) => Math.max(most, list?.length ?? 0), 1);
  const depth = Math.min(MAX_LEVELS, DEPTH_STEP * Math.ceil(deepest / DEPTH_STEP));
  const newReader = vendor.survey(first);

  async function* pass({ met, addBook, addQueueEntry }: FeedSink): AsyncGenerator<number> {
    const [reader, times, order] = [newReader(), new RecordedTimes(options.dateOrder), new LevelOrderCheck()];
    const values = new Float64Array(depth * LEVEL_VALUES);
    let [wanted, timed, taken] = [0, 0, 0];
    yield* messages((message) => {
      for (const kind of KINDS) {
        const lists = vendor.listsOf(message, kind);
        if (lists) met.add(kind);
        if (!lists || !(kind === 'books' ? addBook : addQueueEntry)) continue;
        const [symbol, time] = [symbolOf(message), times.read(message)];
        wanted++;
        if (!time) continue;
        timed++;
        const arrival = { symbol, seconds: time.seconds };
        const book = addBook && reader.book(lists, arrival);
        if (book) {
          for (const side of [BID, ASK]) writeSide(values, side, book[side]);
          const isAmerican = /^US\.|\.US$/i.test(cleanCell(symbol ?? ''));
          addBook({ symbol, time, values, formatZone: isAmerican ? 'America/New_York' : undefined });
          order.add(values);
          taken++;
        }
        if (!addQueueEntry) continue;
        for (const [side, entries] of reader.queues(lists, arrival).entries()) {
          if (!entries) continue;
          addQueue(addQueueEntry, { symbol, time, side }, entries);
          taken++;
        }
      }
    });
    try {
      if (wanted > 0 && timed === 0) throw noTime();
      if (wanted > 0 && taken === 0) throw new InputError('The recording holds only changes, and never a best level.');
      order.finish();
    } catch (error) {
      throw locate(error, { file: file.name });
    }
  }
  return feedReaders(file, { format, columns }, new Set(isWhole ? kinds : KINDS), pass);
}

/** A vendor's messages as users save them: there is no standard file. */
export function recordingFormats(vendor: Vendor): FeedFormat[] {
  const [lines, table] = [`${vendor.name} (JSON lines)`, `${vendor.name} (table)`];
  return [
    {
      kind: 'feed',
      title: lines,
      mayStartWith: (_, text = '') => /^[ \t]*\{/m.test(text),
      open: (file, options) => openRecording(vendor, lines, file, { read: jsonLines(file) }, options),
    },
    {
      kind: 'feed',
      title: table,
      mayStartWith: (_, text) => text === undefined || /[[{]/.test(text),
      async open(file, options) {
        const messages = await jsonCells(file, options);
        return messages && openRecording(vendor, table, file, messages, options);
      },
    },
  ];
}
