import { basename } from 'node:path';
import { Product } from './support/product.js';
import { ashareFiles } from './support/real-books.js';
import { median, reportTarget, whole } from './support/report.js';
import { watchServer, type Load } from './support/watch-server.js';

const TICKS = 3_000_000;

function reportLoad(title: string, { seconds, addedMegabytes, answerMs }: Load<unknown>): void {
  const slowestMs = Math.max(...answerMs);
  console.log(`${title}: ${seconds.toFixed(1)} s`);
  reportTarget(`  added memory ${whole(addedMegabytes)} MB`, 'under 1,500', addedMegabytes < 1500);
  reportTarget(
    `  API answers: median ${whole(median(answerMs))} ms, slowest ${whole(slowestMs)} ms`,
    'under 200',
    slowestMs < 200,
  );
}

/** Import time on real files, and memory and responsiveness on large ones. */
export async function benchScale(): Promise<void> {
  for (const path of ashareFiles()) {
    await using product = await Product.start(1);
    const { seconds, result } = await watchServer(product, () => product.import(path));
    reportTarget(
      `Import of ${basename(path)}, ${whole(result[0].ticks)} ticks: ${seconds.toFixed(1)} s`,
      'under 5',
      seconds < 5,
    );
  }
  for (const days of [60, 3]) {
    await using product = await Product.start(1);
    const path = await product.writeRandomWalk('LARGE', { seed: days, days, ticksPerDay: TICKS / days });
    const imported = await watchServer(product, () => product.import(path));
    reportLoad(
      `Import of ${whole(TICKS)} ten-level ticks in ${days} days, at ${whole(TICKS / imported.seconds)} a second`,
      imported,
    );
    reportLoad('One epoch on them', await watchServer(product, () => product.run({ stocks: ['LARGE'], epochs: 1 })));
  }
}
