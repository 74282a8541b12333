import type * as tf from '@tensorflow/tfjs-core';
import { pickOf, RowTable } from '../engine/row-table.js';
import { mirroredColumns, type RowShape } from './data/rows.js';
import type { Sequence } from './data/sequences.js';
import type { Window } from './data/windows.js';
import { WINDOW_EVENTS } from './settings.js';

/** Gathers windows on the backend. Of each sequence, it holds the rows from the first of `bounds` to the last. */
export class WindowTable implements Disposable {
  private readonly table: RowTable;
  /** What turns a sequence's tick into a row of the table. */
  private readonly shifts = new Map<Sequence, number>();

  constructor(bounds: readonly Window[], shape: RowShape) {
    const starts = new Map<Sequence, [first: number, last: number]>();
    for (const { sequence, start } of bounds) {
      const [first, last] = starts.get(sequence) ?? [start, start];
      starts.set(sequence, [Math.min(first, start), Math.max(last, start)]);
    }
    const columns = mirroredColumns(shape).map(({ source, sign }) => ({ twin: source, sign }));
    const blocks = [...starts].map(([{ rows }, [first, last]]) =>
      rows.subarray(first * columns.length, (last + WINDOW_EVENTS) * columns.length),
    );
    this.table = new RowTable(blocks, columns);
    [...starts].forEach(([sequence, [first]], at) => this.shifts.set(sequence, this.table.firstRows[at] - first));
  }

  static ofWhole(sequences: readonly Sequence[], shape: RowShape): WindowTable {
    const ends = sequences.flatMap((sequence) =>
      [0, Math.max(0, sequence.ticks - WINDOW_EVENTS)].map((start) => ({ sequence, start })),
    );
    return new WindowTable(ends, shape);
  }

  /** [windows, events, columns], to be used before the next call. */
  gather(windows: readonly Window[]): tf.Tensor3D {
    const picks = new Int32Array(windows.length * WINDOW_EVENTS);
    windows.forEach(({ sequence, start, isMirrored }, at) => {
      const first = this.shifts.get(sequence)! + start;
      for (let event = 0; event < WINDOW_EVENTS; event++) {
        picks[at * WINDOW_EVENTS + event] = pickOf(first + event, isMirrored);
      }
    });
    return this.table.gather(picks, windows.length);
  }

  [Symbol.dispose](): void {
    this.table[Symbol.dispose]();
  }
}
