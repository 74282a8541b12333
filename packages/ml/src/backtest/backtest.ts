import { DRAWS, Resampler, type Picks } from '../comparison/bootstrap.js';
import { difference, toEstimate, type Estimate, type Sampled } from '../comparison/sampled.js';
import type { BacktestSettings, GivenSettings } from './setting-fields.js';
import { defaultSettings } from './settings.js';
import type { Strategy, Tape } from './tape.js';
import { tradeTestDays, type TestOutcome } from './test-days.js';
import { chooseThreshold, type ThresholdChoice } from './threshold.js';
import { Trader } from './trader.js';

export interface StrategyResult extends ThresholdChoice, TestOutcome {
  readonly profit: Estimate;
}

export interface BacktestResult extends Record<Strategy, StrategyResult> {
  readonly settings: BacktestSettings;
  readonly defaults: BacktestSettings;
  /** The model's net profit less the momentum rule's. */
  readonly lead: Estimate;
}

function sampleProfit({ totals, sliceNets }: TestOutcome, picks: Picks | undefined): Sampled {
  const value = Number(totals.net);
  if (!picks) return { value };
  const drawn = (draw: number): number => sliceNets.reduce((sum, net, slice) => sum + net * picks[slice][draw], 0);
  return { value, draws: Float64Array.from({ length: DRAWS }, (_, draw) => drawn(draw)) };
}

export function runBacktest(tape: Tape, given: GivenSettings): BacktestResult {
  const defaults = defaultSettings(tape);
  const settings = { ...defaults, ...given };
  const trade = (strategy: Strategy, threshold?: number): ThresholdChoice & TestOutcome => {
    const trader = new Trader(tape, strategy, settings);
    const choice = chooseThreshold(trader, threshold);
    return { ...choice, ...tradeTestDays(trader, choice.threshold) };
  };
  const [model, momentum] = [trade('model', settings.threshold), trade('momentum')];

  const picks = new Resampler([tape]).slices(tape);
  const [ofModel, ofMomentum] = [model, momentum].map((outcome) => sampleProfit(outcome, picks));
  return {
    settings,
    defaults,
    model: { ...model, profit: toEstimate(ofModel) },
    momentum: { ...momentum, profit: toEstimate(ofMomentum) },
    lead: toEstimate(difference(ofModel, ofMomentum)),
  };
}
