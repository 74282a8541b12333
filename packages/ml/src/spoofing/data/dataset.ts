import { InputError } from '@lobscope/market/errors';
import { measureOrderSizes } from '@lobscope/market/manipulation/order-sizes';
import { countTapeTicks, type Tape } from '@lobscope/market/manipulation/tape';
import { takeTurn } from '../../engine/turn.js';
import { mapParts, PARTS, type Part } from '../../study/parts.js';
import type { StockData } from '../../study/stock-data.js';
import { ruleSignals } from '../evaluation/rules.js';
import type { EncoderSettings } from '../settings.js';
import type { StockResult } from '../types.js';
import { commonShape, planCopies, type CopyPlans } from './copy-plans.js';
import { injectedCopies, type InjectedCopy } from './injected-copies.js';
import type { RowShape } from './rows.js';
import { fitScaler, scaledRows, type Scaler } from './scaler.js';
import { labelCopy, summarisePart, type Labelled, type Marked, type Original, type Scored } from './sequences.js';
import { readSegments, splitTapes, sumTicks } from './split.js';

interface StockSet extends Omit<StockResult, 'test'> {
  readonly scaler: Scaler;
  /** How many of the stock's average days the validation part amounts to. */
  readonly validationDays: number;
  /** With nothing injected. */
  readonly cleanValidation: Original[];
  readonly train: Labelled[];
  readonly validation: Scored[];
  readonly test: Scored[];
  readonly unseen: Scored[];
  /** Only the rules see this, so it has no rows. */
  readonly unseenValidation: Marked[];
}

export interface Dataset {
  readonly shape: RowShape;
  readonly stocks: readonly StockSet[];
}

function originalsOf(tapes: readonly Tape[], rowsOf: (tape: Tape) => Float32Array): Original[] {
  const partTicks = sumTicks(tapes);
  let end = 0;
  return tapes.map((tape) => {
    const firstTick = end;
    end += countTapeTicks(tape);
    return { rows: rowsOf(tape), ticks: end - firstTick, firstTick, partTicks };
  });
}

async function buildStock(
  stock: StockData,
  shape: RowShape,
  settings: EncoderSettings,
  pool: { place: number; poolSize: number },
  signal: AbortSignal,
): Promise<StockSet> {
  const { symbol } = stock;
  const { by, parts, ticksPerDay } = splitTapes(symbol, await readSegments(stock, shape, signal));
  const sizes = measureOrderSizes(parts.train);
  const scaler = fitScaler(parts.train, shape, sizes.mean);
  const plans = planCopies(settings, shape, { symbol, sizes, ...pool });
  const rowsOf = (tape: Tape): Float32Array => scaledRows(tape, shape, scaler);
  const originals = { validation: originalsOf(parts.validation, rowsOf), test: originalsOf(parts.test, rowsOf) };

  async function injectInto<Kept>(
    part: Part,
    plan: keyof CopyPlans,
    keep: (copy: InjectedCopy) => Kept,
  ): Promise<Kept[]> {
    const kept: Kept[] = [];
    for (const copy of injectedCopies(parts[part], plans[plan])) {
      kept.push(keep(copy));
      await takeTurn(signal);
    }
    return kept;
  }
  const mark = (part: keyof typeof originals, copy: InjectedCopy): Marked => ({
    ...labelCopy(copy),
    levelOf: copy.levelOf,
    sourceTickOf: copy.sourceTickOf,
    seconds: (copy.tape.books.offsetsNs.at(-1) as number) / 1e9,
    original: originals[part][copy.source],
    signals: ruleSignals(copy.tape, sizes.mean),
  });
  const injectToScore = (part: keyof typeof originals, plan: keyof CopyPlans): Promise<Scored[]> =>
    injectInto(part, plan, (copy) => ({ ...mark(part, copy), rows: rowsOf(copy.tape) }));

  const sets = {
    train: await injectInto('train', 'train', (copy) => ({ ...labelCopy(copy), rows: rowsOf(copy.tape) })),
    validation: await injectToScore('validation', 'validation'),
    test: await injectToScore('test', 'test'),
    unseen: await injectToScore('test', 'unseen'),
    unseenValidation: await injectInto('validation', 'unseenValidation', (copy) => mark('validation', copy)),
  };
  return {
    symbol,
    scaler,
    splitBy: by,
    ...sets,
    parts: mapParts((part) => summarisePart(parts[part], sets[part])),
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
    sets.push(await buildStock(stock, shape, settings, { place, poolSize: stocks.length }, signal));
  }
  const emptyPart = PARTS.find((part) => sets.every(({ parts }) => parts[part].episodes === 0));
  if (emptyPart) {
    throw new InputError(
      `No injected episode shows in the ${emptyPart} part. ` +
        (shape.feed === 'snapshots'
          ? 'The snapshots are too far apart, or span too little time, for episodes that last under a second.'
          : 'Either the prevalence is too low for so few events, or they span less time than an interleaved episode takes, ' +
            'which is up to a few seconds. Import more data, raise the prevalence, or use spliced injection.'),
    );
  }
  return { shape, stocks: sets };
}
