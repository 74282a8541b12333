import type { Contrast } from '@lobscope/api/reports/report-types';
import { Product } from './product.js';
import { reportTarget } from './report.js';

const SPEC = { models: ['broker-id', 'broker-placebo'], label: 'forward', seeds: [1, 2, 3] };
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

/** Whether the study finds information in identities where there is some, and none where there is none. */
export async function benchBrokers(): Promise<void> {
  await using product = await Product.start(2);
  const market = await product.simulate({});
  const { id, runs } = await product.run({ ...SPEC, stocks: market.map(({ symbol }) => symbol) });
  console.log("BrokerID's F1 less the placebo's, on the default market");
  for (const gain of await gainsOverPlacebo(product, id, 'stock')) console.log(describe(gain));
  const [overall] = await gainsOverPlacebo(product, id, 'all');
  reportTarget(describe(overall), 'over 0.01, and excluding 0', overall.value > 0.01 && overall.low > 0);
  const longestSeconds = Math.max(...runs.map((run) => run.trainSeconds));
  reportTarget(`  longest training: ${longestSeconds.toFixed(0)} s`, 'at most 120', longestSeconds <= 120);

  console.log('The same on exchangeable markets');
  let includingZero = 0;
  for (let seed = 1; seed <= EXCHANGEABLE_MARKETS; seed++) {
    const [{ symbol }] = await product.simulate({ stocks: 1, exchangeable: true, seed });
    const [gain] = await gainsOverPlacebo(product, (await product.run({ ...SPEC, stocks: [symbol] })).id, 'stock');
    if (gain.low <= 0 && gain.high >= 0) includingZero++;
    console.log(describe(gain));
  }
  reportTarget(`  ${includingZero} of ${EXCHANGEABLE_MARKETS} intervals include 0`, 'at least 8', includingZero >= 8);
}
