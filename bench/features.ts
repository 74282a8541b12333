import { Client } from '@lobscope/api/cli/client';
import type { Study } from '@lobscope/api/experiments/study-types';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../test/support/launch-chromium.js';
import { Bench } from './features/bench.js';
import { compareWithPandas, timeSteps } from './features/direct.js';
import { FILE_KINDS } from './features/files.js';
import { GraphqlDriver } from './features/graphql-driver.js';
import { PageDriver } from './features/page-driver.js';
import { SCALES, Timings } from './features/timings.js';
import { timeViews } from './features/views.js';
import { timeImports, timePriceModels, timeSpoofing } from './features/work.js';
import { Product } from './support/product.js';

/** With one, every run meets a thread that has loaded its code. */
const THREADS = 1;

async function timeInterfaces(timings: Timings, scale: number): Promise<void> {
  await using product = await Product.start(THREADS);
  const { url, token } = product.server;
  await using client = await Client.connect(url, token);
  await using browser = await launchChromium();
  const { studies } = await product.graphql<{ studies: Study[] }>(
    '{ studies { name settings { name title choices } } }',
  );
  const page = new PageDriver(await browser.newPage({ baseURL: url }), studies);
  await page.open(`/#token=${token}`, 'nav');
  const bench = new Bench(scale, product, new GraphqlDriver(client), page, timings);
  for (const timeSome of [timePriceModels, timeSpoofing, timeImports, timeViews]) await timeSome(bench);
}

/** Every feature through each interface that offers it, on a small input and on a large one, each timed once. */
export async function benchFeatures(): Promise<void> {
  const timings = new Timings();
  // Uncounted, so that compiling does not pad the small input's times.
  await timeSteps(new Timings(), SCALES[0]);
  for (const scale of SCALES) {
    await timeInterfaces(timings, scale);
    await timeSteps(timings, scale);
  }
  timings.print();

  await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-bench-'));
  for (const { name, ticks, write } of FILE_KINDS) {
    const paths = await write({ folder: folder.path, symbol: 'PEER', ticksPerDay: SCALES[1] * ticks, seed: 1 });
    console.log(await compareWithPandas(name, paths));
  }
}
