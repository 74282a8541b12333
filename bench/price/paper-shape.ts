import { average } from '@lobscope/market/arithmetic';
import { Product, type FinishedRun } from '../support/product.js';
import { whole } from '../support/report.js';
import { reportFlatMemory, watchServer } from '../support/watch-server.js';

const MARKET = { stocks: 40, days: 20, 'ticks-per-day': 4000 };
const SPEC = { models: ['anonymous-lob', 'broker-id'], horizons: [20, 50, 100], epochs: 2 };
const THREADS = 2;
const FULL_TICKS = 1_000_000;
/** The same two epochs, and then the paper's. */
const FULL_EPOCHS: Record<string, number>[] = [
  { 'anonymous-lob': 2, 'broker-id': 2 },
  { 'anonymous-lob': 50, 'broker-id': 30 },
];

/** A study with as many stocks, models and horizons as the paper's, on shorter series. */
export async function benchPaperShape(): Promise<void> {
  await using product = await Product.start(THREADS);
  const stocks = await product.simulate(MARKET);
  const spec = { ...SPEC, sectors: [...new Set(stocks.map(({ sector }) => sector))] };
  const timed = async (title: string, work: () => Promise<unknown>): Promise<void> =>
    console.log(`${title}: ${(await watchServer(product, work)).seconds.toFixed(2)} s`);
  await timed('Preview', () =>
    product.graphql('query ($spec: ExperimentSpec!) { previewExperiment(spec: $spec) { runs } }', {
      spec: { study: 'price', ...spec },
    }),
  );

  const { result, seconds, megabytes, answerMs } = await watchServer(product, () => product.run(spec));
  console.log(
    `${result.runs.length} runs in ${spec.sectors.length} sectors: ${whole(seconds)} s; slowest API answer ${whole(Math.max(...answerMs))} ms`,
  );
  reportFlatMemory(megabytes);
  await product.graphql('mutation ($symbol: String!) { setSector(symbol: $symbol) { id } }', stocks[0]);
  await timed('A fresh report, exported', () =>
    product.graphql('query ($id: ID!) { experiment(id: $id) { export(format: "csv") } }', { id: result.id }),
  );

  // All that is not training, such as loading and scoring, is taken to grow with the ticks and the epochs too.
  const byModel = Map.groupBy(result.runs, (run: FinishedRun) => run.model);
  const trainingShare = result.runs.reduce((sum, run) => sum + run.trainSeconds, 0) / (THREADS * seconds);
  const scale = FULL_TICKS / (MARKET.days * MARKET['ticks-per-day']);
  for (const [model, runs] of byModel)
    console.log(`${model}: ${whole(average(runs.map((run) => run.labelledTicksPerSecond)))} labelled ticks a second`);
  console.log(`Training took ${whole(100 * trainingShare)}% of the threads' time`);
  for (const epochs of FULL_EPOCHS) {
    const training =
      result.runs.reduce((sum, run) => sum + (run.trainSeconds * scale * epochs[run.model]) / SPEC.epochs, 0) / THREADS;
    const hours = [training, training / trainingShare].map((each) => (each / 3600).toFixed(1));
    console.log(
      `Projected for a million ticks a stock and ${Object.values(epochs).join(' and ')} epochs: ${hours[0]} h of training, at most ${hours[1]} h in all`,
    );
  }
}
