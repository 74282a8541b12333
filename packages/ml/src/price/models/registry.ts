import { InputError } from '@lobscope/market/errors';
import type { Schedule } from '../defaults.js';
import { stepNamed, type StepName } from '../transparency/steps.js';
import type { PriceModel } from './model.js';

export type Stream = 'books' | 'queues';

interface PriceModelEntry {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly reads: readonly Stream[];
  readonly paperEpochs: number;
  /** Where its defaults differ from those of the regime. */
  readonly schedules?: { readonly stretch?: Partial<Schedule>; readonly window?: Partial<Schedule> };
  /** For a model whose steps need more memory than the others'. */
  readonly maxBatchTicks?: number;
  /** Its brokers start from what the price did after their orders in the training part. */
  readonly usesTrackRecords?: boolean;
  /** Lazy, so that listing the models loads no TensorFlow. */
  load(): Promise<{ readonly model: PriceModel }>;
}

/** The placebo is a fair control only while it trains exactly as BrokerID does. */
const BROKER_TRAINING = {
  reads: ['queues'],
  paperEpochs: 30,
  schedules: { stretch: { epochs: 8, learningRate: 0.001, batchSize: 64 }, window: { learningRate: 0.001 } },
} as const;

/** The schedule is AnonymousLOB's, so that a gain over it is due to the queues alone. */
const FUSION_TRAINING = { reads: ['books', 'queues'], paperEpochs: 50, usesTrackRecords: true } as const;

export const PRICE_MODELS = [
  {
    name: 'anonymous-lob',
    title: 'AnonymousLOB',
    description: 'Reads prices and sizes alone, through convolutions, an inception module and an LSTM.',
    reads: ['books'],
    paperEpochs: 50,
    load: () => import('./anonymous-lob.js'),
  },
  {
    name: 'deeplob',
    title: 'DeepLOB',
    description: "The paper's reference model. It merges price with size, then ask with bid, then the levels.",
    reads: ['books'],
    paperEpochs: 50,
    schedules: { stretch: { epochs: 8, learningRate: 0.004, batchSize: 32 } },
    maxBatchTicks: 30_000,
    load: () => import('./deeplob.js'),
  },
  {
    name: 'broker-id',
    title: 'BrokerID',
    description: "Reads only which brokers stand in the two queues, through an embedding and AnonymousLOB's layers.",
    ...BROKER_TRAINING,
    load: () => import('./broker-id.js'),
  },
  {
    name: 'broker-placebo',
    title: 'Placebo',
    description:
      'BrokerID with the brokers relabelled at random for each stretch. It has the same queues, but not who is in them.',
    ...BROKER_TRAINING,
    load: () => import('./broker-placebo.js'),
  },
  {
    name: 'fusion',
    title: 'Fusion',
    description:
      "Reads the book and the queues together. It corrects AnonymousLOB's forecast by who joins, leaves and stands on each side, judged by their track records.",
    ...FUSION_TRAINING,
    load: () => import('./fusion.js'),
  },
  {
    name: 'fusion-placebo',
    title: 'Fusion placebo',
    description:
      "Fusion with the brokers relabelled at random for each stretch. Fusion's gain over it is the value of identities.",
    ...FUSION_TRAINING,
    load: () => import('./fusion-placebo.js'),
  },
] as const satisfies readonly PriceModelEntry[];

export type PriceModelName = (typeof PRICE_MODELS)[number]['name'] | StepName;

export function priceModelEntry(name: PriceModelName): PriceModelEntry {
  const step = stepNamed(name);
  if (step) return { ...priceModelEntry(step.network), name, title: name, description: step.description };
  const entry = PRICE_MODELS.find((each) => each.name === name);
  if (!entry) throw new InputError(`This release has no model named "${name}".`);
  return entry;
}
