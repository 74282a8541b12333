import type { Contrast } from '@lobscope/api/reports/report-types';
import { Product, type FinishedRun } from './product.js';
import { mean, reportTarget } from './report.js';

const SPEC = { models: ['broker-id', 'broker-placebo'], label: 'forward', seeds: [1, 2, 3] };
const VARIANTS = [
  { queueMoves: true },
  { label: 'smoothed', seeds: [1] },
  { label: 'smoothed', seeds: [1], queueMoves: true },
];
const EXCHANGEABLE_MARKETS = 10;

interface Gain {
  readonly group: string | null;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

async function gainsOverPlacebo(product: Product, id: string, by: 'stock' | 'all'): Promise<Gain[]> {
  const { experiment } = await product.graphql<{ experiment: { report: { contrasts: Contrast[] } } }>(
    `query ($id: ID!) { experiment(id: $id) { report { contrasts(by: ${by}) { group reference difference { f1 { value low high } } } } } }`,
    { id },
  );
  return experiment.report.contrasts
    .filter(({ reference }) => reference === 'broker-placebo')
    .map(({ group, difference: { f1 } }) => ({
      group,
      value: f1.value ?? NaN,
      low: f1.low ?? NaN,
      high: f1.high ?? NaN,
    }));
}

function describe({ group, value, low, high }: Gain): string {
  return `  ${group ?? 'all'}: ${value.toFixed(4)} (${low.toFixed(4)} to ${high.toFixed(4)})`;
}

function describeScores(runs: readonly FinishedRun[]): string {
  const byModel = [...Map.groupBy(runs, (run) => run.model)];
  const models = byModel.map(([model, some]) => `${model} ${mean(some.map((run) => run.test.f1)).toFixed(3)}`);
  return [...models, `momentum ${mean(runs.map((run) => run.baselines.momentum.f1)).toFixed(3)}`].join(', ');
}

/** Whether the study finds information in identities where there is some, and none where there is none. */
export async function benchBrokers(): Promise<void> {
  await using product = await Product.start(2);
  const market = await product.simulate({});
  const stocks = market.map(({ symbol }) => symbol);
  const { id, runs } = await product.run({ ...SPEC, stocks });
  console.log(`BrokerID's F1 less the placebo's, on the default market (${describeScores(runs)})`);
  for (const gain of await gainsOverPlacebo(product, id, 'stock')) console.log(describe(gain));
  const [overall] = await gainsOverPlacebo(product, id, 'all');
  reportTarget(describe(overall), 'over 0.01, and excluding 0', overall.value > 0.01 && overall.low > 0);
  const longestSeconds = Math.max(...runs.map((run) => run.trainSeconds));
  reportTarget(`  longest training: ${longestSeconds.toFixed(0)} s`, 'at most 120', longestSeconds <= 120);

  for (const variant of VARIANTS) {
    const other = await product.run({ ...SPEC, stocks, ...variant });
    console.log(`With ${JSON.stringify(variant)} (${describeScores(other.runs)})`);
    console.log(describe((await gainsOverPlacebo(product, other.id, 'all'))[0]));
  }

  console.log('With the defaults, on exchangeable markets');
  let includingZero = 0;
  for (let seed = 1; seed <= EXCHANGEABLE_MARKETS; seed++) {
    const [{ symbol }] = await product.simulate({ stocks: 1, exchangeable: true, seed });
    const [gain] = await gainsOverPlacebo(product, (await product.run({ ...SPEC, stocks: [symbol] })).id, 'stock');
    if (gain.low <= 0 && gain.high >= 0) includingZero++;
    console.log(describe(gain));
  }
  reportTarget(`  ${includingZero} of ${EXCHANGEABLE_MARKETS} intervals include 0`, 'at least 8', includingZero >= 8);
}
