import { InputError } from '@lobscope/market/errors';
import { measureOrderSizes } from '@lobscope/market/manipulation/order-sizes';
import { describeFeed } from '@lobscope/market/manipulation/read-tapes';
import type { Tape } from '@lobscope/market/manipulation/tape';
import { takeTurn } from '../../engine/turn.js';
import { PARTS, type Part } from '../../study/parts.js';
import type { StockData } from '../../study/stock-data.js';
import { ruleSignals } from '../evaluation/rules.js';
import { MAX_RUN_TICKS, type EncoderSettings } from '../settings.js';
import type { StockResult } from '../types.js';
import { injectedCopies, type CopyPlan } from './injected-copies.js';
import type { RowShape } from './rows.js';
import { fitScaler, scaledRows, type Scaler } from './scaler.js';
import { labelCopy, summarisePart, type Labelled, type Original, type Scored } from './sequences.js';
import { readSegments, splitTapes, sumTicks } from './split.js';

const USUAL_LEVELS = 5;
const USUAL_TRAINING_EPISODES = 600;
const MAX_TRAINING_COPY_TICKS = 600_000;
const MAX_TEST_COPY_TICKS = 1_500_000;

export interface StockSet extends Omit<StockResult, 'test'> {
  readonly scaler: Scaler;
  /** How many of the stock's average days the validation part amounts to. */
  readonly validationDays: number;
  /** With nothing injected. */
  readonly cleanValidation: Original[];
  readonly train: Labelled[];
  readonly validation: Scored[];
  readonly test: Scored[];
  /** The test part again, with injector settings that no training sees. */
  readonly unseen: Scored[];
}

export interface Dataset {
  readonly shape: RowShape;
  readonly stocks: readonly StockSet[];
}

function commonShape(stocks: readonly StockData[], settings: EncoderSettings): RowShape {
  const feeds = stocks.map(describeFeed);
  const storedTicks = feeds.reduce((sum, each) => sum + each.storedTicks, 0);
  if (storedTicks > MAX_RUN_TICKS) {
    throw new InputError(`A spoofing run holds at most ${MAX_RUN_TICKS} ticks, and this one has ${storedTicks}.`);
  }
  const levels = Math.min(settings.levels, ...feeds.map((each) => each.levels));
  const tooDeep = settings.injectedLevels?.find((level) => level > levels);
  if (tooDeep)
    throw new InputError(`Orders cannot be injected at level ${tooDeep}, since some books have only ${levels}.`);
  const feed = feeds.every((each) => each.feed === 'events') ? 'events' : 'snapshots';
  return { feed, levels, readsBook: settings.bookInput !== 'none' };
}

/** `shareOf` gives this stock's part of a number of episodes that the whole pool needs. */
async function buildStock(
  stock: StockData,
  shape: RowShape,
  settings: EncoderSettings,
  shareOf: (episodes: number) => number,
  signal: AbortSignal,
): Promise<StockSet> {
  const { symbol } = stock;
  const { by, parts, ticksPerDay } = splitTapes(symbol, await readSegments(stock, shape, signal));
  const sizes = measureOrderSizes(parts.train);
  const scaler = fitScaler(parts.train, shape, sizes.mean);
  const rowsOf = (tape: Tape): Float32Array => scaledRows(tape, shape, scaler);
  // Nothing about the model enters a plan or its key, so compared runs share their episodes.
  const planFor = (name: string): CopyPlan => ({
    ...{ style: settings.injection, kinds: settings.manipulations, lookAlikes: settings.lookAlikes, sizes },
    levels: settings.injectedLevels ?? Array.from({ length: Math.min(USUAL_LEVELS, shape.levels) }, (_, at) => at + 1),
    profile: name === 'unseen' ? 'unseen' : 'paper',
    prevalence: settings.prevalence,
    episodes: Math.max(1, shareOf(settings.testEpisodes)),
    isExact: false,
    maxTicks: shareOf(MAX_TEST_COPY_TICKS),
    key: [settings.seed, 'injection', symbol, name],
  });

  const train: Labelled[] = [];
  const trainingPlan: CopyPlan = {
    ...planFor('train'),
    profile: settings.trainingProfile,
    prevalence: settings.trainingPrevalence,
    episodes: Math.max(1, shareOf(settings.trainingEpisodes ?? USUAL_TRAINING_EPISODES)),
    isExact: settings.trainingEpisodes !== null,
    maxTicks: shareOf(MAX_TRAINING_COPY_TICKS),
  };
  for (const copy of injectedCopies(parts.train, trainingPlan)) {
    const isMirrored = settings.mirror && (copy.copy + copy.source) % 2 === 1;
    train.push(labelCopy(copy, scaledRows(copy.tape, shape, scaler, isMirrored)));
    await takeTurn(signal);
  }

  const originalsOf = (tapes: Tape[]): Original[] => {
    const partTicks = sumTicks(tapes);
    let end = 0;
    return tapes.map((tape) => {
      const firstTick = end;
      end += sumTicks([tape]);
      return { rows: rowsOf(tape), ticks: end - firstTick, firstTick, partTicks };
    });
  };
  const originals = { validation: originalsOf(parts.validation), test: originalsOf(parts.test) };
  const injectToScore = async (part: 'validation' | 'test', name: string): Promise<Scored[]> => {
    const scored: Scored[] = [];
    for (const copy of injectedCopies(parts[part], planFor(name))) {
      const { tape, source, levelOf, sourceTickOf } = copy;
      const seconds = (tape.books.offsetsNs.at(-1) as number) / 1e9;
      const original = originals[part][source];
      scored.push({
        ...labelCopy(copy, rowsOf(tape)),
        levelOf,
        sourceTickOf,
        seconds,
        original,
        signals: ruleSignals(tape, sizes.mean),
      });
      await takeTurn(signal);
    }
    return scored;
  };
  const sets = {
    train,
    validation: await injectToScore('validation', 'validation'),
    test: await injectToScore('test', 'test'),
    unseen: await injectToScore('test', 'unseen'),
  };
  const summarise = (part: Part): StockResult['parts'][Part] => summarisePart(parts[part], sets[part]);
  return {
    ...{ symbol, scaler, splitBy: by, ...sets },
    parts: { train: summarise('train'), validation: summarise('validation'), test: summarise('test') },
    cleanValidation: originals.validation,
    validationDays: sumTicks(parts.validation) / ticksPerDay,
  };
}

/** Splits each stock in time, fits its scaling on the clean training part, and then injects into every part. */
export async function buildDataset(
  stocks: readonly StockData[],
  settings: EncoderSettings,
  signal: AbortSignal,
): Promise<Dataset> {
  const shape = commonShape(stocks, settings);
  const sets: StockSet[] = [];
  for (const [place, stock] of stocks.entries()) {
    const shareOf = (total: number): number => Math.floor((total + place) / stocks.length);
    sets.push(await buildStock(stock, shape, settings, shareOf, signal));
  }
  const emptyPart = PARTS.find((part) => sets.every(({ parts }) => parts[part].episodes === 0));
  if (emptyPart) {
    throw new InputError(
      `No injected episode shows in the ${emptyPart} part. ` +
        (shape.feed === 'snapshots'
          ? 'The snapshots are too far apart for episodes that last under a second. Import a faster feed or more days.'
          : 'Raise the prevalence, or import more data.'),
    );
  }
  return { shape, stocks: sets };
}
