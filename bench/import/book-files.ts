import { levelColumns } from '@lobscope/market/exporting/block-values';
import type { Batch } from '@lobscope/market/exporting/data-table';
import { writeTable, type TableFormat } from '@lobscope/market/exporting/write-table';
import { Random } from '@lobscope/market/random';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const LEVELS = 10;
const BATCH_ROWS = 5000;
const ROWS_PER_DAY = 500_000;
const FIRST_OPEN_NS = BigInt(Date.UTC(2024, 0, 1, 9)) * 1_000_000n;
const DAY_NS = 86_400_000_000_000n;
const LONGEST_GAP_NS = 90_000_000;

export interface BookPace {
  readonly name: string;
  /** In each row: that the prices step, and that any one size is drawn again. */
  readonly moveChance: number;
  readonly resizeChance: number;
}

export const EVERY_EVENT: BookPace = { name: 'two sizes change a row', moveChance: 0.02, resizeChance: 0.1 };
export const SNAPSHOTS: BookPace = { name: 'every size changes', moveChance: 0.6, resizeChance: 1 };

function* batches(symbol: string, rows: number, { moveChance, resizeChance }: BookPace): Generator<Batch> {
  const random = new Random(rows, symbol);
  const sizes = new Float64Array(2 * LEVELS).fill(100);
  let [bidCents, openNs, clockNs] = [0, 0n, 0];
  for (let first = 0; first < rows; first += BATCH_ROWS) {
    if (first % ROWS_PER_DAY === 0) {
      [bidCents, openNs, clockNs] = [20_000, FIRST_OPEN_NS + BigInt(first / ROWS_PER_DAY) * DAY_NS, 0];
    }
    const times = new BigInt64Array(Math.min(BATCH_ROWS, rows - first));
    const columns = Array.from({ length: 4 * LEVELS }, () => new Float64Array(times.length));
    for (let row = 0; row < times.length; row++) {
      times[row] = openNs + BigInt((clockNs += random.below(LONGEST_GAP_NS)));
      if (random.uniform() < moveChance) bidCents += 2 * random.below(2) - 1;
      for (let at = 0; at < sizes.length; at++) {
        if (random.uniform() < resizeChance) sizes[at] = 1 + random.below(20_000);
        const level = at >> 1;
        columns[2 * at][row] = (at % 2 === 0 ? bidCents + 1 + level : bidCents - level) / 100;
        columns[2 * at + 1][row] = sizes[at];
      }
    }
    yield [new Array<string>(times.length).fill(symbol), times, ...columns];
  }
}

/** Ten-level books with nanosecond times. Gives the file's path. */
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
