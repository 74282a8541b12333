import { MAX_BROKER_NUMBER } from '@lobscope/market/book/queue-block';
import { InputError } from '@lobscope/market/errors';
import { BROKER_COLUMN_NAMES, readBrokerNumber } from '@lobscope/market/formats/broker-numbers';
import { FIRM_NAMES } from '@lobscope/market/formats/list-csv';
import { hasColumn } from '@lobscope/market/tables/column-names';
import { quote } from '@lobscope/market/wording';
import type { Firm, Firms } from './firms.js';

const HEADINGS = [...BROKER_COLUMN_NAMES, ...FIRM_NAMES];
/** A name like "X Co., Ltd." is cut at its own commas. */
const MOST_CELLS_IN_NAME = 4;
const NUMBERS = /^\d[\d.\s-]*$/;

type Span = readonly [first: number, last: number];

/** Nothing where the cell holds more than numbers and ranges. */
function readSpans(cell: string): Span[] | undefined {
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
  if (/^[1-9],\d{3}$/.test(line.trim())) {
    throw new InputError(`${quote(line)} may be one broker or two. Remove the comma, or put a space after it.`);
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
  // In a row that was pasted from a list, the name only labels the numbers beside it.
  const isLabel = (firm: Firm): boolean =>
    named.length === 1 && spans.length > 0 && spans.every(([first]) => firm.brokers.includes(first));
  const whole = [...new Set(named)].filter((firm) => !isLabel(firm));
  return [...spans, ...whole.flatMap(({ brokers }) => brokers.map((broker): Span => [broker, broker]))];
}

/** The broker numbers that some typed or pasted text stands for, ascending. */
export function readMembers(text: string, firms: Firms): number[] {
  const isMember = new Uint8Array(MAX_BROKER_NUMBER + 1);
  for (const line of new Set(text.normalize('NFKC').split(/[\r\n]+/))) {
    for (const [first, last] of readLine(line, firms)) isMember.fill(1, first, last + 1);
  }
  return [...isMember.keys()].filter((broker) => isMember[broker]);
}
