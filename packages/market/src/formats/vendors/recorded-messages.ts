import { InputError } from '../../errors.js';
import { locate, quote } from '../../importing/file-faults.js';
import { FileText } from '../../importing/file-text.js';
import { MAX_HEADER_LINE } from '../../importing/limits.js';
import type { ImportOptions, SourceFile } from '../../importing/types.js';
import { keyOf } from '../../tables/column-names.js';
import { wholeLines } from '../../tables/lines.js';
import type { FileReader } from '../file-format.js';
import { tableFormat } from '../table-format.js';
import { fieldsOf, isObject, parseJson, type Fields } from './recorded-json.js';

/** One pass over a recording, which yields how many of its bytes it has read. */
export type MessagePass = (take: (message: Fields) => void) => AsyncIterable<number>;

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

/** A message a row, with its lists or the whole of it as JSON text. Nothing, where no column could hold that. */
export async function jsonCells(file: SourceFile, options: ImportOptions): Promise<MessagePass | undefined> {
  // The table's rows go to `take`, which tells books from queues, and none to the reader's own caller.
  const open = (take?: (message: Fields) => void): Promise<FileReader<'books'> | undefined> =>
    tableFormat({
      kind: 'books',
      title: '',
      isHeader: (names) => names.some((name) => holdsJson(keyOf(name))),
      parser({ header }) {
        const keys = header.map(keyOf);
        const isJson = keys.map(holdsJson);
        const valueOf = (cell: string, at: number): unknown =>
          isJson[at] && /^\s*[[{]/.test(cell) ? parseJson(cell) : cell;
        return {
          column: -1,
          parse: (cells) =>
            take?.(fieldsOf(Object.fromEntries(keys.map((key, at) => [key, valueOf(cells[at] ?? '', at)])))),
          likeColumns: () => keys.flatMap((key, at) => (/time|date|^ts|at$/.test(key) ? [at] : [])),
        };
      },
    }).open(file, options);
  if (!(await open())) return undefined;
  return async function* (take) {
    yield* (await open(take))?.read(() => {}) ?? [];
  };
}
