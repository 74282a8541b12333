import { average } from '@lobscope/market/arithmetic';
import { availableParallelism } from 'node:os';
import { Product, type FinishedRun } from '../support/product.js';
import { ASHARE_SYMBOLS, ashareFiles } from '../support/real-books.js';
import { reportTarget } from '../support/report.js';

const TARGET_F1 = { smoothed: 0.628, forward: 0.515 };
/** Checked afterwards: as a run's limit, it would make the scores depend on how busy the machine is. */
const MOST_TRAIN_SECONDS = 60;

/** Test F1 on real books with default settings, at k = 20. */
export async function benchQuality(): Promise<void> {
  const files = ashareFiles();
  if (files.length === 0) return;
  await using product = await Product.start(Math.min(files.length, availableParallelism()));
  await product.import(...files);
  for (const [label, target] of Object.entries(TARGET_F1)) {
    const { runs } = await product.run({ stocks: ASHARE_SYMBOLS, label });
    const describe = (some: FinishedRun[]): string =>
      `F1 ${average(some.map((run) => run.test.f1)).toFixed(4)}, momentum ${average(some.map((run) => run.baselines.momentum.f1)).toFixed(4)}`;
    console.log(`The ${label} label`);
    for (const run of runs) {
      console.log(`  ${run.stock}: ${describe([run])}, ${run.trainSeconds.toFixed(0)} s`);
    }
    reportTarget(`  mean: ${describe(runs)}`, `F1 ${target}`, average(runs.map((run) => run.test.f1)) >= target);
    const longest = Math.max(...runs.map((run) => run.trainSeconds));
    reportTarget(
      `  longest training: ${longest.toFixed(0)} s`,
      `${MOST_TRAIN_SECONDS} s`,
      longest <= MOST_TRAIN_SECONDS,
    );
  }
}
