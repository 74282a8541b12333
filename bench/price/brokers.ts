import type { Contrast } from '@lobscope/api/reports/report-types';
import { average } from '@lobscope/market/arithmetic';
import { Product, type FinishedRun } from '../support/product.js';
import { reportTarget } from '../support/report.js';
import { contrastsOf, describeContrast, includesZero, isClearlyOver } from '../support/results.js';

const SPEC = { models: ['broker-id', 'broker-placebo'], label: 'forward', seeds: [1, 2, 3] };
const VARIANTS = [
  { queueMoves: true },
  { label: 'smoothed', seeds: [1] },
  { label: 'smoothed', seeds: [1], queueMoves: true },
];
const EXCHANGEABLE_MARKETS = 10;

async function gainsOverPlacebo(product: Product, id: string, by: 'stock' | 'all'): Promise<Contrast[]> {
  return (await contrastsOf(product, id, by)).filter(({ reference }) => reference === 'broker-placebo');
}

function describeScores(runs: readonly FinishedRun[]): string {
  const byModel = [...Map.groupBy(runs, (run) => run.model)];
  const models = byModel.map(([model, some]) => `${model} ${average(some.map((run) => run.test.f1)).toFixed(3)}`);
  return [...models, `momentum ${average(runs.map((run) => run.baselines.momentum.f1)).toFixed(3)}`].join(', ');
}

/** Whether the study finds information in identities where there is some, and none where there is none. */
export async function benchBrokers(): Promise<void> {
  await using product = await Product.start(2);
  const market = await product.simulate({});
  const stocks = market.map(({ symbol }) => symbol);
  const { id, runs } = await product.run({ ...SPEC, stocks });
  console.log(`BrokerID's F1 less the placebo's, on the default market (${describeScores(runs)})`);
  for (const gain of await gainsOverPlacebo(product, id, 'stock')) console.log(describeContrast(gain));
  const [overall] = await gainsOverPlacebo(product, id, 'all');
  reportTarget(describeContrast(overall), 'over 0.01, and excluding 0', isClearlyOver(overall.difference.f1, 0.01));
  const longestSeconds = Math.max(...runs.map((run) => run.trainSeconds));
  reportTarget(`  longest training: ${longestSeconds.toFixed(0)} s`, 'at most 120', longestSeconds <= 120);

  for (const variant of VARIANTS) {
    const other = await product.run({ ...SPEC, stocks, ...variant });
    console.log(`With ${JSON.stringify(variant)} (${describeScores(other.runs)})`);
    console.log(describeContrast((await gainsOverPlacebo(product, other.id, 'all'))[0]));
  }

  console.log('With the defaults, on exchangeable markets');
  let includingZero = 0;
  for (let seed = 1; seed <= EXCHANGEABLE_MARKETS; seed++) {
    const [{ symbol }] = await product.simulate({ stocks: 1, exchangeable: true, seed });
    const [gain] = await gainsOverPlacebo(product, (await product.run({ ...SPEC, stocks: [symbol] })).id, 'stock');
    if (includesZero(gain.difference.f1)) includingZero++;
    console.log(describeContrast(gain));
  }
  reportTarget(`  ${includingZero} of ${EXCHANGEABLE_MARKETS} intervals include 0`, 'at least 8', includingZero >= 8);
}
