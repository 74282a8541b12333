import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Product } from './product.js';
import { median, reportTarget, whole } from './report.js';

const ROUNDS = 5;
const SECONDS_EACH = 3;
/** The peer's stretches have this many labels, so the product's do too. */
const STRETCH_LENGTH = 200;
const PEER_BATCH_SIZES = { window: [16, 32, 64, 128], stretch: [4, 8, 16, 32] };

type Regime = keyof typeof PEER_BATCH_SIZES;

async function peerRate(model: string, regime: Regime, batchSize: number, seconds: number): Promise<number> {
  const script = join(import.meta.dirname, 'peers/pytorch_price.py');
  const options = Object.entries({ model, regime, batch: batchSize, seconds, threads: 1 }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const { stdout } = await promisify(execFile)(process.env.LOBSCOPE_PYTHON ?? 'python3', [script, 'speed', ...options]);
  return (JSON.parse(stdout) as { train: number }).train;
}

async function bestBatchSize(model: string, regime: Regime): Promise<number> {
  const rates: number[] = [];
  for (const batchSize of PEER_BATCH_SIZES[regime]) rates.push(await peerRate(model, regime, batchSize, 1));
  return PEER_BATCH_SIZES[regime][rates.indexOf(Math.max(...rates))];
}

async function compare(product: Product, title: string, peerModel: string, spec: object): Promise<void> {
  const batch = {
    window: await bestBatchSize(peerModel, 'window'),
    stretch: await bestBatchSize(peerModel, 'stretch'),
  };
  const rounds: Record<Regime | 'product', number>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { runs } = await product.run(
      { ...spec, stretchLength: STRETCH_LENGTH, epochs: 3, patience: 0 },
      '--backend=cpu',
    );
    rounds.push({
      product: runs[0].labelledTicksPerSecond,
      window: await peerRate(peerModel, 'window', batch.window, SECONDS_EACH),
      stretch: await peerRate(peerModel, 'stretch', batch.stretch, SECONDS_EACH),
    });
  }
  const [ours, windows, stretches] = (['product', 'window', 'stretch'] as const).map((who) =>
    median(rounds.map((each) => each[who])),
  );
  console.log(`${title}: labelled ticks a second in training, one thread, median of ${ROUNDS}`);
  console.log(`  lobscope, with batch assembly: ${whole(ours)}`);
  console.log(`  PyTorch, windows (batch ${batch.window}): ${whole(windows)}`);
  console.log(`  PyTorch, stretches (batch ${batch.stretch}): ${whole(stretches)}`);
  reportTarget(
    `  ${(ours / windows).toFixed(0)}x PyTorch with windows; like for like, ${(ours / stretches).toFixed(2)}x PyTorch with stretches`,
    '40x windows',
    ours >= 40 * windows,
  );
}

/** Training speed beside PyTorch, in turns so that both meet the same load. */
export async function benchSpeed(): Promise<void> {
  await using product = await Product.start(1);
  await product.import(await product.writeRandomWalk('WALK', { seed: 1, days: 20, ticksPerDay: 15_000 }));
  await compare(product, 'AnonymousLOB', 'lob', { stocks: ['WALK'] });
  const [{ symbol }] = await product.simulate({ stocks: 1, 'ticks-per-day': 15_000 });
  await compare(product, 'BrokerID with 40 slots', 'broker', {
    stocks: [symbol],
    models: ['broker-id'],
    brokerSlots: 20,
  });
}
