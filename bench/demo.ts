import type { RunCounts } from '@lobscope/api/experiments/experiment-types';
import { setTimeout as sleep } from 'node:timers/promises';
import { Product } from './support/product.js';
import { reportTarget } from './support/report.js';

/** The wait after the click that starts the demo, on two cores. */
export async function benchDemo(): Promise<void> {
  await using product = await Product.start(2);
  const clickedAtMs = performance.now();
  const { startDemo } = await product.graphql<{ startDemo: { id: string } }>('mutation { startDemo { id } }');
  async function secondsUntil(isReached: (counts: RunCounts) => boolean): Promise<number> {
    const query = 'query ($id: ID!) { experiment(id: $id) { runCounts { total finished failed } } }';
    for (; ; await sleep(200)) {
      const { runCounts } = (await product.graphql<{ experiment: { runCounts: RunCounts } }>(query, startDemo))
        .experiment;
      if (runCounts.failed > 0) throw new Error('A run of the demo failed.');
      if (isReached(runCounts)) return Math.round((performance.now() - clickedAtMs) / 1000);
    }
  }
  const first = await secondsUntil(({ finished }) => finished > 0);
  reportTarget(`First result: ${first} s`, 'within 120', first <= 120);
  console.log(`All results: ${await secondsUntil(({ finished, total }) => finished === total)} s`);
}
