import { Refusal } from '../errors.js';
import type { StockService } from '../stocks/stock-service.js';
import type { TradingDay } from '../stocks/stock-types.js';
import { fitsDay, misfitOf, type Detector } from './detector.js';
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
  const usableDays = await Promise.all(
    stocks.map(async ({ id }) => (await stored.daysOf(id)).filter((day) => day.ticks > day.unusableTicks)),
  );
  const isAsked = ({ date }: TradingDay): boolean => isWithin(date, { firstDay: settings.from, lastDay: settings.to });
  const problems = stocks.flatMap((stock, index) => {
    const { symbol, firstDay, lastDay } = stock;
    const asked = usableDays[index].filter(isAsked);
    const empty = `${symbol} has no usable ticks on the days asked for. Its books run from ${firstDay} to ${lastDay}.`;
    return misfitOf(stock, asked, detector) ?? (asked.length === 0 ? empty : []);
  });
  if (problems.length > 0) throw new Refusal('BAD_USER_INPUT', problems.join('\n'));
  return stocks.map(({ id, symbol }, index) => {
    const fitting = usableDays[index].filter((day) => fitsDay(day, detector));
    const dates = fitting.filter(isAsked).map(({ date }) => date);
    const trained = detector.trainedStocks.find((each) => each.symbol === symbol);
    const trainedDays = trained ? dates.filter((date) => isWithin(date, trained.parts.train)) : [];
    const threshold = planThreshold(
      fitting.map(({ date }) => date),
      trained,
    );
    return { stockId: id, dates, days: dates.length, trainedDays, ...threshold };
  });
}
