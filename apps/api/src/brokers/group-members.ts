import { MAX_BROKER_NUMBER } from '@lobscope/market/book/queue-block';
import { InputError } from '@lobscope/market/errors';
import { readBrokerNumber, readWholeNumber } from '@lobscope/market/formats/broker-numbers';
import { isMissing } from '@lobscope/market/tables/cells';
import { hasColumn } from '@lobscope/market/tables/column-names';
import { quote } from '@lobscope/market/wording';
import type { Firm, Firms } from './firms.js';
import { findPastedTable, HEADINGS } from './pasted-table.js';

/** A name like "X Co., Ltd." is cut at its own commas. */
const MOST_CELLS_IN_NAME = 4;
const NUMBERS = /^\d(?:[\d.\s-]|e\+)*$/i;

type Span = readonly [first: number, last: number];

/** Nothing where the cell holds more than numbers and ranges. */
function readSpans(cell: string): Span[] | undefined {
  if (isMissing(cell)) return [];
  const text = cell.replace(/\s+/g, ' ').replace(/ ?(?:[\p{Pd}−~]|to) ?/giu, '-');
  if (!NUMBERS.test(text)) return undefined;
  return text.split(' ').map((word) => {
    const ends = word.split('-').map(readBrokerNumber);
    const [first, last] = [ends[0], ends.at(-1)];
    if (ends.length <= 2 && first !== undefined && last !== undefined && first <= last) return [first, last];
    throw new InputError(`${quote(word)} is not a broker number, or a rising range like 4100-4109.`);
  });
}

function readLine(line: string, firms: Firms): Span[] {
  const unclear = line.split(/[;\t|"]/).find((piece) => /^[1-9],\d{3}$/.test(piece.trim()));
  if (unclear) {
    throw new InputError(`${quote(unclear)} may be one broker or two. Remove the comma, or put a space after it.`);
  }
  const cells = line
    .split(/[,;\t|、]/)
    .map((cell) => cell.replace(/["'[\]=]/g, '').trim())
    .filter(Boolean);
  const [spans, named]: [Span[], Firm[]] = [[], []];
  for (let at = 0; at < cells.length; at++) {
    const ofCell = readSpans(cells[at]);
    if (ofCell) {
      for (const span of ofCell) spans.push(span);
      continue;
    }
    const exact = (count: number): Firm | undefined => firms.exactly(cells.slice(at, at + count).join(' '));
    let count = Math.min(MOST_CELLS_IN_NAME, cells.length - at);
    while (count > 1 && !exact(count)) count--;
    if (exact(count) || !hasColumn([cells[at]], HEADINGS)) named.push(exact(count) ?? firms.containing(cells[at]));
    at += count - 1;
  }
  if (named.length === 1 && isLabel(named[0], spans, line)) return spans;
  return [...spans, ...[...new Set(named)].flatMap(({ brokers }) => brokers.map((broker): Span => [broker, broker]))];
}

/** In a row that was pasted from a list, the name only labels the numbers beside it. */
function isLabel({ name, brokers }: Firm, spans: readonly Span[], line: string): boolean {
  const own = spans.filter(([first]) => brokers.includes(first));
  if (own.length === 0 || own.length === spans.length) return own.length > 0;
  throw new InputError(
    `${quote(line)} has numbers that are ${name}'s and numbers that are not. Paste a table with its heading, or put the firm on a line of its own.`,
  );
}

/** A table's cell holds one value, so a mark within a number only groups its thousands. */
function readCell(cell: string, firms: Firms): Span[] {
  const number = readWholeNumber(cell);
  if (number === undefined) return [];
  return readLine(Number.isNaN(number) ? cell : String(number), firms);
}

/** Members may have been typed above a table, so only what names none is taken for its title. */
function readTitle(line: string, firms: Firms): Span[] {
  try {
    return readLine(line, firms);
  } catch (error) {
    if (error instanceof InputError && /\p{L}/u.test(line)) return [];
    throw error;
  }
}

/** The broker numbers that some typed or pasted text stands for, ascending. */
export function readMembers(text: string, firms: Firms): number[] {
  const isMember = new Uint8Array(MAX_BROKER_NUMBER + 1);
  const add = (texts: readonly string[], read: typeof readLine): void => {
    for (const each of new Set(texts)) for (const [first, last] of read(each, firms)) isMember.fill(1, first, last + 1);
  };
  const lines = text.normalize('NFKC').split(/\r\n?|\n/);
  const table = findPastedTable(lines);
  add(table?.title ?? [], readTitle);
  add(table?.cells ?? [], readCell);
  add(table?.otherRows ?? lines, readLine);
  return [...isMember.keys()].filter((broker) => isMember[broker]);
}
