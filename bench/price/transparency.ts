import { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';

const MARKET = IS_QUICK
  ? { stocks: 1, days: 8, 'ticks-per-day': 1000, seed: 100 }
  : { stocks: 1, days: 20, 'ticks-per-day': 8000, seed: 900 };
/** Shorter than the default schedule, since there are eight runs. */
const SCHEDULE = { epochs: IS_QUICK ? 1 : 6, batchSizes: [64] };
const SPEC = { transparency: true, label: 'forward', identityDelays: [10, 60], ...SCHEDULE };

/** One transparency curve on a simulated market, with the default groups. */
export async function benchTransparency(): Promise<void> {
  await using product = await Product.start(1);
  const market = await product.simulate(MARKET);
  const { id, runs } = await product.run({ ...SPEC, stocks: market.map(({ symbol }) => symbol) });
  console.log(await product.print('show', id));
  const trainSeconds = runs.reduce((sum, run) => sum + run.trainSeconds, 0);
  console.log(`${runs.length} runs trained for ${trainSeconds.toFixed(0)} s in all.`);
}
