import type { Backtest, TradingResult } from '@lobscope/api/backtests/backtest-types';
import { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { ashareFiles } from '../support/real-books.js';
import { median, reportTarget, whole } from '../support/report.js';
import { watchServer } from '../support/watch-server.js';

const TICKS_PER_DAY = IS_QUICK ? 2000 : 25_000;
const DATES = {
  trainFrom: '2024-01-01',
  trainTo: '2024-01-01',
  validationFrom: '2024-01-02',
  validationTo: '2024-01-03',
  testFrom: '2024-01-04',
  testTo: '2024-02-12',
};
/** The two validation days and forty test days follow one of training. */
const DAYS = 43;
const AGAIN_TARGET_MS = 1000;
/** Under a tick of spread, where the default fee would be fifteen. */
const SMALL_FEE = { feeBps: 0.1, minimumFee: 0 };
const DUTY_ON_SALES = { dutyBps: 5, dutyOn: 'sells' };

const BACKTEST = `query ($runId: ID!, $settings: BacktestInput) {
  backtest(runId: $runId, settings: $settings) { summary model { ...Result } momentum { ...Result } }
}
fragment Result on TradingResult {
  threshold paidOnValidation profit { low high } curve { positions gross net } days { date totals { net } }
  totals { trades gross spread fees duty net costBps breakEvenBps }
}`;

async function backtest(product: Product, runId: string, settings: object): Promise<Backtest> {
  for (;;) {
    const { backtest: ready } = await product.graphql<{ backtest: Backtest | null }>(BACKTEST, { runId, settings });
    if (ready) return ready;
  }
}

function describe({ threshold, totals }: TradingResult): string {
  const { trades, gross, spread, fees, duty, net, breakEvenBps, costBps } = totals;
  const money = Object.entries({ gross, spread, fees, duty, net }).map(
    ([name, sum]) => `${name} ${whole(Number(sum))}`,
  );
  const margin = `break-even ${breakEvenBps?.toFixed(2)} bp against ${costBps?.toFixed(2)}`;
  return `threshold ${threshold}, ${whole(trades)} trades, ${money.join(', ')}; ${margin}`;
}

async function benchRandomWalk(product: Product): Promise<void> {
  const walk = { seed: 900, days: DAYS, ticksPerDay: TICKS_PER_DAY, levels: 1 };
  await product.import(await product.writeRandomWalk('WALK', walk));
  const [{ id }] = (await product.run({ stocks: ['WALK'], label: 'forward', epochs: 1, ...DATES })).runs;
  const everyMove = { ...SMALL_FEE, threshold: 0 };
  const first = await watchServer(product, () => backtest(product, id, everyMove));
  console.log(
    `A random walk of ${whole(40 * TICKS_PER_DAY)} test ticks: the first backtest takes ${first.seconds.toFixed(1)} s and ` +
      `${whole(first.addedMegabytes)} MB at most, while other requests wait at most ${whole(Math.max(...first.answerMs))} ms`,
  );
  const againMs: number[] = [];
  for (const feeBps of [1, 2, 3, 4, 5]) {
    const startMs = performance.now();
    await backtest(product, id, { feeBps, threshold: 0 });
    againMs.push(performance.now() - startMs);
  }
  const againText = `  another fee, trading every move: ${whole(median(againMs))} ms`;
  reportTarget(againText, `under ${whole(AGAIN_TARGET_MS)} ms`, median(againMs) < AGAIN_TARGET_MS);
  for (const who of ['model', 'momentum'] as const) {
    const { totals, profit } = first.result[who];
    const costs = Number(totals.gross) - Number(totals.net);
    reportTarget(
      `  ${who}: ${describe(first.result[who])}; 95% interval ${whole(profit.low!)} to ${whole(profit.high!)}`,
      `an interval that holds its costs, ${whole(-costs)}`,
      profit.low! <= -costs && -costs <= profit.high!,
    );
  }
}

async function benchRealBooks(product: Product): Promise<void> {
  const [file] = ashareFiles(['CN7']);
  if (!file) return;
  await product.import(file);
  const [{ id, test }] = (await product.run({ stocks: ['CN7'], label: 'forward', epochs: IS_QUICK ? 1 : undefined }))
    .runs;
  console.log(`CN7 under the forward label, at a test F1 of ${test.f1.toFixed(3)}`);
  const cases = {
    'the defaults, and a duty of 5 bp on sales': DUTY_ON_SALES,
    'no fee or duty': { feeBps: 0, minimumFee: 0 },
    'no fee, duty or latency': { feeBps: 0, minimumFee: 0, latencyMs: 0 },
  };
  for (const [name, settings] of Object.entries(cases)) {
    const { summary, model, momentum } = await backtest(product, id, settings);
    console.log(`  With ${name}. ${summary}\n    model: ${describe(model)}\n    momentum: ${describe(momentum)}`);
  }
}

/** Through GraphQL, on the embedded database and one training thread. */
export async function benchBacktest(): Promise<void> {
  await using product = await Product.start(1);
  await benchRandomWalk(product);
  await benchRealBooks(product);
}
