import { SIDE_NAMES } from '../../book/queue-block.js';
import { InputError } from '../../errors.js';
import { quote } from '../../wording.js';
import { readBrokerNumber, readPosition } from '../broker-numbers.js';
import type { QueuedBroker } from './feed.js';
import { fieldsOf, isObject, textOf, type Fields } from './recorded-json.js';
import { LIST_ENDINGS } from './recorded-messages.js';
import { hasServerTimes } from './recorded-times.js';
import { levelReader, listsNamed, recordingFormats, type MessageReader, type Sides } from './recording.js';

function isQueueRow(entry: unknown): boolean {
  return isObject(entry) && Object.keys(entry).some((key) => /^((bid|ask)_?)?broker_?id$/i.test(key));
}

/** Empty lists are of the kind that their names, or the server's times beside them, show. */
function bookLists(message: Fields): Sides<unknown> | undefined {
  const lists = listsNamed(message, ['']);
  const firsts = lists.flatMap((list) => list?.slice(0, 1) ?? []);
  const isBook = firsts.length > 0 ? Array.isArray(firsts[0]) : lists.some(Boolean) && hasServerTimes(message);
  return isBook ? lists : undefined;
}

function queueLists(message: Fields): Sides<unknown> | undefined {
  const named = listsNamed(message, LIST_ENDINGS.slice(2));
  if (named.some(Boolean)) return named.some((list) => list?.length && !isQueueRow(list[0])) ? undefined : named;
  const plain = listsNamed(message, LIST_ENDINGS.slice(0, 2));
  return plain.some((list) => isQueueRow(list?.[0])) ? plain : undefined;
}

function readQueueRow(entry: unknown, side: number): QueuedBroker {
  const row = fieldsOf(isObject(entry) ? entry : {});
  const text = (key: string): string => textOf(row.get(SIDE_NAMES[side] + key) ?? row.get(key));
  const broker = readBrokerNumber(text('brokerid'));
  if (broker === undefined) throw new InputError(`${quote(textOf(entry))} has no ${SIDE_NAMES[side]}_broker_id.`);
  return { broker, position: readPosition(text('brokerpos')) };
}

function newReader(): MessageReader {
  const readLevel = levelReader();
  return {
    book: (lists) =>
      lists.map((list, side) => {
        if (!list) throw new InputError(`The book has no list of its ${SIDE_NAMES[side]}s. Write an empty one as [].`);
        return list.map((level) => {
          if (Array.isArray(level) && level.length >= 2) return readLevel(level[0], level[1]);
          throw new InputError(`${quote(textOf(level))} is not a level, which starts with a price and a volume.`);
        });
      }),
    queues: (lists) => lists.map((list, side) => list?.map((entry) => readQueueRow(entry, side))),
  };
}

/** What Futu's and moomoo's Python SDK hands over. Each message restates its sides in full. */
export const FUTU_FORMATS = recordingFormats({
  name: 'Futu',
  listsOf: (message, kind) => (kind === 'books' ? bookLists(message) : queueLists(message)),
  survey: () => newReader,
});
