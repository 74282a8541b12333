import { InputError } from '../errors.js';
import { locate } from '../importing/file-faults.js';
import type { ImportOptions } from '../importing/types.js';
import { findColumn, findSymbolColumn, findTimeColumns, hasColumn, hasTimeColumn } from '../tables/column-names.js';
import { NumberReader } from '../tables/number-reader.js';
import type { Table } from '../tables/table.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES } from './book-format.js';
import { BROKER_COLUMN_NAMES } from './broker-numbers.js';
import { countNamedValues, findLevelColumns, parseLevelName } from './level-columns.js';
import { SIDE_COLUMN_NAMES } from './side-column.js';

export const PRICE_NAMES = 'price px prc levelprice 价格 價格 委托价 委托价格'.split(' ');
export const SIZE_NAMES = 'size sz qty quantity volume vol shares amount totalsize totalqty 数量 數量 委托量'.split(
  ' ',
);

const LEVEL_NAMES = 'level lvl pricelevel booklevel depthlevel levelno levelnumber levelindex 档位 檔位'.split(' ');
/** Beside numbered prices, as in a vendor's best quotes, these mean something else. */
const VAGUE_LEVEL_NAMES = 'depth position pos rank'.split(' ');

/** Columns that changes, orders, trades and queues have, and books do not. */
const FOREIGN_NAMES = [
  ...'issnapshot action updateaction orderid oid orderref orderno tradeid'.split(' '),
  ...BROKER_COLUMN_NAMES,
];

const SAMPLED_ROWS = 2000;
/** The books before a market opens may all be empty. */
const MAX_SEARCHED_ROWS = 200_000;

export function findLevelColumn(header: readonly string[]): number | undefined {
  const isNumbered = header.some((name) => parseLevelName(name)?.level !== undefined);
  return findColumn(header, isNumbered ? LEVEL_NAMES : [...LEVEL_NAMES, ...VAGUE_LEVEL_NAMES]);
}

/** The header of rows that each hold one level of one side. */
export function namesOneSide(header: readonly string[]): boolean {
  const isOrderMessage = hasColumn(header, ['id', 'order']) && hasColumn(header, ['type', 'event', 'eventtype']);
  return (
    [SIDE_COLUMN_NAMES, PRICE_NAMES, SIZE_NAMES].every((names) => hasColumn(header, names)) &&
    !hasColumn(header, FOREIGN_NAMES) &&
    !isOrderMessage
  );
}

/** Whether rows that share a stock and a time mostly step away from the other side, or mostly towards it. */
async function rowsClimbLadders(table: Table, columns: readonly number[], options: ImportOptions): Promise<boolean> {
  const numbers = new NumberReader(options.decimalMark, table.delimiter, { keepsNoise: true });
  const priceIn = (cell: string): number => {
    try {
      return numbers.read(cell);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Either reading of "1.234" gives the same order.
      return Number(cell.replace(/\D/g, ''));
    }
  };
  const { time, date = time } = findTimeColumns(table.header);
  const symbol = findSymbolColumn(table.header) ?? -1;
  const latest = new Map<string | undefined, { stamp: string; ask: number; bid: number }>();
  let [searched, sampled, steps, outward, inward] = [0, 0, 0, 0, 0];
  for await (const batch of table.batches()) {
    for (const cells of batch.cells) {
      const [ask, bid] = [ASK_PRICE, BID_PRICE].map((place) => priceIn(cells[columns[place]]) || NaN);
      if (Number.isNaN(ask) && Number.isNaN(bid)) continue;
      const [last, stamp] = [latest.get(cells[symbol]), `${cells[date]} ${cells[time]}`];
      latest.set(cells[symbol], { stamp, ask, bid });
      sampled++;
      if (last?.stamp !== stamp) continue;
      const moves = [ask - last.ask, last.bid - bid].filter((move) => !Number.isNaN(move));
      if (moves.length === 0) continue;
      steps++;
      if (moves.every((move) => move > 0)) outward++;
      if (moves.every((move) => move < 0)) inward++;
    }
    if (sampled >= SAMPLED_ROWS + 4 * latest.size || (searched += batch.cells.length) >= MAX_SEARCHED_ROWS) break;
  }
  const climbs = Math.max(outward, inward);
  return 2 * climbs > steps && 4 * climbs >= sampled;
}

/** Best quotes have the same four columns as books with a row for each level, so the rows may have to decide. */
export async function hasRowForEachLevel(table: Table, options: ImportOptions): Promise<boolean> {
  const { header } = table;
  const names = header.flatMap((name) => parseLevelName(name) ?? []);
  if (new Set(names.flatMap(({ level }) => level ?? [])).size > 1) return false;
  if (countNamedValues(header) < LEVEL_VALUES || !(hasTimeColumn(header) || header[0] === '')) return false;
  try {
    const columns = findLevelColumns(header);
    if (columns.length > LEVEL_VALUES) return false;
    return findLevelColumn(header) !== undefined || (await rowsClimbLadders(table, columns, options));
  } catch (error) {
    throw locate(error, table.placeOf(table.headerLine));
  }
}
