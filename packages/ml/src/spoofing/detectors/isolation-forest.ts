import { Random } from '@lobscope/market/random';
import { takeTurn } from '../../engine/turn.js';
import type { Detector, Latents } from './detector.js';
import { checkFittable, rowCount, sampleRows } from './rows.js';

// Liu, Ting and Zhou (2008), with scikit-learn's defaults. Every tree is stored complete, with its root at 1 and the
// children of n at 2n and 2n + 1, so scoring takes DEPTH steps with no branch. An early leaf fills all leaves below it.

/** A multiple of four, since four are walked at once. */
const TREES = 100;
const DEPTH = 8;
const LEAVES = 1 << DEPTH;
const SAMPLES = 256;
/** A column whose values lie this close together counts as constant. */
const LEAST_RANGE = 1e-7;
const EULER_GAMMA = 0.5772156649015329;

interface Tree {
  readonly columns: Float32Array;
  readonly thresholds: Float32Array;
  /** As a share of the mean for a whole sample. */
  readonly pathLengths: Float32Array;
}

/** The mean number of cuts that isolate one row among so many. */
function meanPathLength(rows: number): number {
  return rows <= 2 ? rows - 1 : 2 * (Math.log(rows - 1) + EULER_GAMMA) - (2 * (rows - 1)) / rows;
}

function growTree(tree: Tree, normal: Latents, random: Random): void {
  const { values, width } = normal;
  const starts = Array.from(sampleRows(normal, SAMPLES, random), (row) => row * width);
  const mostDepth = Math.ceil(Math.log2(starts.length));
  const wholeLength = meanPathLength(starts.length);
  const columns = Int32Array.from({ length: width }, (_, column) => column);

  /** The first `constantCount` of `columns` are known to be constant among these rows. */
  function grow(node: number, depth: number, rows: number[], constantCount: number): void {
    for (; rows.length > 1 && depth < mostDepth && constantCount < width; constantCount++) {
      const drawn = constantCount + random.below(width - constantCount);
      const column = columns[drawn];
      let [least, most] = [Infinity, -Infinity];
      for (const start of rows) {
        least = Math.min(least, values[start + column]);
        most = Math.max(most, values[start + column]);
      }
      if (most - least > LEAST_RANGE) {
        const cut = Math.fround(least + random.uniform() * (most - least));
        const threshold = cut < most ? cut : least;
        tree.columns[node] = column;
        tree.thresholds[node] = threshold;
        const sides: number[][] = [[], []];
        for (const start of rows) sides[+(values[start + column] > threshold)].push(start);
        sides.forEach((side, at) => grow(2 * node + at, depth + 1, side, constantCount));
        return;
      }
      columns[drawn] = columns[constantCount];
      columns[constantCount] = column;
    }
    const length = wholeLength > 0 ? (depth + meanPathLength(rows.length)) / wholeLength : 1;
    tree.pathLengths.fill(length, (node << (DEPTH - depth)) - LEAVES, ((node + 1) << (DEPTH - depth)) - LEAVES);
  }
  grow(1, 0, starts, 0);
}

/** Each step waits on the last, so four trees are walked together. `| 0` keeps the sums in plain integers. */
function totalPathLength(
  values: Float32Array,
  firstValue: number,
  columns: Int32Array,
  thresholds: Float32Array,
  pathLengths: Float32Array,
): number {
  const start = firstValue | 0;
  let total = 0;
  for (let treeA = 0; treeA < columns.length; treeA += 4 << DEPTH) {
    const treeB = treeA | (1 << DEPTH);
    const treeC = treeA | (2 << DEPTH);
    const treeD = treeA | (3 << DEPTH);
    let a = 1,
      b = 1,
      c = 1,
      d = 1;
    for (let depth = 0; depth < DEPTH; depth++) {
      a = (a << 1) | +(values[(start + columns[treeA | a]) | 0] > thresholds[treeA | a]);
      b = (b << 1) | +(values[(start + columns[treeB | b]) | 0] > thresholds[treeB | b]);
      c = (c << 1) | +(values[(start + columns[treeC | c]) | 0] > thresholds[treeC | c]);
      d = (d << 1) | +(values[(start + columns[treeD | d]) | 0] > thresholds[treeD | d]);
    }
    total += pathLengths[treeA | (a ^ LEAVES)] + pathLengths[treeB | (b ^ LEAVES)];
    total += pathLengths[treeC | (c ^ LEAVES)] + pathLengths[treeD | (d ^ LEAVES)];
  }
  return total;
}

/** Its score, from 0 to 1, is the negative of scikit-learn's `IsolationForest.score_samples`. */
export const detector: Detector = {
  async fit(normal, { seed, signal }) {
    checkFittable(normal);
    const random = new Random(seed, 'isolation forest');
    const [columns, thresholds, pathLengths] = [0, 1, 2].map(() => new Float32Array(TREES * LEAVES));
    for (let tree = 0; tree < TREES; tree++) {
      const part = (all: Float32Array): Float32Array => all.subarray(tree * LEAVES, (tree + 1) * LEAVES);
      growTree(
        { columns: part(columns), thresholds: part(thresholds), pathLengths: part(pathLengths) },
        normal,
        random,
      );
      await takeTurn(signal);
    }
    const shape = [TREES, LEAVES];
    return {
      columns: { shape, values: columns },
      thresholds: { shape, values: thresholds },
      pathLengths: { shape, values: pathLengths },
    };
  },
  score({ columns, thresholds, pathLengths }, latents) {
    const wholeColumns = new Int32Array(columns.values);
    const scores = new Float32Array(rowCount(latents));
    for (let row = 0; row < scores.length; row++) {
      const total = totalPathLength(
        latents.values,
        row * latents.width,
        wholeColumns,
        thresholds.values,
        pathLengths.values,
      );
      scores[row] = 2 ** (-total / columns.shape[0]);
    }
    return Promise.resolve(scores);
  },
};
