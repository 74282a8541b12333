import * as tf from '@tensorflow/tfjs-core';
import { computesInHostMemory } from './native.js';

/** In a row's mirror image, this column is `sign` times column `twin`. */
interface MirroredColumn {
  readonly twin: number;
  readonly sign: number;
}

interface DeviceLimits {
  /** Of one tensor. */
  readonly pageBytes: number;
  /** A larger table stays on the host and uploads each batch, which leaves the device's memory to training. */
  readonly tableBytes: number;
}

/** WebGPU guarantees a kernel no more than 128 MiB of one buffer. */
const GPU_LIMITS: DeviceLimits = { pageBytes: 2 ** 27, tableBytes: 2 ** 29 };

/** Picks a row of zeros. */
export const NO_ROW = 0;

/** Rows count from 0, on through a table's blocks. */
export function pickOf(row: number, isMirrored = false): number {
  return isMirrored ? -1 - row : 1 + row;
}

/** Rows to draw batches from. A GPU gets them once, and then only each batch's picks. A CPU reads them where they lie. */
export class RowTable implements Disposable {
  /** Of each block, and then the number of rows. */
  readonly firstRows: number[] = [0];
  private readonly twins: Int32Array;
  private readonly signs: Float32Array;
  /** Each starts with a row of zeros, which stands in for the rows that lie elsewhere. */
  private readonly pages: tf.Tensor2D[] = [];
  private buffer = new Float32Array(0);

  constructor(
    private readonly blocks: readonly Float32Array[],
    columns: readonly MirroredColumn[],
    limits = computesInHostMemory() ? undefined : GPU_LIMITS,
  ) {
    this.twins = Int32Array.from(columns, ({ twin }) => twin);
    this.signs = Float32Array.from(columns, ({ sign }) => sign);
    for (const [at, { length }] of blocks.entries()) this.firstRows.push(this.firstRows[at] + length / columns.length);
    const [rows, rowBytes] = [this.firstRows[blocks.length], columns.length * Float32Array.BYTES_PER_ELEMENT];
    if (!limits || rows * rowBytes > limits.tableBytes) return;
    const rowsPerPage = Math.floor(limits.pageBytes / rowBytes) - 1;
    for (let first = 0; first < rows; first += rowsPerPage) {
      const picks = new Int32Array(1 + Math.min(rowsPerPage, rows - first));
      for (let at = 1; at < picks.length; at++) picks[at] = pickOf(first + at - 1);
      const values = this.copyRows(picks, new Float32Array(picks.length * columns.length));
      this.pages.push(tf.keep(tf.tensor2d(values, [picks.length, columns.length])));
    }
  }

  /** [sequences, picks / sequences, columns], to be used before the next call. */
  gather(picks: Int32Array, sequences: number): tf.Tensor3D {
    const shape: [number, number, number] = [sequences, picks.length / sequences, this.twins.length];
    if (this.pages.length > 0) return tf.tidy(() => tf.reshape(this.gatherOnDevice(picks), shape));
    // A new buffer for every step would keep the garbage collector busy, but a GPU may upload one late.
    const size = picks.length * this.twins.length;
    if (this.buffer.length < size || !computesInHostMemory()) this.buffer = new Float32Array(size);
    return tf.tensor3d(this.copyRows(picks, this.buffer.subarray(0, size)), shape);
  }

  [Symbol.dispose](): void {
    tf.dispose(this.pages);
  }

  private gatherOnDevice(picks: Int32Array): tf.Tensor {
    let rowsBefore = 0;
    const rows = this.pages
      .map((page) => {
        const places = picks.map((pick) => {
          const place = Math.abs(pick) - rowsBefore;
          return place > 0 && place < page.shape[0] ? place : 0;
        });
        rowsBefore += page.shape[0] - 1;
        return tf.gather(page, tf.tensor1d(places, 'int32'));
      })
      .reduce((sum, part) => tf.add(sum, part));
    if (picks.every((pick) => pick >= 0)) return rows;
    const images = tf.mul(tf.gather(rows, tf.tensor1d(this.twins, 'int32'), 1), tf.tensor1d(this.signs));
    const mirrored = tf.tensor2d(
      new Float32Array(picks).map((pick) => Number(pick < 0)),
      [picks.length, 1],
    );
    return tf.add(tf.mul(images, mirrored), tf.mul(rows, tf.sub(1, mirrored)));
  }

  private copyRows(picks: Int32Array, values: Float32Array): Float32Array {
    const { blocks, firstRows } = this;
    const width = this.twins.length;
    for (let at = 0, end = 1, block = 0; at < picks.length; at = end++) {
      const pick = picks[at];
      const row = Math.abs(pick) - 1;
      while (row >= 0 && row < firstRows[block]) block--;
      while (row >= firstRows[block + 1]) block++;
      // Neighbouring rows of one block are copied at once.
      const last = pick === NO_ROW ? picks.length : Math.min(picks.length, at + firstRows[block + 1] - row);
      while (end < last && picks[end] === picks[end - 1] + Math.sign(pick)) end++;
      if (pick === NO_ROW) {
        values.fill(0, at * width, end * width);
        continue;
      }
      const from = (row - firstRows[block]) * width;
      const rows = blocks[block].subarray(from, from + (end - at) * width);
      if (pick > 0) values.set(rows, at * width);
      else this.mirrorRows(rows, values.subarray(at * width, end * width));
    }
    return values;
  }

  private mirrorRows(rows: Float32Array, images: Float32Array): void {
    const { twins, signs } = this;
    for (let column = 0; column < twins.length; column++) {
      const [shift, sign] = [twins[column] - column, signs[column]];
      for (let at = column; at < images.length; at += twins.length) images[at] = sign * rows[at + shift];
    }
  }
}
