import { batchOfRows, type Batch, type CellValue, type DataColumn } from '@lobscope/market/exporting/data-table';
import { utcMidnightNs } from '@lobscope/market/time';
import type { Segment } from './tape.js';
import { AMOUNTS } from './tariff.js';
import type { Trader } from './trader.js';
import { closingTick, type Trade } from './trading.js';

const ROWS_PER_BATCH = 4096;

const columnsOf = (type: DataColumn['type'], names: readonly string[]): DataColumn[] =>
  names.map((name) => ({ name, type, isComplete: true }));

export const TRADE_COLUMNS: DataColumn[] = [
  ...columnsOf('text', ['stock', 'model', 'day', 'side']),
  ...columnsOf('float32', ['confidence']),
  ...columnsOf('time', ['signal_time', 'entry_time', 'exit_time']),
  ...columnsOf('float64', ['size', 'stranded_size', 'entry_price', 'exit_price', ...AMOUNTS]),
];

/** Where the next trade is looked for. */
export interface TradeCursor {
  readonly segment: number;
  readonly tick: number;
}

export interface TradePage {
  readonly batch: Batch;
  /** Absent after the last. */
  readonly next?: TradeCursor;
}

function rowOf({ tape, tariff, strategy }: Trader, model: string, segment: Segment, trade: Trade): CellValue[] {
  const { direction, signalTick, entry, exits, strandedSize } = trade;
  const midnightNs = utcMidnightNs(segment.day);
  const amounts = tariff.amountsOf(segment, trade);
  const meanExit = exits.reduce((sum, { price, size }) => sum + price * size, 0) / entry.size;
  return [
    ...[tape.symbol, strategy === 'model' ? model : strategy, segment.day, direction > 0 ? 'long' : 'short'],
    segment.signals[strategy].confidences[signalTick],
    ...[signalTick, entry.tick, closingTick(trade)].map((tick) => midnightNs + BigInt(segment.timesNs[tick])),
    ...[entry.size, strandedSize].map((units) => units / 10 ** tape.sizeDecimals),
    ...[entry.price, exits.length === 1 ? exits[0].price : meanExit].map((units) => units / 10 ** tape.priceDecimals),
    ...AMOUNTS.map((name) => Number(tariff.format(amounts[name]))),
  ];
}

/** Some thousands of the test trades, in time order. */
export function tradePage(trader: Trader, model: string, threshold: number, from: TradeCursor): TradePage {
  const { test } = trader.tape;
  const rows: CellValue[][] = [];
  for (let segment = from.segment; segment < test.length; segment++) {
    for (const trade of trader.trades(test[segment], threshold, segment === from.segment ? from.tick : 0)) {
      if (rows.length === ROWS_PER_BATCH) {
        return { batch: batchOfRows(TRADE_COLUMNS, rows), next: { segment, tick: trade.signalTick } };
      }
      rows.push(rowOf(trader, model, test[segment], trade));
    }
  }
  return { batch: batchOfRows(TRADE_COLUMNS, rows) };
}
