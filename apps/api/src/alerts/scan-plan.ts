import { Refusal } from '../errors.js';
import type { StockService } from '../stocks/stock-service.js';
import { misfitOf, type Detector } from './detector.js';
import { MAX_STOCKS_PER_SCAN, type ScanSettings } from './scan-settings.js';
import { isWithin, planThreshold, type ThresholdPlan } from './threshold-source.js';

export interface StockPlan extends ThresholdPlan {
  readonly stockId: string;
  readonly dates: string[];
  readonly days: number;
  /** Those of `dates` that the detector trained on. */
  readonly trainedDays: string[];
}

/** Refuses what is sure to fail, with every stock's reason, before anything is queued. */
export async function planScan(settings: ScanSettings, detector: Detector, stored: StockService): Promise<StockPlan[]> {
  const stocks = await stored.select(settings);
  if (stocks.length > MAX_STOCKS_PER_SCAN) {
    throw new Refusal('TOO_LARGE', `This names ${stocks.length} stocks; one scan may have ${MAX_STOCKS_PER_SCAN}.`);
  }
  const plans = await Promise.all(
    stocks.map(async ({ id, symbol }): Promise<StockPlan> => {
      const usable = (await stored.daysOf(id)).filter((day) => day.ticks > day.unusableTicks).map(({ date }) => date);
      const dates = usable.filter((date) => isWithin(date, { firstDay: settings.from, lastDay: settings.to }));
      const trained = detector.trainedStocks.find((each) => each.symbol === symbol);
      const trainedDays = trained ? dates.filter((date) => isWithin(date, trained.parts.train)) : [];
      return { stockId: id, dates, days: dates.length, trainedDays, ...planThreshold(usable, trained) };
    }),
  );
  const problems = stocks.flatMap((stock, index) => {
    const { symbol, firstDay, lastDay } = stock;
    const empty = `${symbol} has no usable ticks on the days asked for. Its books run from ${firstDay} to ${lastDay}.`;
    return misfitOf(stock, detector) ?? (plans[index].days === 0 ? empty : []);
  });
  if (problems.length > 0) throw new Refusal('BAD_USER_INPUT', problems.join('\n'));
  return plans;
}
