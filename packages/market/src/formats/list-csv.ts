import { InputError } from '../errors.js';
import { UNDECODED } from '../importing/file-faults.js';
import { MAX_NAME_CHARACTERS } from '../importing/limits.js';
import { canonicalSymbol } from '../markets/registry.js';
import { cleanCell, isMissing } from '../tables/cells.js';
import { findColumn, findSymbolColumn, hasClockColumn, hasColumn, SYMBOL_NAMES } from '../tables/column-names.js';
import { quote } from '../wording.js';
import { BROKER_COLUMN_NAMES, readBrokerNumber, readWholeNumber } from './broker-numbers.js';
import type { RowOfKind } from './file-format.js';
import { onlyWithWord } from './file-head.js';
import type { RowParser } from './row-parser.js';
import { tableFormat } from './table-format.js';

export const FIRM_NAMES = [
  ...['broker', 'participant', 'firm', 'company', ''].flatMap((word) =>
    ['', 'en', 'hk', 'cn', 'inchinese'].map((language) => `${word}name${language}`),
  ),
  ...'firm company participant broker 名称 名稱 经纪名称 經紀名稱'.split(' '),
];
const CHINESE_NAMES = FIRM_NAMES.filter((name) => /(hk|cn|inchinese)$/.test(name));
const SECTOR_NAMES = 'sector sectorname gicssector industry 行业 行業'.split(' ');

/** Nothing where the cell is blank. */
export function readName(cell: string): string | undefined {
  const name = cleanCell(cell).replace(/\s+/g, ' ').trim();
  if (isMissing(name)) return undefined;
  if (name.includes(UNDECODED)) throw new InputError(`${quote(name)} is not UTF-8 text. Save the file as UTF-8.`);
  if (name.length > MAX_NAME_CHARACTERS || /\p{Cc}/u.test(name)) {
    throw new InputError(`${quote(name)} must be at most ${MAX_NAME_CHARACTERS} printable characters.`);
  }
  // A cell is a slice of the file's text, and would keep all of that piece in memory. A clone does not.
  return structuredClone(name);
}

function readBrokerNumbers(cell: string): number[] {
  const parts = Number.isNaN(readWholeNumber(cell)) ? cleanCell(cell).split(/[\s,;、[\]]+/) : [cell];
  return parts.flatMap((part) => readBrokerNumber(part) ?? []);
}

function found(column: number | undefined, name: string): number {
  if (column === undefined) throw new InputError(`There is no column named ${name}.`);
  return column;
}

function brokerListParser({ header }: { header: readonly string[] }): RowParser<RowOfKind['brokerNames']> {
  const numberColumn = found(findColumn(header, BROKER_COLUMN_NAMES), 'broker_id');
  const others = header.with(numberColumn, '');
  const nameColumn = found(findColumn(others, FIRM_NAMES), 'name');
  // A firm may have a name in one language only.
  const chineseColumn = findColumn(others.with(nameColumn, ''), CHINESE_NAMES);
  let brokers = 0;
  return {
    column: -1,
    // The exchange's own list ends in a legend. A row that was cut off would start with a number.
    isNote: (cells) =>
      cells.length < header.length &&
      cells.slice(1).every(isMissing) &&
      /^\s*[^\d\s]/.test(cells[0]) &&
      /\S\s\S/.test(cells[0]),
    parse(cells, add) {
      const numbers = readBrokerNumbers(cells[numberColumn]);
      const name =
        readName(cells[nameColumn]) ?? (chineseColumn === undefined ? undefined : readName(cells[chineseColumn]));
      if (name === undefined) return;
      for (const broker of numbers) add({ broker, name });
      brokers += numbers.length;
    },
    roles: () => new Map<number, string>().set(numberColumn, 'broker_id').set(nameColumn, 'name'),
    finish() {
      if (brokers === 0) throw new InputError('No row of this list has both a broker number and a name.');
    },
  };
}

/** A firm a row, with one or several of its broker numbers. */
export const brokerListCsv = tableFormat({
  kind: 'brokerNames',
  title: 'List of brokers',
  isHeader: (names) => hasColumn(names, BROKER_COLUMN_NAMES) && hasColumn(names, FIRM_NAMES),
  parser: brokerListParser,
});

/** The exchange's download, which repeats a firm's row for each of its offices. */
export const hkexParticipantList = onlyWithWord(
  /participant/i,
  tableFormat({
    kind: 'brokerNames',
    title: 'HKEX participant list',
    isHeader: (names) => ['participantid', 'brokerno', 'participantname'].every((name) => hasColumn(names, [name])),
    parser: brokerListParser,
  }),
);

/** A stock a row. */
export const sectorListCsv = tableFormat({
  kind: 'sectors',
  title: 'List of sectors',
  // With times, it is more likely a book whose other columns are misnamed.
  isHeader: (names) => hasColumn(names, SYMBOL_NAMES) && hasColumn(names, SECTOR_NAMES) && !hasClockColumn(names),
  parser({ header }) {
    const symbolColumn = found(findSymbolColumn(header), 'symbol');
    const sectorColumn = found(findColumn(header, SECTOR_NAMES), 'sector');
    let stocks = 0;
    return {
      column: -1,
      parse(cells, add) {
        const sector = readName(cells[sectorColumn]);
        if (sector === undefined) return;
        const symbol = cleanCell(cells[symbolColumn]);
        if (symbol === '') throw new InputError('The row has a sector, but no symbol. Fill it in, or remove the row.');
        add({ symbol: structuredClone(canonicalSymbol(symbol)), sector });
        stocks++;
      },
      roles: () => new Map<number, string>().set(symbolColumn, 'symbol').set(sectorColumn, 'sector'),
      finish() {
        if (stocks === 0) throw new InputError('No row of this list has a sector.');
      },
    };
  },
});
