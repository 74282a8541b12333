import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Components } from './types.js';

/** Far more than the map's two, so that dropping the rest after each run hardly moves those. */
const KEPT_COMPONENTS = 16;

export const NO_COMPONENTS: Components = { ofBroker: new Map(), total: 0 };

/**
 * Each run has axes of its own, so embeddings cannot be averaged. They are centred, scaled alike and laid side by side,
 * which keeps the distances between brokers. A broker that a run does not know lies at that run's centre.
 */
export function addEmbeddings(
  earlier: Components,
  vocabulary: readonly number[],
  embeddings: Float32Array,
): Components {
  if (vocabulary.length < 2) return earlier;
  const own = Matrix.from1DArray(vocabulary.length, embeddings.length / vocabulary.length, embeddings).center('column');
  own.div(own.norm('frobenius') || 1);
  const rowOf = new Map(vocabulary.map((broker, row) => [broker, row]));
  const brokers = [...new Set([...earlier.ofBroker.keys(), ...vocabulary])];
  const earlierColumns = earlier.ofBroker.values().next().value?.length ?? 0;
  const zeros = (length: number): number[] => Array<number>(length).fill(0);
  const joined = new Matrix(
    brokers.map((broker) => [
      ...(earlier.ofBroker.get(broker) ?? zeros(earlierColumns)),
      ...(rowOf.has(broker) ? own.getRow(rowOf.get(broker)!) : zeros(own.columns)),
    ]),
  );
  // The eigenvalues of a symmetric matrix come in ascending order.
  const { eigenvectorMatrix } = new EigenvalueDecomposition(joined.transpose().mmul(joined), { assumeSymmetric: true });
  const leading = Array.from({ length: Math.min(KEPT_COMPONENTS, joined.columns) }, (_, at) => joined.columns - 1 - at);
  const scores = joined.mmul(eigenvectorMatrix.subMatrixColumn(leading));
  return { ofBroker: new Map(brokers.map((broker, row) => [broker, scores.getRow(row)])), total: earlier.total + 1 };
}

export interface EmbeddingMap {
  readonly shares: number[];
  placeOf(broker: number): { x: number; y: number };
}

/** The first two components, scaled so that brokers lie about 1 from the centre, each with its longer tail positive. */
export function drawMap({ ofBroker, total }: Components): EmbeddingMap {
  const moment = (axis: number, power: number): number =>
    [...ofBroker.values()].reduce((sum, scores) => sum + (scores[axis] ?? 0) ** power, 0);
  const scales = [0, 1].map((axis) => (moment(axis, 3) < 0 ? -1 : 1) * Math.sqrt(ofBroker.size / (total || 1)));
  return {
    shares: [0, 1].map((axis) => moment(axis, 2) / (total || 1)),
    placeOf(broker) {
      const [x, y] = scales.map((scale, axis) => scale * (ofBroker.get(broker)?.[axis] ?? 0));
      return { x, y };
    },
  };
}
