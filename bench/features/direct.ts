import { inject } from '@lobscope/market/manipulation/inject';
import { measureOrderSizes } from '@lobscope/market/manipulation/order-sizes';
import { readTapes } from '@lobscope/market/manipulation/read-tapes';
import { INJECTION_STYLES, MANIPULATIONS } from '@lobscope/market/manipulation/types';
import { Random } from '@lobscope/market/random';
import { buildDataset as buildPriceDataset } from '@lobscope/ml/price/data/dataset';
import { priceRunSettings, priceSpecSchema } from '@lobscope/ml/price/settings';
import { buildDataset as buildSpoofingDataset } from '@lobscope/ml/spoofing/data/dataset';
import { AnswerKey } from '@lobscope/ml/spoofing/evaluation/answer-key';
import { rivalsOn } from '@lobscope/ml/spoofing/evaluation/contest';
import { spoofingJobs, spoofingSpecSchema, WINDOW_EVENTS } from '@lobscope/ml/spoofing/settings';
import { cpuSeconds } from '../support/cpu.js';
import { outputOf, peerProgram } from '../support/programs.js';
import { readStock } from '../support/real-books.js';
import { whole } from '../support/report.js';
import { storedStock } from '../support/simulated-stock.js';
import { simulatedBlocks } from './files.js';
import type { Timings } from './timings.js';

const [DAYS, TICKS_PER_DAY, EPISODES] = [10, 8000, 50];

/** The steps of a run that no interface offers alone. */
export async function timeSteps(timings: Timings, scale: number): Promise<void> {
  const blocks = simulatedBlocks({ days: DAYS, ticksPerDay: scale * TICKS_PER_DAY, seed: scale });
  const stock = storedStock('STEPS', '0.01', blocks);
  const { signal } = new AbortController();
  const time = <Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> =>
    timings.time({ name, input: `${whole(DAYS * TICKS_PER_DAY)} ticks` }, 'Direct (CPU)', work);

  for (const model of ['anonymous-lob', 'broker-id']) {
    const [settings] = priceRunSettings(priceSpecSchema.parse({ study: 'price', stocks: ['STEPS'], models: [model] }));
    await time(`Dataset, ${model}`, () => buildPriceDataset(stock, settings, signal));
  }

  const spec = {
    study: 'spoofing',
    stocks: ['STEPS'],
    testEpisodes: scale * EPISODES,
    trainingEpisodes: scale * EPISODES,
  };
  const [[settings]] = spoofingJobs(spoofingSpecSchema.parse(spec));
  const { shape, stocks } = await time('Dataset, spoofing', () => buildSpoofingDataset([stock], settings, signal));
  const [{ test, validation }] = stocks;
  await time('Tuning the rules', () => rivalsOn(new AnswerKey(test), new AnswerKey(validation), shape.feed, signal));

  const tapes = [...readTapes(stock, shape)];
  const plan = {
    kinds: MANIPULATIONS,
    levels: [1, 2, 3],
    profile: 'paper' as const,
    sizes: measureOrderSizes(tapes),
    episodes: scale * 10,
    lookAlikes: 0,
    marginTicks: WINDOW_EVENTS,
    firstTurn: 0,
  };
  for (const style of INJECTION_STYLES) {
    await time(`Injection, ${style}`, () => {
      for (const [at, tape] of tapes.entries()) inject(tape, { ...plan, style }, new Random(scale, at));
    });
  }
}

/** The reader also checks, converts times, and compresses. pandas only parses. */
export async function compareWithPandas(name: string, paths: readonly string[]): Promise<string> {
  const start = cpuSeconds();
  await readStock(paths);
  const ours = cpuSeconds() - start;
  const theirs = Number(await outputOf([...peerProgram('pandas_read.py'), ...paths]));
  return `Reading the large ${name}: ${ours.toFixed(2)} s of CPU, pandas.read_csv ${theirs.toFixed(2)} s, ${(theirs / ours).toFixed(2)}x`;
}
