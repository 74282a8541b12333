import { InputError } from '../errors.js';
import type { FileReader } from '../formats/file-format.js';
import { DateReader } from '../tables/date-reader.js';
import { quote } from '../wording.js';
import { FileFault, locate } from './file-faults.js';
import { parseLobsterName, type LobsterName } from './lobster-name.js';
import type { ImportOptions } from './types.js';

export interface Half<Kind extends 'messages' | 'untimedBooks'> {
  /** The file's name. */
  readonly file: string;
  readonly reader: FileReader<Kind>;
}

interface Match {
  readonly messages: Half<'messages'>;
  readonly books: Half<'untimedBooks'>;
  readonly name: LobsterName;
}

export interface LobsterPair extends Match {
  /** Since 1970, on the stock's own clock. */
  readonly midnightSeconds: number;
}

const NAME_PARTS = { ticker: 'tickers', date: 'dates', startMs: 'hours', endMs: 'hours', depth: 'depths' } as const;
const EXAMPLE = 'AMZN_2012-06-21_34200000_57600000_message_10.csv';

/** With one file of each kind, a name need only not contradict the other. */
function matchOnlyPair(messages: Half<'messages'>, books: Half<'untimedBooks'>): Match {
  const [one, other] = [messages, books].map(({ file }) => parseLobsterName(file));
  const name = { ...one };
  for (const part of Object.keys(NAME_PARTS) as (keyof LobsterName)[]) {
    if (one[part] !== undefined && other[part] !== undefined && one[part] !== other[part]) {
      throw new InputError(
        `${messages.file} and ${books.file} do not belong together: their names give different ${NAME_PARTS[part]}.`,
      );
    }
    Object.assign(name, { [part]: one[part] ?? other[part] });
  }
  return { messages, books, name };
}

function byName<Some extends { file: string }>(halves: readonly Some[]): Map<string, Some> {
  const named = new Map<string, Some>();
  for (const half of halves) {
    const key = JSON.stringify(parseLobsterName(half.file));
    const rival = named.get(key);
    if (rival) {
      throw new InputError(
        `The names of ${rival.file} and ${half.file} do not tell them apart. Import one pair at a time, or name ` +
          `each file with its ticker and date, like ${EXAMPLE}.`,
      );
    }
    named.set(key, half);
  }
  return named;
}

function matchByName(messageFiles: readonly Half<'messages'>[], bookFiles: readonly Half<'untimedBooks'>[]): Match[] {
  const unmatched = byName(bookFiles);
  const matches = Array.from(byName(messageFiles), ([key, messages]) => {
    const books = unmatched.get(key);
    if (!books) {
      throw new FileFault(
        { file: messages.file },
        'These are LOBSTER messages, but their book file is missing. Import both at once: its name is the same, ' +
          'with "orderbook" for "message".',
      );
    }
    unmatched.delete(key);
    return { messages, books, name: parseLobsterName(messages.file) };
  });
  for (const { file } of unmatched.values()) {
    throw new FileFault(
      { file },
      'There is no time column. If these are LOBSTER books, their message file is missing. Import both at once: ' +
        'its name is the same, with "message" for "orderbook". Other books need a header with a column named time.',
    );
  }
  return matches;
}

function midnightOf(date: string): number {
  const seconds = /^\d{4}/.test(date) ? new DateReader(undefined).read(date) : undefined;
  if (seconds === undefined) throw new InputError(`--date ${quote(date)} is not a date. Write it like 2012-06-21.`);
  return seconds;
}

function withDate(match: Match, options: ImportOptions): LobsterPair {
  const { date, ticker } = match.name;
  const given = options.date === undefined ? undefined : midnightOf(options.date);
  try {
    const midnightSeconds = date === undefined ? given : midnightOf(date);
    if (midnightSeconds === undefined) {
      throw new InputError(
        `LOBSTER files hold no date, and this name gives none. Give --date 2012-06-21 or the like, or name them like ${EXAMPLE}.`,
      );
    }
    if (midnightSeconds !== (given ?? midnightSeconds)) {
      throw new InputError(`The name gives ${date}, but --date gives ${options.date}. Leave out --date.`);
    }
    if (ticker === undefined && options.symbol === undefined) {
      throw new InputError('LOBSTER files hold no ticker, and this name gives none. Name the stock with --symbol.');
    }
    return { ...match, midnightSeconds };
  } catch (error) {
    throw locate(error, { file: match.messages.file });
  }
}

function checkNeighbours(earlier: LobsterPair, later: LobsterPair, options: ImportOptions): void {
  const files = `${earlier.messages.file} and ${later.messages.file}`;
  if (earlier.name.ticker !== later.name.ticker) {
    if (options.symbol === undefined) return;
    throw new InputError(`${files} are of different stocks, which --symbol would merge. Leave out --symbol.`);
  }
  if (earlier.midnightSeconds === later.midnightSeconds && earlier.name.depth !== later.name.depth) {
    throw new InputError(`${files} are two depths of one stock and day. Import only one of them.`);
  }
}

/** Gives each message file its book file, its stock and its day, in order of stock and time. */
export function pairLobsterFiles(
  messageFiles: readonly Half<'messages'>[],
  bookFiles: readonly Half<'untimedBooks'>[],
  options: ImportOptions,
): LobsterPair[] {
  const isOnePair = messageFiles.length === 1 && bookFiles.length === 1;
  const matches = isOnePair ? [matchOnlyPair(messageFiles[0], bookFiles[0])] : matchByName(messageFiles, bookFiles);
  if (matches.length === 0 && options.date !== undefined) {
    throw new InputError('--date is for LOBSTER files, and there are none here. Other files give their own dates.');
  }
  const pairs = matches
    .map((match) => withDate(match, options))
    .sort(
      (a, b) =>
        (a.name.ticker ?? '').localeCompare(b.name.ticker ?? '', 'en') ||
        a.midnightSeconds - b.midnightSeconds ||
        (a.name.startMs ?? 0) - (b.name.startMs ?? 0),
    );
  for (let at = 1; at < pairs.length; at++) checkNeighbours(pairs[at - 1], pairs[at], options);
  return pairs;
}
