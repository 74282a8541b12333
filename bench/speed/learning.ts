import { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { ashareFiles } from '../support/real-books.js';
import { runPeer } from './pytorch.js';
import { comparisonRow, inTurns, unmeasuredRow } from './table.js';

const STOCK = 'CN7';
const PEER_SECONDS = IS_QUICK ? 1 : 300;
/** A limit ends a run without changing its course, so a short run is tried before a whole one. */
const FIRST_TRY_SECONDS = 2;

interface Point {
  readonly trainSeconds: number;
  readonly validationF1: number;
}

async function secondsToReach(product: Product, f1: number, seed: number): Promise<number> {
  for (const maxSeconds of [FIRST_TRY_SECONDS, undefined]) {
    const { runs } = await product.run({ stocks: [STOCK], seeds: [seed], maxSeconds }, '--backend=cpu');
    const query = 'query ($id: ID!) { run(id: $id) { curve { trainSeconds validationF1 } } }';
    const { run } = await product.graphql<{ run: { curve: Point[] } }>(query, { id: runs[0].id });
    const reached = run.curve.find(({ validationF1 }) => validationF1 >= f1);
    if (reached) return reached.trainSeconds;
  }
  return Infinity;
}

/** The peer runs once, on the paper's inputs and windows. The product has its defaults, and a new seed in each round. */
export async function compareLearning(): Promise<string[]> {
  const [file] = ashareFiles([STOCK]);
  if (!file) return [unmeasuredRow(`Time to the peer's best validation F1, on ${STOCK}`, 'no data')];
  // The last line is the test score.
  const curve = (await runPeer<Point>('learn', file, `--seconds=${PEER_SECONDS}`)).slice(0, -1);
  const best = curve.reduce((most, point) => (point.validationF1 > most.validationF1 ? point : most));
  await using product = await Product.start(1);
  await product.import(file);
  const { ours } = await inTurns({ ours: (round) => secondsToReach(product, best.validationF1, 1 + round) });
  return [
    comparisonRow({
      work: `Time to the peer's best validation F1 (${best.validationF1}), on ${STOCK}`,
      against: `PyTorch, windows, run once for ${PEER_SECONDS} s`,
      ours,
      theirs: best.trainSeconds,
      areSeconds: true,
      mustReach: 10,
      goal: 50,
    }),
  ];
}
