import { PRICE_MODELS } from '@lobscope/ml/price/models/registry';
import { DETECTORS } from '@lobscope/ml/spoofing/detectors/registry';
import { ENCODERS } from '@lobscope/ml/spoofing/encoders/registry';
import { whole } from '../support/report.js';
import type { Bench } from './bench.js';
import type { Spec } from './driver.js';
import { FILE_KINDS } from './files.js';

const SIMULATED = { stocks: 2, days: 2, ticksPerDay: 10_000 };
const PRICE = { days: 8, ticksPerDay: 1000 };
const SPOOFING = { events: 2400, steps: 2, episodes: 1, detectorWindows: 300 };
const SCANNED = { days: 1, ticksPerDay: 4000 };

export async function timeImports(bench: Bench): Promise<void> {
  const { scale, product } = bench;
  for (const { name, ticks, write } of FILE_KINDS) {
    await bench.throughEach(
      { name: `Import, ${name}`, input: `${whole(ticks)} ticks` },
      () => {
        const seed = bench.nextSeed();
        return write({ folder: product.folder, symbol: `F${seed}`, ticksPerDay: scale * ticks, seed });
      },
      (driver, paths) => driver.import(paths),
    );
  }
  const { stocks, days, ticksPerDay } = SIMULATED;
  await bench.throughEach(
    { name: 'Simulate', input: `${whole(stocks * days * ticksPerDay)} ticks` },
    () => ({ ...SIMULATED, days: scale * days, seed: bench.nextSeed() }),
    (driver, market) => driver.simulate(market),
  );
}

function timeRun(bench: Bench, name: string, input: string, spec: Spec): Promise<void> {
  return bench.throughEach(
    { name, input },
    () => bench.nextSeed(),
    (driver, seed) => driver.run({ ...spec, seeds: [seed] }),
  );
}

export async function timePriceModels(bench: Bench): Promise<void> {
  const stocks = await bench.market(1, PRICE.days, bench.scale * PRICE.ticksPerDay);
  const input = `${whole(PRICE.days * PRICE.ticksPerDay)} ticks, 1 epoch`;
  // The first run of a server also starts its trainer.
  await bench.graphql.run({ study: 'price', stocks, epochs: 1 });
  for (const { name, title } of PRICE_MODELS)
    await timeRun(bench, title, input, { study: 'price', stocks, models: [name], epochs: 1 });
}

export async function timeSpoofing(bench: Bench): Promise<void> {
  const { scale } = bench;
  const spec = {
    study: 'spoofing' as const,
    stocks: await bench.market(1, 1, scale * SPOOFING.events),
    modes: ['original'],
    steps: scale * SPOOFING.steps,
    batchSize: 32,
    detectorWindows: SPOOFING.detectorWindows,
    testEpisodes: scale * SPOOFING.episodes,
    trainingEpisodes: scale * SPOOFING.episodes,
  };
  const events = `${whole(SPOOFING.events)} events`;
  for (const { name, title } of ENCODERS.filter((encoder) => encoder.name !== 'none'))
    await timeRun(bench, title, `${events}, ${SPOOFING.steps} steps`, { ...spec, encoders: [name] });
  for (const { name, title } of DETECTORS) {
    const unencoded = { encoders: ['none'], detectors: [name], detectorWindows: scale * SPOOFING.detectorWindows };
    await timeRun(bench, title, `${events}, no encoder`, { ...spec, ...unencoded });
  }

  const [{ id }] = (await bench.graphql.run({ ...spec, modes: ['proposed'] })).runs;
  const scanned = await bench.market(1, scale * SCANNED.days, SCANNED.ticksPerDay);
  await bench.throughEach(
    { name: 'Scan', input: `${whole(SCANNED.days * SCANNED.ticksPerDay)} events` },
    () => scanned,
    (driver, stocks) => driver.scan(id, stocks),
  );
}
