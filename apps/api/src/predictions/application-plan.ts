import { isFi2010Stock } from '@lobscope/market/formats/fi-2010/benchmark';
import { commonestClass } from '@lobscope/ml/price/data/samples';
import type { SampleSettings } from '@lobscope/ml/price/data/selection';
import { priceModelEntry } from '@lobscope/ml/price/models/registry';
import type { PriceRunResult } from '@lobscope/ml/price/types';
import type { Stock, TradingDay } from '../stocks/stock-types.js';

/** The finished run whose model is applied. */
export interface Source {
  readonly runId: string;
  readonly symbol: string;
  readonly simulated: boolean;
  readonly version: string | null;
  readonly settings: SampleSettings;
  readonly result: Pick<PriceRunResult, 'levels' | 'parts' | 'stopReason'>;
}

export interface Target {
  readonly stock: Pick<Stock, 'symbol'>;
  readonly days: readonly TradingDay[];
}

interface DateRange {
  readonly from?: string;
  readonly to?: string;
}

export interface StockPlan {
  readonly settings: SampleSettings;
  /** The days that the run reads. */
  readonly dates: string[];
}

const datesOf = (days: readonly TradingDay[]): string[] => days.map(({ date }) => date);

/** Gives the reason where the model cannot be applied to the stock. */
export function planStock(source: Source, { stock: { symbol }, days }: Target, range: DateRange): StockPlan | string {
  const { settings, result } = source;
  const { train, validation } = result.parts;
  if (settings.label === 'shipped' && !isFi2010Stock(symbol)) {
    return `The model predicts the labels that FI-2010 ships, and ${symbol} has none.`;
  }
  const usable = days.filter(({ ticks, unusableTicks }) => ticks > unusableTicks);
  const asked = usable.filter(({ date }) => (range.from ?? date) <= date && date <= (range.to ?? date));
  if (asked.length === 0) {
    const stored = usable.length > 0 ? ` Its books run from ${usable[0].date} to ${usable.at(-1)!.date}.` : '';
    return `${symbol} has no usable ticks on the days asked for.${stored}`;
  }
  const isSeen = ({ date }: TradingDay): boolean =>
    symbol === source.symbol &&
    [train, validation].some(({ firstDay, lastDay }) => firstDay <= date && date <= lastDay);
  const unseen = asked.filter((day) => !isSeen(day));
  if (unseen.length === 0) return `The model trained or validated on every day of ${symbol} that was asked for.`;

  const needsDayBefore = settings.inputs === 'previous-day' && result.levels > 0;
  const scored = unseen.filter((day) => !needsDayBefore || day !== usable[0]);
  if (scored.length === 0) return `The model scales each day by the one before, and ${symbol} has no earlier day.`;
  const levels = Math.max(...scored.map((day) => day.levels));
  if (levels < result.levels)
    return `The model reads ${result.levels} levels, and ${symbol} has ${levels} on these days.`;
  const hasQueues = scored.some(({ queues }) => queues > 0);
  if (!hasQueues && priceModelEntry(settings.model).reads.includes('queues')) {
    return `The model reads broker queues, and ${symbol} has none on these days.`;
  }

  const application = {
    runId: source.runId,
    trainedOn: source.symbol,
    majority: commonestClass(train.classCounts),
    simulated: source.simulated,
    cutShort: result.stopReason === 'max-seconds',
    version: source.version,
    days: datesOf(scored),
    leftOutDays: datesOf(asked.filter(isSeen)),
  };
  const read = usable.filter((day, at) => scored.includes(day) || (needsDayBefore && scored.includes(usable[at + 1])));
  // Where it can, a model of books keeps to the samples that the broker models beside it would have.
  return {
    settings: { ...settings, needsQueues: settings.needsQueues && hasQueues, application },
    dates: datesOf(read),
  };
}
