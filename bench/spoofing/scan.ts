import type { Scan, ScannedStock } from '@lobscope/api/alerts/scan-types';
import { Product } from '../support/product.js';
import { whole } from '../support/report.js';
import { reportFlatMemory, watchServer } from '../support/watch-server.js';

const MARKET = { stocks: 40, days: 20, 'ticks-per-day': 8000 };
const DETECTOR = { study: 'spoofing', modes: ['proposed'] };
const THREADS = 2;

/** A default detector, trained on one simulated stock, scans a whole market. */
export async function benchScan(): Promise<void> {
  await using product = await Product.start(THREADS);
  const symbols = (await product.simulate(MARKET)).map(({ symbol }) => symbol);
  const [run] = (await product.run({ ...DETECTOR, stocks: [symbols[0]] })).runs;

  const { result, seconds, megabytes, answerMs } = await watchServer(product, () =>
    product.command<Scan & { stocks: ScannedStock[] }>('scan', run.id, '--stocks', ...symbols),
  );
  const events = result.stocks.reduce((sum, stock) => sum + stock.scannedEvents, 0);
  console.log(
    `${symbols.length} stocks x ${MARKET.days} days, ${whole(events)} events: ${whole(seconds)} s, ` +
      `${whole(events / seconds)} events a second; slowest API answer ${whole(Math.max(...answerMs))} ms`,
  );
  const alertsPerDay = (result.keptAlerts + result.omittedAlerts) / result.scannedDays;
  console.log(
    `${whole(result.keptAlerts)} alerts kept and ${whole(result.omittedAlerts)} left out: ` +
      `${alertsPerDay.toFixed(1)} a stock-day on a budget of ${result.alertsPerDay}`,
  );
  reportFlatMemory(megabytes);
}
