import { z } from 'zod';
import { distinct, maxSecondsField, seedsField, stockFields } from '../study/shared-fields.js';
import { PRESET_DEFAULTS, REGIME_SCHEDULES, type Schedule } from './defaults.js';
import { PRICE_MODELS } from './models/registry.js';

export const LABELS = ['smoothed', 'forward', 'shipped'] as const;
export const INPUTS = ['relative', 'previous-day'] as const;
export const REGIMES = ['stretch', 'window'] as const;
export type LabelKind = (typeof LABELS)[number];
export type InputKind = (typeof INPUTS)[number];
export type Regime = (typeof REGIMES)[number];

const byRegime = (setting: keyof Schedule): string =>
  `By default it depends on the model: AnonymousLOB has ${REGIME_SCHEDULES.stretch[setting]} with stretches and ` +
  `${REGIME_SCHEDULES.window[setting]} with windows`;

function day(title: string, description: string): z.ZodOptional<z.ZodISODate> {
  return z.iso
    .date('Write the date as YYYY-MM-DD.')
    .optional()
    .meta({ title, description: `${description}, as YYYY-MM-DD. Give all six dates or none.`, advanced: true });
}

/** A field whose default follows the preset has `presetDefaults` in place of a default of its own. */
export const specFields = z.strictObject({
  study: z.literal('price').meta({ title: 'Study', description: 'Predicts the next move of the mid-price.' }),
  ...stockFields,
  preset: z.enum(['paper']).optional().meta({
    title: 'Preset',
    description:
      'Paper trains as the paper does, which is far slower: its inputs, regime, epochs and 20 broker slots in all, with no offset, mirroring, further horizons or early stop. Settings that are given override it.',
  }),
  transparency: z.boolean().optional().meta({
    title: 'Transparency curve',
    description:
      'In place of the models, trains one for each degree of disclosure: best quotes, 5 and 10 levels, anonymous queues, broker groups and full identities. A stock gets the steps that it has data for.',
  }),
  models: distinct(z.enum(PRICE_MODELS.map((model) => model.name)), 20)
    .default(['anonymous-lob'])
    .meta({ title: 'Models', description: 'The networks to train and compare.' }),
  identityDelays: distinct(z.number().min(0.001).max(3600), 8).optional().meta({
    title: 'Identity delays (seconds)',
    description:
      'Each adds a step to the transparency curve, in which identities come this late while the book and the anonymous queues stay current.',
  }),
  brokerGrouping: z.string().trim().min(1).max(200).optional().meta({
    title: 'Broker grouping',
    description:
      "The saved grouping that the transparency curve's broker groups disclose. Without one, the groups are the busiest, middling and quietest brokers of the training data.",
  }),
  horizons: distinct(z.int().min(1).max(10_000), 20).default([20]).meta({
    title: 'Horizons',
    description:
      'How many ticks, or updates of the book, to look ahead. Each gets its own runs. The paper uses 20, 50 and 100. With shipped labels it counts events, ten to a tick: 10, 20, 30, 50 or 100.',
  }),
  label: z.enum(LABELS).default('smoothed').meta({
    title: 'Label',
    description:
      "What counts as a move down, flat or up. Smoothed, the paper's, compares the coming mean mid-price with the past mean, so it is partly known in advance. Forward compares it with the present mid-price. Shipped takes the labels in FI-2010's files.",
  }),
  inputs: z.enum(INPUTS).optional().meta({
    presetDefaults: PRESET_DEFAULTS.inputs,
    title: 'Inputs',
    description:
      "How the book is shown to the model. Relative gives prices as ticks from the mid, with order flow and recent moves. Previous-day is the paper's z-score of raw prices and sizes.",
  }),
  regime: z.enum(REGIMES).optional().meta({
    presetDefaults: PRESET_DEFAULTS.regime,
    title: 'Regime',
    description:
      "How training reads the data. Stretch learns from every tick of a long stretch at once. Window, the paper's, reads exactly 100 ticks for each label and is far slower.",
  }),
  queueMoves: z.boolean().default(false).meta({
    title: 'Queue moves',
    description:
      "Also tells the models that read queues how the front of each queue moves, which the paper's model does not. BrokerID and its placebo both score higher, and BrokerID's lead is then only what identity adds to that movement.",
  }),
  seeds: seedsField,
  epochs: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .meta({
      title: 'Epochs',
      description: `How many times training goes through its data. More take longer, and may learn more. ${byRegime('epochs')}, and more on small data. The paper preset has 50, and 30 for BrokerID and its placebo.`,
    }),
  maxSeconds: maxSecondsField,
  levels: z.int().min(1).max(50).default(10).meta({
    title: 'Book levels',
    description: 'The most levels a side that the model reads. A shallower book gives all that it has.',
    advanced: true,
  }),
  brokerSlots: z.int().min(1).max(40).optional().meta({
    presetDefaults: PRESET_DEFAULTS.brokerSlots,
    title: 'Broker slots',
    description: "How many brokers from the front of each side's queue a model reads.",
    advanced: true,
  }),
  embeddingWidth: z.int().min(1).max(128).default(32).meta({
    title: 'Embedding width',
    description:
      'How many numbers BrokerID and its placebo learn for each broker. More can tell more brokers apart, and need more data.',
    advanced: true,
  }),
  queueLagMs: z.number().min(0).max(600_000).default(0).meta({
    title: 'Queue lag (ms)',
    description: "Delays every broker queue, for a feed whose queue stamps run ahead of its books'.",
    advanced: true,
  }),
  learningRates: distinct(z.number().min(1e-6).max(1), 10)
    .optional()
    .meta({
      title: 'Learning rates',
      description: `How far each step moves the weights, at the peak of a schedule that rises and then falls to zero. Each is tried with each batch size, and the best on validation data is kept. ${byRegime('learningRate')}.`,
      advanced: true,
    }),
  batchSizes: distinct(z.int().min(1).max(1024), 10)
    .optional()
    .meta({
      title: 'Batch sizes',
      description: `Stretches or windows in each step. Each is tried with each learning rate. ${byRegime('batchSize')}.`,
      advanced: true,
    }),
  stretchLength: z.int().min(2).max(5000).default(200).meta({
    title: 'Stretch length',
    description: 'The most labelled ticks in a stretch, after its warm-up. The window regime ignores this.',
    advanced: true,
  }),
  stepTicks: z.int().min(1).max(5000).default(50).meta({
    title: 'Ticks in a step',
    description:
      'The most ticks of each stretch between two updates of the weights, and so how far back a gradient reaches. The window regime ignores this.',
    advanced: true,
  }),
  patience: z.int().min(0).max(100).optional().meta({
    presetDefaults: PRESET_DEFAULTS.patience,
    title: 'Patience',
    description:
      'After this many checks on the validation data without a gain, training winds down early. With 0 it never does.',
    advanced: true,
  }),
  mirror: z.boolean().optional().meta({
    presetDefaults: PRESET_DEFAULTS.mirror,
    title: 'Mirror the book',
    description:
      'Swaps bids with asks, and up with down, in a random half of the training data, so that a model learns no drift.',
    advanced: true,
  }),
  learnOutlook: z.boolean().optional().meta({
    presetDefaults: PRESET_DEFAULTS.learnOutlook,
    title: 'Learn several horizons',
    description:
      'Also teaches models that read the book how far the mid-price moves, at several points up to the horizon. It changes only their training.',
    advanced: true,
  }),
  tuneOffset: z.boolean().optional().meta({
    presetDefaults: PRESET_DEFAULTS.tuneOffset,
    title: 'Tune the flat class',
    description: 'Chooses how readily to predict "flat", for the best F1 on the validation data.',
    advanced: true,
  }),
  trainFrom: day('Train from', 'The first day of training data'),
  trainTo: day('Train to', 'The last day of training data'),
  validationFrom: day('Validate from', 'The first day of validation data'),
  validationTo: day('Validate to', 'The last day of validation data'),
  testFrom: day('Test from', 'The first day of test data'),
  testTo: day('Test to', 'The last day of test data'),
});
