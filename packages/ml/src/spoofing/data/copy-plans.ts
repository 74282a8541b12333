import { InputError } from '@lobscope/market/errors';
import { describeFeed } from '@lobscope/market/manipulation/read-tapes';
import type { OrderSizes } from '@lobscope/market/manipulation/types';
import type { StockData } from '../../study/stock-data.js';
import { PAPER_LEVELS } from '../presets.js';
import type { EncoderSettings } from '../settings.js';
import type { CopyPlan } from './injected-copies.js';
import type { RowShape } from './rows.js';

const USUAL_TRAINING_EPISODES = 600;

// Both are at the paper's depth, where a tick takes about 400 bytes.
const MAX_RUN_TICKS = 15_000_000;
const MAX_COPY_TICKS = 1_500_000;

/** A deeper book takes more memory for each tick, so fewer are allowed. */
const atDepth = (ticks: number, levels: number): number => Math.floor(ticks * Math.min(1, PAPER_LEVELS / levels));

/** What all of a run's stocks can give. */
export function commonShape(stocks: readonly StockData[], settings: EncoderSettings): RowShape {
  const feeds = stocks.map(describeFeed);
  const levels = Math.min(settings.levels, ...feeds.map((each) => each.levels));
  const [storedTicks, most] = [feeds.reduce((sum, each) => sum + each.storedTicks, 0), atDepth(MAX_RUN_TICKS, levels)];
  if (storedTicks > most) {
    throw new InputError(
      `At ${levels} levels a spoofing run holds at most ${most} ticks, and this one has ${storedTicks}.`,
    );
  }
  const tooDeep = settings.injectedLevels?.find((level) => level > levels);
  if (tooDeep)
    throw new InputError(`Orders cannot be injected at level ${tooDeep}, since some books have only ${levels}.`);
  const feed = feeds.every((each) => each.feed === 'events') ? 'events' : 'snapshots';
  return { feed, levels, readsBook: settings.bookInput !== 'none', isLadder: settings.bookEncoder === 'ladder' };
}

/** The two `unseen` ones go into the validation and test parts again, with injector settings that no training sees. */
export type CopyPlans = Record<'train' | 'validation' | 'test' | 'unseenValidation' | 'unseen', CopyPlan>;

/** Nothing about the model enters a plan or its key, so compared runs share their episodes. */
export function planCopies(
  settings: EncoderSettings,
  { levels }: RowShape,
  stock: { symbol: string; sizes: OrderSizes; place: number; poolSize: number },
): CopyPlans {
  const shareOf = (total: number): number => Math.floor((total + stock.place) / stock.poolSize);
  const plan = (name: keyof CopyPlans, profile: CopyPlan['profile']): CopyPlan => ({
    style: settings.injection,
    kinds: settings.manipulations,
    lookAlikes: settings.lookAlikes,
    profile,
    sizes: stock.sizes,
    levels: settings.injectedLevels ?? Array.from({ length: Math.min(PAPER_LEVELS, levels) }, (_, at) => at + 1),
    prevalence: settings.prevalence,
    episodes: Math.max(1, shareOf(settings.testEpisodes)),
    isExact: false,
    maxTicks: shareOf(atDepth(MAX_COPY_TICKS, levels)),
    key: [settings.seed, 'injection', stock.symbol, name],
  });
  return {
    train: {
      ...plan('train', settings.trainingProfile),
      prevalence: settings.trainingPrevalence,
      episodes: shareOf(settings.trainingEpisodes ?? USUAL_TRAINING_EPISODES),
      isExact: settings.trainingEpisodes !== null,
    },
    validation: plan('validation', 'paper'),
    test: plan('test', 'paper'),
    unseenValidation: plan('unseenValidation', 'unseen'),
    unseen: plan('unseen', 'unseen'),
  };
}
