import type * as tf from '@tensorflow/tfjs-core';
import { withGradient } from '../../ops/fused.js';
import { EPSILON, type normalizeRows } from '../../ops/layer-norm.js';
import { allocate, launch, launchEach, type Operands } from '../launch.js';
import { sumParts } from './product.js';

const THREADS_PER_ROW = 8;
const ROWS_PER_GROUP = 8;
const MIN_PART_ROWS = 32;
const MAX_PARTS = 256;

const FOR_OWN_COLUMNS = `for (var column = thread % ${THREADS_PER_ROW}; column < width; column += ${THREADS_PER_ROW})`;

/** Rows are short, so a few threads share each. Those past the last row have no columns, but still meet the barriers. */
function launchRows(operands: Operands, [rowCount, width]: number[], body: string): void {
  const declarations = `
    var<workgroup> sums: array<vec2f, ${THREADS_PER_ROW * ROWS_PER_GROUP}>;
    fn rowMean(thread: u32, ownSum: vec2f) -> vec2f {
      sums[thread] = ownSum;
      workgroupBarrier();
      let first = thread - thread % ${THREADS_PER_ROW};
      var sum = vec2f();
      for (var other = first; other < first + ${THREADS_PER_ROW}; other++) { sum += sums[other]; }
      workgroupBarrier();
      return sum / f32(given.width);
    }`;
  launch(
    { ...operands, sizes: { rowCount, width }, declarations },
    Math.ceil(rowCount / ROWS_PER_GROUP),
    THREADS_PER_ROW * ROWS_PER_GROUP,
    `let row = group * ${ROWS_PER_GROUP} + thread / ${THREADS_PER_ROW};
    let width = select(0, given.width, row < given.rowCount);
    let first = row * width;
    ${body}`,
  );
}

function gainAndBiasGradients(upstream: tf.Tensor2D, standard: tf.Tensor): tf.Tensor[] {
  const [rowCount, width] = upstream.shape;
  const partCount = Math.min(MAX_PARTS, Math.ceil(rowCount / MIN_PART_ROWS));
  const parts = allocate([partCount, 2 * width]);
  launchEach(
    { reads: { upstream, standard }, writes: { parts }, sizes: { width, total: upstream.size } },
    partCount * width,
    `var sums = vec2f();
    for (var place = at; place < given.total; place += given.count) {
      sums += upstream[place] * vec2f(standard[place], 1);
    }
    let ofGain = at + at / given.width * given.width;
    parts[ofGain] = sums.x;
    parts[ofGain + given.width] = sums.y;`,
  );
  return sumParts(parts, [width], [width]);
}

export const normalizeRowsOnGpu: typeof normalizeRows.portable = (rows, gain, bias) =>
  withGradient([rows, gain, bias], () => {
    const [outputs, standard] = [0, 1].map(() => allocate<tf.Tensor2D>(rows.shape));
    const inverseSpreads = allocate([rows.shape[0]]);
    launchRows(
      { reads: { rows, gain, bias }, writes: { outputs, standard, inverseSpreads } },
      rows.shape,
      `var sum = 0.0;
      ${FOR_OWN_COLUMNS} { sum += rows[first + column]; }
      let mean = rowMean(thread, vec2f(sum)).x;
      sum = 0;
      ${FOR_OWN_COLUMNS} { sum += (rows[first + column] - mean) * (rows[first + column] - mean); }
      let inverseSpread = inverseSqrt(rowMean(thread, vec2f(sum)).x + ${EPSILON});
      ${FOR_OWN_COLUMNS} {
        let value = (rows[first + column] - mean) * inverseSpread;
        standard[first + column] = value;
        outputs[first + column] = value * gain[column] + bias[column];
        if (column == 0) { inverseSpreads[row] = inverseSpread; }
      }`,
    );
    return {
      value: outputs,
      saved: [standard, inverseSpreads, gain],
      backward(upstream, [standard, inverseSpreads, gain]) {
        const ofRows = allocate(upstream.shape);
        launchRows(
          { reads: { upstream, standard, inverseSpreads, gain }, writes: { ofRows } },
          upstream.shape,
          `var ownSums = vec2f();
          ${FOR_OWN_COLUMNS} { ownSums += upstream[first + column] * gain[column] * vec2f(1, standard[first + column]); }
          let means = rowMean(thread, ownSums);
          ${FOR_OWN_COLUMNS} {
            let at = first + column;
            ofRows[at] = (upstream[at] * gain[column] - means.x - standard[at] * means.y) * inverseSpreads[row];
          }`,
        );
        return [ofRows, ...gainAndBiasGradients(upstream, standard)];
      },
    };
  });
