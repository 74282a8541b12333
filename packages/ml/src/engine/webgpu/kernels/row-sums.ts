import * as tf from '@tensorflow/tfjs-core';
import { allocate, launchEach } from '../launch.js';

// These read a tensor of any shape as rows of `width`. Neighbouring threads take neighbouring columns.

/** Each run of `length` indices gives one row: the sum of the rows that they name. */
export function sumRows(rows: tf.Tensor, width: number, indices: Int32Array, length: number): tf.Tensor {
  const sums = allocate([indices.length / length, width]);
  launchEach(
    { reads: { rows, indices: tf.tensor1d(indices, 'int32') }, writes: { sums }, sizes: { width, length } },
    sums.size,
    `let first = at / given.width * given.length;
    var sum = 0.0;
    for (var index = first; index < first + given.length; index++) {
      sum += rows[indices[index] * given.width + at % given.width];
    }
    sums[at] = sum;`,
  );
  return sums;
}

/** A counting sort. The runs that name row r are those in `runs` from `starts[r]` up to `starts[r + 1]`. */
function runsByRow(indices: Int32Array, length: number, rowCount: number): Record<'starts' | 'runs', tf.Tensor> {
  const starts = new Int32Array(rowCount + 1);
  for (let at = 0; at < indices.length; at++) starts[indices[at]]++;
  for (let row = 1; row <= rowCount; row++) starts[row] += starts[row - 1];
  const runs = new Int32Array(indices.length);
  for (let at = indices.length - 1; at >= 0; at--) runs[--starts[indices[at]]] = at / length;
  return { starts: tf.tensor1d(starts, 'int32'), runs: tf.tensor1d(runs, 'int32') };
}

/** The gradient of `sumRows` over `rowCount` rows. Each row gathers its own terms, since atomic sums have no order. */
export function spreadRows(
  upstream: tf.Tensor,
  width: number,
  indices: Int32Array,
  length: number,
  rowCount: number,
): tf.Tensor {
  const ofRows = allocate([rowCount, width]);
  launchEach(
    { reads: { upstream, ...runsByRow(indices, length, rowCount) }, writes: { ofRows }, sizes: { width } },
    ofRows.size,
    `let row = at / given.width;
    let end = starts[row + 1];
    var sum = 0.0;
    for (var index = starts[row]; index < end; index++) { sum += upstream[runs[index] * given.width + at % given.width]; }
    ofRows[at] = sum;`,
  );
  return ofRows;
}

/** The sum of all rows, in two rounds so that no thread has a long way to go. */
export function sumColumns(rows: tf.Tensor, width: number): tf.Tensor {
  return [Math.ceil(Math.sqrt(rows.size / width)) * width, width].reduce((terms, count) => {
    const sums = allocate([count]);
    launchEach(
      { reads: { terms }, writes: { sums }, sizes: { total: terms.size } },
      count,
      `var sum = 0.0;
      for (var place = at; place < given.total; place += given.count) { sum += terms[place]; }
      sums[at] = sum;`,
    );
    return sums;
  }, rows);
}
