import type { ShownAttribution } from '@lobscope/api/cli/brokers/show-attribution';
import { Product } from './product.js';
import { reportTarget } from './report.js';

const IS_QUICK = Boolean(process.env.LOBSCOPE_BENCH_QUICK);
const MODEL = process.env.LOBSCOPE_BENCH_MODEL ?? 'fusion';
const SIZE: Record<string, number> = IS_QUICK ? { days: 8, 'ticks-per-day': 2000 } : {};
/** No method was developed on these. */
const INFORMED_SEEDS = IS_QUICK ? [900] : [900, 901, 902];
const EXCHANGEABLE_SEEDS = Array.from({ length: IS_QUICK ? 1 : 10 }, (_, at) => 910 + at);
const LEADERS = 10;

type Result = NonNullable<ShownAttribution['result']>;

async function rank(product: Product, market: Record<string, number | true>): Promise<Result & { timing: string }> {
  const stocks = (await product.simulate({ ...SIZE, ...market })).map(({ symbol }) => symbol);
  const { id, runs } = await product.run({ stocks, models: [MODEL], label: 'forward' });
  const startMs = performance.now();
  const { result } = await product.command<ShownAttribution>('brokers', id);
  const trainSeconds = runs.reduce((sum, run) => sum + run.trainSeconds, 0);
  const timing = `ranked in ${((performance.now() - startMs) / 1000).toFixed(1)} s, trained in ${trainSeconds.toFixed(0)} s`;
  return { ...result!, timing };
}

/** Whether masking finds the informed brokers where there are some, and nobody where there are none. */
export async function benchAttribution(): Promise<void> {
  await using product = await Product.start(1);
  console.log(`${MODEL} under the forward label, with one seed, on default markets`);
  for (const seed of INFORMED_SEEDS) {
    const { brokers, timing } = await rank(product, { seed });
    const countInformed = (some: typeof brokers): number => some.filter(({ trulyInformed }) => trulyInformed).length;
    const informed = countInformed(brokers.slice(0, LEADERS));
    const busiest = brokers.toSorted((a, b) => b.share - a.share).slice(0, LEADERS);
    const flagged = brokers.filter((broker) => broker.flagged);
    reportTarget(`  seed ${seed}: ${informed} of the top ${LEADERS} are informed`, 'at least 8', informed >= 8);
    console.log(
      `    ${countInformed(flagged)} of the ${flagged.length} flagged are, and ${countInformed(busiest)} of the ${LEADERS} busiest; ${timing}`,
    );
  }

  console.log('On exchangeable markets of one stock');
  let withFlags = 0;
  for (const seed of EXCHANGEABLE_SEEDS) {
    const { brokers } = await rank(product, { seed, stocks: 1, exchangeable: true });
    const flagged = brokers.filter((broker) => broker.flagged).length;
    const small = brokers.filter(({ pValue }) => pValue !== null && pValue <= 0.05).length;
    if (flagged > 0) withFlags++;
    console.log(`  seed ${seed}: ${flagged} flagged; ${small} of ${brokers.length} have a p-value up to 0.05`);
  }
  reportTarget(`  ${withFlags} of ${EXCHANGEABLE_SEEDS.length} markets have a flag`, 'at most 2', withFlags <= 2);
}
