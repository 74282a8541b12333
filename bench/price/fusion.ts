import type { Contrast } from '@lobscope/api/reports/report-types';
import { average } from '@lobscope/market/arithmetic';
import { Product, type FinishedRun } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { reportTarget } from '../support/report.js';
import { contrastsOf, describeContrast, includesZero, isClearlyOver, timelineOf } from '../support/results.js';

/** Fusion was developed on seeds 100 to 199, and its scores on 900 to 904 were known when it was last changed. */
const [FIRST_SEED, SIZE] = IS_QUICK ? [100, { days: 8, 'ticks-per-day': 1000 }] : [920, {}];
const INFORMED_MARKETS = IS_QUICK ? 1 : 4;
const SPEC = { label: 'forward', ...(IS_QUICK && { epochs: 1 }) };
const INFORMED = { models: ['anonymous-lob', 'broker-id', 'fusion', 'fusion-placebo'], seeds: [1] };
const EXCHANGEABLE = { models: ['anonymous-lob', 'fusion', 'fusion-placebo'], seeds: [1, 2, 3, 4, 5] };
/** The short one is the least that gives an interval. Little data makes it easier to learn from noise. */
const EXCHANGEABLE_SIZES = { default: {}, short: { days: 8, 'ticks-per-day': 6500 } };
const MARGIN = 0.005;
const MOST_SECONDS = 180;

function printScores(runs: readonly FinishedRun[]): void {
  for (const [model, some] of Map.groupBy(runs, (run) => run.model)) {
    const [f1, bits] = [average(some.map(({ test }) => test.f1)), average(some.map((run) => run.logLossBits))];
    const seconds = average(some.map((run) => run.trainSeconds));
    console.log(`  ${model}: F1 ${f1.toFixed(4)}, ${bits.toFixed(4)} bits a tick, ${seconds.toFixed(1)} s of training`);
  }
  console.log(`  momentum: F1 ${average(runs.map(({ baselines }) => baselines.momentum.f1)).toFixed(4)}`);
}

/** Runs a spec on one stock of each market, prints its figures, and gives Fusion's contrasts by their reference. */
async function measure(
  product: Product,
  markets: Record<string, number | true>[],
  spec: object,
): Promise<Record<string, Contrast>> {
  const stocks: string[] = [];
  for (const market of markets) stocks.push((await product.simulate({ stocks: 1, ...SIZE, ...market }))[0].symbol);
  const { id, runs } = await product.run({ ...SPEC, ...spec, stocks });
  printScores(runs);
  const overall = await contrastsOf(product, id, 'all');
  const byStock = stocks.length > 1 ? await contrastsOf(product, id, 'stock') : [];
  for (const contrast of [...byStock, ...overall]) console.log(describeContrast(contrast));

  const { longestRunSeconds: seconds } = await timelineOf(product, id);
  reportTarget(`  The longest run takes ${seconds.toFixed(0)} s`, `at most ${MOST_SECONDS}`, seconds <= MOST_SECONDS);
  return Object.fromEntries(overall.filter(({ model }) => model === 'fusion').map((each) => [each.reference, each]));
}

/** Whether Fusion beats both single models where identities say something, and costs nothing where they do not. */
export async function benchFusion(): Promise<void> {
  await using product = await Product.start(2);
  console.log('On informed markets');
  const markets = Array.from({ length: INFORMED_MARKETS }, (_, at) => ({ seed: FIRST_SEED + at }));
  const informed = await measure(product, markets, INFORMED);
  for (const single of [informed['anonymous-lob'], informed['broker-id']]) {
    reportTarget(
      describeContrast(single),
      `F1 over ${MARGIN}, and excluding 0`,
      isClearlyOver(single.difference.f1, MARGIN),
    );
  }

  for (const [at, [title, size]] of Object.entries(EXCHANGEABLE_SIZES).entries()) {
    console.log(`On a ${title} exchangeable market`);
    const market = { seed: FIRST_SEED + INFORMED_MARKETS + at, exchangeable: true as const, ...size };
    const { 'anonymous-lob': book, 'fusion-placebo': placebo } = await measure(product, [market], EXCHANGEABLE);
    reportTarget(describeContrast(book), `F1 at least -${MARGIN}`, book.difference.f1.value! >= -MARGIN);
    reportTarget(describeContrast(placebo), "F1's interval includes 0", includesZero(placebo.difference.f1));
  }
}
