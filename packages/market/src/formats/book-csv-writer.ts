import { csvFormatValue } from 'd3-dsv';
import { tickTimeNs, type BookBlock } from '../book/block.js';
import { formatDecimal } from '../book/decimal.js';
import { levelColumnNames } from './level-columns.js';

const TICKS_PER_CHUNK = 256;

/** Gives each amount's cell with its comma. A block repeats few amounts many times, so each is formatted once. */
function cellFormatter(decimals: number): (units: number) => string {
  const cells = new Map<number, string>();
  return (units) => {
    let cell = cells.get(units);
    if (cell === undefined) cells.set(units, (cell = `,${formatDecimal({ units, decimals })}`));
    return cell;
  };
}

function formatTime(timeNs: bigint): string {
  const seconds = new Date(Number(timeNs / 1_000_000n)).toISOString().slice(0, 19);
  return `${seconds}.${String(timeNs % 1_000_000_000n).padStart(9, '0')}Z`;
}

/** Books of one depth as CSV that imports to the same data. */
export function* bookCsvChunks(symbol: string, blocks: Iterable<BookBlock>): Generator<string> {
  // A spreadsheet would run a cell that starts like a formula. The import drops the apostrophe again.
  const symbolCell = csvFormatValue(symbol.replace(/^[=+\-@']/, "'$&"));
  let levels: number | undefined;
  for (const block of blocks) {
    if (levels === undefined) yield `symbol,time,${levelColumnNames((levels = block.levels)).join(',')}\n`;
    if (block.levels !== levels) throw new Error(`One CSV cannot hold both ${levels} and ${block.levels} levels.`);
    const [price, size] = [cellFormatter(block.priceDecimals), cellFormatter(block.sizeDecimals)];
    const { askPrices, askSizes, bidPrices, bidSizes, offsetsNs } = block;
    for (let first = 0; first < offsetsNs.length; first += TICKS_PER_CHUNK) {
      let text = '';
      for (let tick = first; tick < Math.min(first + TICKS_PER_CHUNK, offsetsNs.length); tick++) {
        text += `${symbolCell},${formatTime(tickTimeNs(block, tick))}`;
        for (let at = tick * levels; at < (tick + 1) * levels; at++) {
          text += price(askPrices[at]) + size(askSizes[at]) + price(bidPrices[at]) + size(bidSizes[at]);
        }
        text += '\n';
      }
      yield text;
    }
  }
}
