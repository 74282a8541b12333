import { isFi2010Stock } from '@lobscope/market/formats/fi-2010/benchmark';
import type { specFields as priceFields } from '@lobscope/ml/price/spec-fields';
import type { specFields as spoofingFields } from '@lobscope/ml/spoofing/spec-fields';
import type { z } from 'zod';
import type { Stock } from '../../stocks/stock-types.js';
import type { Choice } from '../study-types.js';

export interface QuestionDefinition extends Choice {
  /** What a stock must have beyond enough ticks, and how to say so after "needs". */
  readonly need?: { readonly words: string; isMetBy(stock: Stock): boolean };
  /** Where nobody has chosen: some of the stocks that fit, which come with the most ticks first. */
  pick(stocks: readonly Stock[]): Stock[];
  settings(stocks: readonly Stock[]): z.input<typeof priceFields> | z.input<typeof spoofingFields>;
}

const STOCKS_A_SECTOR = 2;
const MOST_SECTORS = 12;
/** AnonymousLOB's usual schedule takes about a minute on so many. */
const QUICK_TICKS = 400_000;
/** A horizon leaves few samples in days that are not this many times as long. */
const DAY_TO_HORIZON = 10;

export const usableTicks = ({ ticks, unusableTicks }: Stock): number => ticks - unusableTicks;

function someOfEachSector(stocks: readonly Stock[]): Stock[] {
  const sectors = [...Map.groupBy(stocks, ({ sector }) => sector).values()];
  return sectors.slice(0, MOST_SECTORS).flatMap((members) => members.slice(0, STOCKS_A_SECTOR));
}

const hasQueues = ({ queues }: Stock): boolean => queues > 0;

function preferring(suits: (stock: Stock) => boolean, stocks: readonly Stock[]): readonly Stock[] {
  return stocks.some(suits) ? stocks.filter(suits) : stocks;
}

/** FI-2010's results are comparable only under its own labels. */
const ownLabels = (stocks: readonly Stock[]): { label?: 'shipped' } =>
  stocks.every(({ symbol, labelledDays }) => isFi2010Stock(symbol) && labelledDays > 0) ? { label: 'shipped' } : {};

/** Always has the first. */
function fittingHorizons(horizons: number[], stocks: readonly Stock[]): number[] {
  const shortestDay = Math.min(...stocks.map((stock) => usableTicks(stock) / stock.days));
  return horizons.filter((horizon, index) => index === 0 || DAY_TO_HORIZON * horizon <= shortestDay);
}

export const QUESTIONS: readonly QuestionDefinition[] = [
  {
    name: 'quick-look',
    title: 'Is there anything to find?',
    description: 'A quick look: one model beside the rules that learn nothing, for about a minute a stock at most.',
    pick: (stocks) => [stocks.find((stock) => usableTicks(stock) <= QUICK_TICKS) ?? stocks[stocks.length - 1]],
    settings: (stocks) => ({
      study: 'price',
      ...ownLabels(stocks),
      ...(stocks.some((stock) => usableTicks(stock) > QUICK_TICKS) && { maxSeconds: 60 }),
    }),
  },
  {
    name: 'models-by-sector',
    title: 'Which model wins in each sector?',
    description: 'AnonymousLOB against DeepLOB, on the same samples.',
    pick: someOfEachSector,
    settings: (stocks) => ({ study: 'price', models: ['anonymous-lob', 'deeplob'], ...ownLabels(stocks) }),
  },
  {
    name: 'brokers',
    title: 'Do brokers matter?',
    description: 'Who is in the queues, against the book alone and a placebo that shuffles their names.',
    need: { words: 'broker queues', isMetBy: hasQueues },
    pick: someOfEachSector,
    settings: () => ({ study: 'price', models: ['anonymous-lob', 'broker-id', 'broker-placebo'], label: 'forward' }),
  },
  {
    name: 'identity-value',
    title: 'What are broker identities worth?',
    description: 'Fusion of the book and the queues, against the same model with identities dealt at random.',
    need: { words: 'broker queues', isMetBy: hasQueues },
    pick: someOfEachSector,
    settings: () => ({ study: 'price', models: ['anonymous-lob', 'fusion', 'fusion-placebo'], label: 'forward' }),
  },
  {
    name: 'transparency',
    title: 'What does each disclosure give away?',
    description: 'The transparency curve: from the best quotes to full identities, and identities that come late.',
    pick: (stocks) => someOfEachSector(preferring(hasQueues, stocks)),
    settings: (stocks) => ({
      study: 'price',
      transparency: true,
      label: 'forward',
      ...(stocks.some(hasQueues) && { identityDelays: [10, 60] }),
    }),
  },
  {
    name: 'horizons',
    title: 'How far ahead can it see?',
    description: 'One model at several horizons, with a label that the past does not give away.',
    pick: someOfEachSector,
    settings: (stocks) => ({
      study: 'price',
      horizons: fittingHorizons([10, 20, 50, 100, 200], stocks),
      label: 'forward',
    }),
  },
  {
    name: 'paper',
    title: 'Does the paper’s result hold here?',
    description: 'The paper’s protocol and horizons, with BrokerID where all the stocks have queues. It is slow.',
    pick: (stocks) => someOfEachSector(preferring(hasQueues, stocks)),
    settings: (stocks) => ({
      study: 'price',
      preset: 'paper',
      models: ['anonymous-lob', stocks.every(hasQueues) ? 'broker-id' : 'deeplob'],
      horizons: fittingHorizons([20, 50, 100], stocks),
      ...ownLabels(stocks),
    }),
  },
  {
    name: 'detectors',
    title: 'Which detector catches spoofing?',
    description: 'A one-class SVM against an isolation forest, in both modes, on episodes injected into your books.',
    need: { words: 'real timestamps, which FI-2010 lacks', isMetBy: ({ symbol }) => !isFi2010Stock(symbol) },
    // Snapshots hide the episodes that fall between them.
    pick: (stocks) => preferring(({ feed }) => feed === 'events', stocks).slice(0, 2),
    settings: () => ({ study: 'spoofing', detectors: ['oc-svm', 'isolation-forest'] }),
  },
];
