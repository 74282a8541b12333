import { levelColumns } from '@lobscope/market/exporting/block-values';
import type { Batch } from '@lobscope/market/exporting/data-table';
import { writeTable, type TableFormat } from '@lobscope/market/exporting/write-table';
import { Random } from '@lobscope/market/random';
import { DAY_NS } from '@lobscope/market/time';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const LEVELS = 10;
const BATCH_ROWS = 5000;
const ROWS_PER_DAY = 500_000;
const FIRST_OPEN_NS = BigInt(Date.UTC(2024, 0, 1, 9)) * 1_000_000n;
const LONGEST_GAP_NS = 90_000_000;

interface BookPace {
  readonly name: string;
  /** In each row: that the prices step, and that any one size is drawn again. */
  readonly moveChance: number;
  readonly resizeChance: number;
}

export const EVERY_EVENT: BookPace = { name: 'two sizes change a row', moveChance: 0.02, resizeChance: 0.1 };
export const SNAPSHOTS: BookPace = { name: 'every size changes', moveChance: 0.6, resizeChance: 1 };

interface Stretch {
  readonly times: BigInt64Array;
  readonly columns: Float64Array[];
}

function* firstDay(rows: number, { name, moveChance, resizeChance }: BookPace): Generator<Stretch> {
  const random = new Random(1, name);
  const sizes = new Float64Array(2 * LEVELS).fill(100);
  let [bidCents, clockNs] = [20_000, 0];
  for (let first = 0; first < rows; first += BATCH_ROWS) {
    const times = new BigInt64Array(BATCH_ROWS);
    const columns = Array.from({ length: 4 * LEVELS }, () => new Float64Array(BATCH_ROWS));
    for (let row = 0; row < BATCH_ROWS; row++) {
      times[row] = FIRST_OPEN_NS + BigInt((clockNs += random.below(LONGEST_GAP_NS)));
      if (random.uniform() < moveChance) bidCents += 2 * random.below(2) - 1;
      for (let at = 0; at < sizes.length; at++) {
        if (random.uniform() < resizeChance) sizes[at] = 1 + random.below(20_000);
        const level = at >> 1;
        columns[2 * at][row] = (at % 2 === 0 ? bidCents + 1 + level : bidCents - level) / 100;
        columns[2 * at + 1][row] = sizes[at];
      }
    }
    yield { times, columns };
  }
}

/** Each day repeats the first, which is quick to write and no help to an import: it packs each block alone. */
function* batches(symbol: string, rows: number, pace: BookPace): Generator<Batch> {
  const day = [...firstDay(Math.min(rows, ROWS_PER_DAY), pace)];
  const symbols = new Array<string>(BATCH_ROWS).fill(symbol);
  for (let at = 0; at < rows / BATCH_ROWS; at++) {
    const { times, columns } = day[at % day.length];
    const shiftNs = BigInt(Math.floor(at / day.length)) * BigInt(DAY_NS);
    yield [symbols, times.map((time) => time + shiftNs), ...columns];
  }
}

/** Ten-level books with nanosecond times, in a multiple of 5,000 rows. Gives the file's path. */
export async function writeBookFile(
  folder: string,
  symbol: string,
  { rows, pace, format }: { rows: number; pace: BookPace; format: TableFormat },
): Promise<string> {
  const path = join(folder, `${symbol}.${format}`);
  const columns = [
    { name: 'symbol', type: 'text' } as const,
    { name: 'time', type: 'time' } as const,
    ...levelColumns(LEVELS),
  ];
  await writeFile(path, writeTable({ name: symbol, columns, batches: batches(symbol, rows, pace) }, format));
  return path;
}
