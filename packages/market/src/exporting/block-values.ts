import { BOOK_COLUMNS, type BlockTimes, type BookBlock } from '../book/block.js';
import { POWERS_OF_TEN } from '../book/decimal.js';
import { EVENT_KINDS, type EventBlock } from '../book/event-block.js';
import { SIDE_NAMES, type QueueBlock } from '../book/queue-block.js';
import { levelColumnNames } from '../formats/level-columns.js';
import type { ColumnValues, DataColumn } from './data-table.js';

/** By the numbers of EVENT_KINDS. */
export const EVENT_NAMES = ['', ...Object.keys(EVENT_KINDS).map((kind) => kind.replace('H', '_h'))];

export function timeValues({ startNs, offsetsNs }: BlockTimes): BigInt64Array {
  const times = new BigInt64Array(offsetsNs.length);
  for (let tick = 0; tick < times.length; tick++) times[tick] = startNs + BigInt(offsetsNs[tick]);
  return times;
}

export function levelColumns(levels: number): DataColumn[] {
  return levelColumnNames(levels).map((name) => ({ name, type: 'float64', isComplete: name.includes('size') }));
}

/**
 * An empty level has no price and size 0, as has one beyond the block's depth. Division gives the double nearest to an
 * amount, which no other amount of up to 15 digits shares.
 */
export function levelValues(block: BookBlock, levels: number): Float64Array[] {
  const ticks = block.offsetsNs.length;
  const depth = block.levels;
  return Array.from({ length: levels }, (_, level) =>
    BOOK_COLUMNS.map((name) => {
      const isPrice = name.endsWith('Prices');
      const empty = isPrice ? NaN : 0;
      const values = new Float64Array(ticks);
      if (level >= depth) return values.fill(empty);
      const units = block[name];
      const scale = POWERS_OF_TEN[isPrice ? block.priceDecimals : block.sizeDecimals];
      for (let tick = 0; tick < ticks; tick++) values[tick] = units[tick * depth + level] / scale || empty;
      return values;
    }),
  ).flat();
}

export const EXPORTED_EVENT_COLUMNS: readonly DataColumn[] = [
  { name: 'event', type: 'text' },
  { name: 'event_side', type: 'text' },
  { name: 'order_id', type: 'integer' },
  { name: 'event_price', type: 'float64' },
  { name: 'event_size', type: 'float64' },
];

export function eventValues({ kinds, sides, orderIds, prices, sizes, ...block }: EventBlock): ColumnValues[] {
  const [priceScale, sizeScale] = [POWERS_OF_TEN[block.priceDecimals], POWERS_OF_TEN[block.sizeDecimals]];
  const named = (codes: Float64Array, names: string[]): string[] => {
    const values = new Array<string>(codes.length);
    for (let tick = 0; tick < codes.length; tick++) values[tick] = names[codes[tick]];
    return values;
  };
  return [
    named(kinds, EVENT_NAMES),
    named(sides, SIDE_NAMES),
    orderIds,
    prices.map((units) => units / priceScale),
    sizes.map((units) => units / sizeScale),
  ];
}

export const QUEUE_COLUMNS: readonly DataColumn[] = [
  { name: 'side', type: 'text', isComplete: true },
  { name: 'slot', type: 'int32', isComplete: true },
  { name: 'position', type: 'int32' },
  { name: 'broker_id', type: 'int32' },
];

/** A row for each entry, whose slot counts from 1, and a row with slot 0 for an empty queue. */
export function queueValues(block: QueueBlock): { times: BigInt64Array; values: ColumnValues[] } {
  const rows = block.lengths.reduce((sum, length) => sum + (length || 1), 0);
  const [times, sides, slots] = [new BigInt64Array(rows), new Array<string>(rows), new Int32Array(rows)];
  const [positions, brokers] = [new Float64Array(rows).fill(NaN), new Float64Array(rows).fill(NaN)];
  let [row, entry] = [0, 0];
  for (const [queue, time] of timeValues(block).entries()) {
    const length = block.lengths[queue];
    times.fill(time, row, row + (length || 1));
    sides.fill(SIDE_NAMES[block.sides[queue]], row, row + (length || 1));
    for (let slot = 1; slot <= length; slot++, row++, entry++) {
      slots[row] = slot;
      positions[row] = block.positions[entry] || NaN;
      brokers[row] = block.brokers[entry];
    }
    if (length === 0) row++;
  }
  const packed = [positions, brokers].map((values) => (values.includes(NaN) ? values : new Int32Array(values)));
  return { times, values: [sides, slots, ...packed] };
}
