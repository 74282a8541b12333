import type { BookBlock } from '../book/block.js';
import { levelColumns, levelValues, timeValues } from '../exporting/block-values.js';
import { CsvWriter } from '../exporting/csv-writer.js';

/** Books of one depth as the plainest CSV that imports to the same data, like a user's own file. */
export function* bookCsvChunks(symbol: string, blocks: Iterable<BookBlock>): Generator<string> {
  let file: { writer: CsvWriter; levels: number } | undefined;
  for (const block of blocks) {
    const { levels } = block;
    file ??= {
      levels,
      writer: new CsvWriter([
        { name: 'symbol', type: 'text' },
        { name: 'time', type: 'time' },
        ...levelColumns(levels),
      ]),
    };
    if (levels !== file.levels) throw new Error(`One CSV cannot hold both ${file.levels} and ${levels} levels.`);
    const symbols = new Array<string>(block.offsetsNs.length).fill(symbol);
    yield new TextDecoder().decode(file.writer.write([symbols, timeValues(block), ...levelValues(block, levels)]));
  }
}
