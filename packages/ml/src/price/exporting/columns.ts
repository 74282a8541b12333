import type { DataColumn } from '@lobscope/market/exporting/data-table';
import { CLASS_NAMES } from '../data/samples.js';

/** How wide a table of samples is. It is the same for all of an experiment's stocks. */
export interface SampleShape {
  readonly levels: number;
  /** On each side; 0 where the experiment has no queues. */
  readonly slots: number;
  /** Whether the ticks that fill the first windows get rows. */
  readonly windows: boolean;
}

const KEY_COLUMNS: DataColumn[] = [
  { name: 'sample', type: 'text' },
  { name: 'stock', type: 'text' },
  { name: 'horizon', type: 'integer' },
  { name: 'time', type: 'time' },
  { name: 'day', type: 'text' },
  { name: 'part', type: 'text' },
  { name: 'label', type: 'text' },
  { name: 'momentum', type: 'text' },
];

const fromOne = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

export function sampleColumns({ levels, slots }: SampleShape): DataColumn[] {
  const books = fromOne(levels).flatMap((level) =>
    ['ask_price', 'ask_size', 'bid_price', 'bid_size'].map((name) => `${name}_${level}`),
  );
  const brokers = ['bid', 'ask'].flatMap((side) => fromOne(slots).map((slot) => `${side}_broker_${slot}`));
  return [
    ...KEY_COLUMNS,
    ...books.map((name): DataColumn => ({ name, type: 'float64' })),
    ...brokers.map((name): DataColumn => ({ name, type: 'integer' })),
  ];
}

export const PREDICTION_COLUMNS: DataColumn[] = [
  ...KEY_COLUMNS,
  { name: 'model', type: 'text' },
  { name: 'seed', type: 'integer' },
  { name: 'external', type: 'boolean' },
  ...CLASS_NAMES.map((name): DataColumn => ({ name: `p_${name}`, type: 'float32' })),
  { name: 'predicted', type: 'text' },
];
