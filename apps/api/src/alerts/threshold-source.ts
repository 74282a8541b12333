import type { StockResult } from '@lobscope/ml/spoofing/types';
import { cutInOrder, MIN_DAYS_TO_SPLIT_BY_DAY } from '@lobscope/ml/study/parts';
import type { ThresholdSource } from '../generated/enums.js';

/** Calibration holds its days in memory together. */
const MAX_CALIBRATION_DAYS = 5;

export interface ThresholdPlan {
  readonly thresholdSource: ThresholdSource;
  /** The stock's days that its threshold is measured on. */
  readonly thresholdDays: string[];
  /** The days that calibration reads. A run's weights already hold what it needs of its own stocks. */
  readonly calibrationDays: string[];
}

export function isWithin(date: string, { firstDay, lastDay }: { firstDay?: string; lastDay?: string }): boolean {
  return date >= (firstDay ?? date) && date <= (lastDay ?? date);
}

/** `dates` are all the stock's days, in order. `trained` is its share of the run, if it had one. */
export function planThreshold(dates: readonly string[], trained: StockResult | undefined): ThresholdPlan {
  if (trained) {
    const thresholdDays = dates.filter((date) => isWithin(date, trained.parts.validation));
    return { thresholdSource: 'run', thresholdDays, calibrationDays: [] };
  }
  if (dates.length < MIN_DAYS_TO_SPLIT_BY_DAY) {
    return { thresholdSource: 'otherStocks', thresholdDays: [], calibrationDays: dates.slice(-MAX_CALIBRATION_DAYS) };
  }
  const { start, end } = cutInOrder(dates.length).validation;
  const days = dates.slice(start, end).slice(-MAX_CALIBRATION_DAYS);
  return { thresholdSource: 'ownDays', thresholdDays: days, calibrationDays: days };
}

export function describeThreshold({ thresholdSource, thresholdDays }: Omit<ThresholdPlan, 'calibrationDays'>): string {
  const ends = [...new Set([thresholdDays.at(0), thresholdDays.at(-1)])].join(' to ');
  const days = ends && ` (${ends})`;
  switch (thresholdSource) {
    case 'run':
      return `The threshold comes from the run's validation data for the stock${days}, with nothing injected.`;
    case 'ownDays':
      return `The threshold comes from the stock's own validation days${days}, with nothing injected.`;
    case 'otherStocks':
      return (
        `With under ${MIN_DAYS_TO_SPLIT_BY_DAY} days, the stock has no validation days of its own. The threshold comes ` +
        'from those of the stocks that the detector trained on, so the number of alerts may be far from the budget.'
      );
  }
}

/** Null where the data was long enough to expect one alert, or has not been measured yet. */
export function describeShortfall(measuredDays: number | null, alertsPerDay: number): string | null {
  if (measuredDays === null || measuredDays * alertsPerDay >= 1) return null;
  const [had, needed] = [measuredDays, 1 / alertsPerDay].map((days) => Number(days.toPrecision(2)));
  return (
    `The validation data was too short to resolve a budget of ${alertsPerDay} a day: it held ${had} stock-days, and ` +
    `${needed} are needed. The threshold is simply the highest score seen there, so alerts may exceed the budget.`
  );
}
