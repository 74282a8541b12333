import { setTimeout as sleep } from 'node:timers/promises';
import { Product } from './product.js';
import { median, reportTarget } from './report.js';

const TARGET_SECONDS = 1;
const REPEATS = 5;
/** A person takes longer than this to open the dashboard and launch. */
const SETTLING_MS = 5000;

const STOCK = 'SIM1-01';
const SPECS = {
  price: { study: 'price', stocks: [STOCK], epochs: 1 },
  spoofing: {
    ...{ study: 'spoofing', stocks: [STOCK], modes: ['proposed'], detectors: ['oc-svm'] },
    ...{ steps: 30, batchSize: 16, testEpisodes: 10, trainingEpisodes: 20, detectorWindows: 300 },
  },
};

type Launcher = (product: Product, spec: object) => Promise<{ trainSeconds: number }>;

const LAUNCHERS: Record<string, Launcher> = {
  async GraphQL(product, spec) {
    const { launchExperiment } = await product.graphql<{ launchExperiment: { id: string } }>(
      'mutation ($spec: ExperimentSpec!) { launchExperiment(spec: $spec) { id } }',
      { spec },
    );
    for (; ; await sleep(50)) {
      const { experiment } = await product.graphql<{
        experiment: { runs: { error: string | null; trainSeconds: number | null }[] };
      }>('query ($id: ID!) { experiment(id: $id) { runs { error trainSeconds } } }', launchExperiment);
      const [{ error, trainSeconds }] = experiment.runs;
      if (error) throw new Error(error);
      if (trainSeconds !== null) return { trainSeconds };
    }
  },
  'the command line': async (product, spec) => (await product.run(spec)).runs[0],
};

/**
 * All of a run's wall time but its training steps. That overstates the time before the first step and after the last,
 * since validations between steps count too.
 */
async function overheadSeconds(launch: Launcher, product: Product, spec: object): Promise<number> {
  const startedAtMs = performance.now();
  const { trainSeconds } = await launch(product, spec);
  return (performance.now() - startedAtMs) / 1000 - trainSeconds;
}

export async function benchOverhead(): Promise<void> {
  for (const [study, spec] of Object.entries(SPECS)) {
    for (const [way, launch] of Object.entries(LAUNCHERS)) {
      await using product = await Product.start(2);
      await product.simulate({ stocks: 1, days: 2, 'ticks-per-day': 4000 });
      await sleep(SETTLING_MS);
      const seconds: number[] = [];
      for (let run = 0; run <= REPEATS; run++) seconds.push(await overheadSeconds(launch, product, spec));
      const figures = {
        "a server's first run": seconds[0],
        [`median of the next ${REPEATS}`]: median(seconds.slice(1)),
      };
      for (const [which, figure] of Object.entries(figures)) {
        const line = `${study} through ${way}, ${which}: ${figure.toFixed(2)} s`;
        reportTarget(line, `under ${TARGET_SECONDS} s`, figure < TARGET_SECONDS);
      }
    }
  }
}
