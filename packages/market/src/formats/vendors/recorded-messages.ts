import { InputError } from '../../errors.js';
import { locate } from '../../importing/file-faults.js';
import { FileText } from '../../importing/file-text.js';
import { MAX_HEADER_LINE } from '../../importing/limits.js';
import type { ImportOptions, SourceFile } from '../../importing/types.js';
import { isMissing } from '../../tables/cells.js';
import { findSymbolColumn, keyOf } from '../../tables/column-names.js';
import { wholeLines } from '../../tables/lines.js';
import { quote } from '../../wording.js';
import type { ColumnUse, FileReader } from '../file-format.js';
import type { RowParser } from '../row-parser.js';
import { tableFormat } from '../table-format.js';
import { fieldsOf, isObject, parseJson, type Fields } from './recorded-json.js';
import { timeRoles } from './recorded-times.js';

/** One pass over a recording, which yields how many of its bytes it has read. */
export type MessagePass = (take: (message: Fields) => void) => AsyncIterable<number>;

export interface Messages {
  readonly read: MessagePass;
  readonly columns?: readonly ColumnUse[];
}

/** What recorders call the list of one side's levels or brokers, after `bid` or `ask`. */
export const LIST_ENDINGS = ['', 's', 'broker', 'brokers', 'queue', 'brokerqueue', 'frametable', 'table'];
const ENVELOPE_KEYS = ['payload', 'data', 'message', 'json', 'raw', 'event'];

const namesList = (key: string, side: string): boolean => LIST_ENDINGS.some((ending) => key === side + ending);
const holdsJson = (key: string): boolean =>
  namesList(key, 'bid') || namesList(key, 'ask') || ENVELOPE_KEYS.includes(key);

function messageOfLine(line: string): Fields {
  const value = parseJson(line);
  if (isObject(value)) return fieldsOf(value);
  throw new InputError(`${quote(line)} is not a JSON object. Remove its line.`);
}

/** A message a line. Text above the first is a title. */
export function jsonLines(file: SourceFile): MessagePass {
  return async function* (take) {
    const source = new FileText(file);
    let hasStarted = false;
    for await (const { text, firstLine } of wholeLines(source)) {
      for (const [index, raw] of text.split('\n').entries()) {
        const line = raw.trim();
        hasStarted ||= line.startsWith('{');
        if (!hasStarted && firstLine + index > MAX_HEADER_LINE) return;
        if (!hasStarted || /^(#|```|$)/.test(line) || line === '\x1a') continue;
        try {
          take(messageOfLine(line));
        } catch (error) {
          throw locate(error, { file: file.name, line: firstLine + index });
        }
      }
      yield source.bytesRead;
    }
  };
}

/** Gives its rows to `take`, which tells books from queues, and none to the table's own caller. */
class JsonCellParser implements RowParser<never> {
  column = -1;
  private readonly keys: string[];
  private readonly candidates: number[];
  private readonly withJson = new Set<number>();
  private readonly otherText = new Map<number, string>();

  constructor(
    header: readonly string[],
    private readonly take?: (message: Fields) => void,
  ) {
    this.keys = header.map(keyOf);
    this.candidates = this.keys.flatMap((key, column) => (holdsJson(key) ? [column] : []));
  }

  parse(cells: readonly string[]): void {
    const values: unknown[] = [...cells];
    for (this.column of this.candidates) {
      const text = cells[this.column].trim();
      if (/^[[{]/.test(text)) {
        values[this.column] = parseJson(text);
        this.withJson.add(this.column);
      } else if (!isMissing(text)) this.otherText.set(this.column, text);
    }
    this.column = -1;
    this.take?.(fieldsOf(Object.fromEntries(this.keys.map((key, column) => [key, values[column] ?? '']))));
    for (const [column, text] of this.otherText) {
      if (!this.withJson.has(column)) continue;
      this.column = column;
      throw new InputError(`The column holds both JSON and ${quote(text)}. Remove the row that has that.`);
    }
  }

  roles(): Map<number, string> {
    const roles = new Map([...timeRoles(this.keys), ...this.candidates.map((column) => [column, 'json'] as const)]);
    const symbolColumn = findSymbolColumn(this.keys);
    return symbolColumn === undefined ? roles : roles.set(symbolColumn, 'symbol');
  }

  likeColumns(): number[] {
    return [...timeRoles(this.keys).keys()];
  }
}

/** A message a row, with its lists or the whole of it as JSON text. Nothing, where no column could hold that. */
export async function jsonCells(file: SourceFile, options: ImportOptions): Promise<Messages | undefined> {
  const open = (take?: (message: Fields) => void): Promise<FileReader<'books'> | undefined> =>
    tableFormat({
      kind: 'books',
      title: '',
      isHeader: (names) => names.filter(Boolean).length > 1 && names.some((name) => holdsJson(keyOf(name))),
      parser: ({ header }) => new JsonCellParser(header, take),
    }).open(file, options);
  const table = await open();
  const read: MessagePass = async function* (take) {
    yield* (await open(take))?.read(() => {}) ?? [];
  };
  return table && { read, columns: table.columns };
}
