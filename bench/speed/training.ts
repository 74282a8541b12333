import { allowedCores } from '../support/cpu.js';
import { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { timelineOf } from '../support/results.js';
import { peerHasCuda, tunedPeer } from './pytorch.js';
import { comparisonRow, inTurns, unmeasuredRow } from './table.js';

/** The product's default, and the peer's. */
export const STRETCH_LENGTH = 200;
export const STRETCH_BATCH_SIZES = [2, 4, 8, 16, 32, 64];
const WINDOW_BATCH_SIZES = [16, 32, 64, 128];
const GPU_WINDOW_BATCH_SIZES = [64, 256, 1024, 4096];

const SCHEDULE = { stretchLength: STRETCH_LENGTH, epochs: IS_QUICK ? 1 : 8, patience: 0 };
const LOB = { ...SCHEDULE, stocks: ['WALK'] };

export async function importWalk(product: Product): Promise<void> {
  await product.import(await product.writeRandomWalk('WALK', { seed: 1, days: 20, ticksPerDay: 15_000 }));
}

function trainingRate(product: Product, spec: object, backend = 'cpu'): () => Promise<number> {
  return async () => (await product.run(spec, `--backend=${backend}`)).runs[0].labelledTicksPerSecond;
}

/**
 * The third row is the engine's gain, and the last the regime's. The second has some of both, since the peer takes a
 * gradient through each stretch's warm-up and the product does not.
 */
export async function compareLobTraining(): Promise<string[]> {
  await using product = await Product.start(1);
  await importWalk(product);
  await product.import(await product.writeRandomWalk('SHORT', { seed: 2, days: 10, ticksPerDay: 1200 }));
  const peer = { work: 'train', model: 'lob' } as const;
  const windows = await tunedPeer({ ...peer, regime: 'window' }, WINDOW_BATCH_SIZES);
  const stretches = await tunedPeer({ ...peer, regime: 'stretch', stretch: STRETCH_LENGTH }, STRETCH_BATCH_SIZES);
  const rates = await inTurns({
    ours: trainingRate(product, LOB),
    stretches: stretches.measure,
    ourWindows: trainingRate(product, { stocks: ['SHORT'], regime: 'window', epochs: 1, mirror: false }),
    windows: windows.measure,
  });
  const [work, { ours }] = ['AnonymousLOB training', rates];
  return [
    comparisonRow({ work, against: windows.title, ours, theirs: rates.windows, mustReach: 70, goal: 140 }),
    comparisonRow({ work, against: stretches.title, ours, theirs: rates.stretches, mustReach: 1, goal: 2 }),
    comparisonRow({
      work: `${work} on windows`,
      against: windows.title,
      ours: rates.ourWindows,
      theirs: rates.windows,
    }),
    comparisonRow({ work, against: 'lobscope, windows', ours, theirs: rates.ourWindows }),
  ];
}

export async function compareBrokerTraining(): Promise<string[]> {
  await using product = await Product.start(1);
  const [{ symbol }] = await product.simulate({ stocks: 1, 'ticks-per-day': 8000 });
  const peer = await tunedPeer(
    { work: 'train', model: 'broker', regime: 'stretch', stretch: STRETCH_LENGTH },
    STRETCH_BATCH_SIZES,
  );
  const rates = await inTurns({
    ours: trainingRate(product, {
      ...SCHEDULE,
      stocks: [symbol],
      models: ['broker-id'],
      brokerSlots: 20,
    }),
    theirs: peer.measure,
  });
  return [
    comparisonRow({
      work: 'BrokerID training, on simulated queues',
      against: peer.title,
      ...rates,
      mustReach: 1.5,
      goal: 3,
    }),
  ];
}

/** From the first run's start to the last one's end, so that runs which wait for each other gain nothing. */
async function jointRate(product: Product, seeds: number[]): Promise<number> {
  const { id, runs } = await product.run({ ...LOB, seeds }, '--backend=cpu');
  const ticks = runs.reduce((sum, run) => sum + run.labelledTicksPerSecond * run.trainSeconds, 0);
  return ticks / (await timelineOf(product, id)).workingSeconds;
}

/** A lone run with a core to spare leaves the server, the database and the garbage collector to that core. */
export async function compareCores(): Promise<string[]> {
  const work = 'Two whole runs on two cores';
  if (process.platform !== 'linux') return [unmeasuredRow(work, 'only Linux can confine a server to some cores')];
  const cores = allowedCores();
  if (cores.length < 2) return [unmeasuredRow(work, 'one core')];
  await using onTwo = await Product.start(2, cores.slice(0, 2));
  await using onOne = await Product.start(1, cores.slice(0, 1));
  for (const product of [onTwo, onOne]) await importWalk(product);
  const rates = await inTurns({
    ours: () => jointRate(onTwo, [1, 2]),
    onOne: () => jointRate(onOne, [1]),
    withSpare: () => jointRate(onTwo, [1]),
  });
  const { ours } = rates;
  return [
    comparisonRow({ work, against: 'One run on one core', ours, theirs: rates.onOne, mustReach: 1.8, goal: 2 }),
    comparisonRow({ work, against: 'One run with a core to spare', ours, theirs: rates.withSpare }),
  ];
}

export async function compareGpu(): Promise<string[]> {
  await using product = await Product.start(1);
  const doctor = await product.command<{ gpu: boolean; backend: string; backendDescription: string }>('doctor');
  if (!doctor.gpu) return [unmeasuredRow('AnonymousLOB training on a GPU', 'no GPU')];
  await importWalk(product);
  const other = (await peerHasCuda())
    ? await tunedPeer({ work: 'train', model: 'lob', regime: 'window', device: 'cuda' }, GPU_WINDOW_BATCH_SIZES)
    : { title: 'lobscope on the CPU', measure: trainingRate(product, LOB) };
  const rates = await inTurns({ ours: trainingRate(product, LOB, doctor.backend), theirs: other.measure });
  return [
    comparisonRow({
      work: `AnonymousLOB training with ${doctor.backendDescription}`,
      against: other.title,
      ...rates,
      goal: 10,
    }),
  ];
}
