import { setTimeout as sleep } from 'node:timers/promises';
import { Product } from './support/product.js';
import { median, reportTarget } from './support/report.js';

const TARGET_SECONDS = 1;
const REPEATS = 5;
const POLL_MS = 30;
/** A person takes longer than this to open the dashboard and launch. */
const SETTLING_MS = 5000;

const STOCK = 'SIM1-01';
const SPECS = {
  price: { study: 'price', stocks: [STOCK], epochs: 1 },
  spoofing: {
    study: 'spoofing',
    stocks: [STOCK],
    modes: ['proposed'],
    detectors: ['oc-svm'],
    steps: 30,
    batchSize: 16,
    testEpisodes: 10,
    trainingEpisodes: 20,
    detectorWindows: 300,
  },
};

/** Each ends when its caller has the result, or for GraphQL at once: there the watcher is the caller. */
const LAUNCHERS: Record<string, (product: Product, spec: object) => Promise<unknown>> = {
  GraphQL: (product, spec) =>
    product.graphql('mutation ($spec: ExperimentSpec!) { launchExperiment(spec: $spec) { id } }', { spec }),
  'the command line': (product, spec) => product.run(spec),
};

interface Watched {
  readonly id: string;
  readonly step: number;
  readonly error: string | null;
  readonly trainSeconds: number | null;
  readonly curve: unknown[];
}

async function newestRun(product: Product): Promise<Watched | undefined> {
  const query = '{ experiments(limit: 1) { runs { id step error trainSeconds curve { step } } } }';
  return (await product.graphql<{ experiments: { runs: Watched[] }[] }>(query)).experiments[0]?.runs[0];
}

/**
 * From launch until the first step is reported, and from the last step to the result. The last step is reported only
 * with its validation, so one validation of average length is added.
 */
async function overheadSeconds(product: Product, launch: () => Promise<unknown>): Promise<number> {
  const previous = await newestRun(product);
  const startedAtMs = performance.now();
  const elapsedSeconds = (): number => (performance.now() - startedAtMs) / 1000;
  const answered = launch();
  let [firstStepSeconds, lastPointSeconds, points] = [0, 0, 0];
  for (; ; await sleep(POLL_MS)) {
    const run = await newestRun(product);
    if (!run || run.id === previous?.id) continue;
    if (run.error) throw new Error(run.error);
    if (run.step > 0) firstStepSeconds ||= elapsedSeconds();
    if (run.curve.length > points) [points, lastPointSeconds] = [run.curve.length, elapsedSeconds()];
    if (run.trainSeconds === null) continue;
    await answered;
    const steppingSeconds = lastPointSeconds - firstStepSeconds;
    return elapsedSeconds() - steppingSeconds + Math.max(0, steppingSeconds - run.trainSeconds) / points;
  }
}

export async function benchOverhead(): Promise<void> {
  for (const [study, spec] of Object.entries(SPECS)) {
    for (const [way, launch] of Object.entries(LAUNCHERS)) {
      await using product = await Product.start(2);
      await product.simulate({ stocks: 1, days: 2, 'ticks-per-day': 4000 });
      await sleep(SETTLING_MS);
      const seconds: number[] = [];
      for (let run = 0; run <= REPEATS; run++)
        seconds.push(await overheadSeconds(product, () => launch(product, spec)));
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
