import type { Scan, ScannedStock } from '@lobscope/api/alerts/scan-types';
import { Product } from './product.js';
import { reportTarget, whole } from './report.js';
import { watchServer } from './watch-server.js';

const MARKET = { stocks: 40, days: 20, 'ticks-per-day': 8000 };
const DETECTOR = { study: 'spoofing', modes: ['proposed'] };
const THREADS = 2;

/** A default detector, trained on one simulated stock, scans a whole market. */
export async function benchScan(market = MARKET, detector: object = DETECTOR): Promise<void> {
  await using product = await Product.start(THREADS);
  const symbols = (await product.simulate(market)).map(({ symbol }) => symbol);
  const [run] = (await product.run({ ...detector, stocks: [symbols[0]] })).runs;

  const { result, seconds, megabytes, answerMs } = await watchServer(product, () =>
    product.command<Scan & { stocks: ScannedStock[] }>('scan', run.id, '--stocks', ...symbols),
  );
  const events = result.stocks.reduce((sum, stock) => sum + stock.scannedEvents, 0);
  console.log(
    `${symbols.length} stocks x ${market.days} days, ${whole(events)} events: ${whole(seconds)} s, ` +
      `${whole(events / seconds)} events a second; slowest API answer ${whole(Math.max(...answerMs))} ms`,
  );
  const alertsPerDay = (result.keptAlerts + result.omittedAlerts) / result.scannedDays;
  console.log(
    `${whole(result.keptAlerts)} alerts kept and ${whole(result.omittedAlerts)} left out: ` +
      `${alertsPerDay.toFixed(1)} a stock-day on a budget of ${result.alertsPerDay}`,
  );
  const quarter = megabytes.length / 4;
  const peaks = [0, 1, 2, 3].map((index) => Math.max(...megabytes.slice(index * quarter, (index + 1) * quarter)));
  reportTarget(
    `Peak memory in each quarter, of ${whole(seconds / 4)} s each: ${peaks.map(whole).join(', ')} MB`,
    'the last within 10% of the second',
    peaks[3] < 1.1 * peaks[1],
  );
}
