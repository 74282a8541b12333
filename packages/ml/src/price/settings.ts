import { z } from 'zod';
import { PRICE_MODELS, type PriceModelName } from './models/registry.js';
import { PARTS, type Part } from './types.js';

export const LABELS = ['smoothed', 'forward'] as const;
export const INPUTS = ['relative', 'previous-day'] as const;
export const REGIMES = ['stretch', 'window'] as const;
export type LabelKind = (typeof LABELS)[number];
export type InputKind = (typeof INPUTS)[number];
export type Regime = (typeof REGIMES)[number];

/** A sample has this many ticks up to and including it. */
export const WINDOW_TICKS = 100;

/** A training step needs about 10 kB for each tick in its batch. */
const MAX_BATCH_TICKS = 110_000;

const REGIME_DEFAULTS = {
  stretch: { epochs: 16, learningRate: 0.008, batchSize: 128 },
  window: { epochs: 2, learningRate: 0.002, batchSize: 64 },
} as const;

/** Where no number of epochs is given, small data gets more of them, to make this many steps. */
const DEFAULT_MIN_STEPS = 300;

const byRegime = (setting: keyof typeof REGIME_DEFAULTS.stretch): string =>
  `By default ${REGIME_DEFAULTS.stretch[setting]} with stretches and ${REGIME_DEFAULTS.window[setting]} with windows`;

function distinct<Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> {
  return z
    .array(item)
    .min(1)
    .max(most)
    .refine((items) => new Set(items).size === items.length, 'List each entry only once.');
}

function day(title: string, description: string): z.ZodOptional<z.ZodISODate> {
  return z.iso
    .date('Write the date as YYYY-MM-DD.')
    .optional()
    .meta({ title, description: `${description}, as YYYY-MM-DD. Give all six dates or none.`, advanced: true });
}

const fields = z.strictObject({
  study: z.literal('price').meta({ title: 'Study', description: 'Predicts the next move of the mid-price.' }),
  stocks: distinct(z.string().trim().min(1).max(64), 500).meta({
    title: 'Stocks',
    description: 'Symbols of imported stocks. Each gets models of its own.',
  }),
  models: distinct(z.enum(PRICE_MODELS.map((model) => model.name)), 20)
    .default(['anonymous-lob'])
    .meta({ title: 'Models', description: 'The networks to train and compare.' }),
  horizons: distinct(z.int().min(1).max(10_000), 20)
    .default([20])
    .meta({ title: 'Horizons', description: 'How many ticks ahead to predict. The paper uses 20, 50 and 100.' }),
  label: z.enum(LABELS).default('smoothed').meta({
    title: 'Label',
    description:
      "Smoothed, the paper's, compares the coming mean mid-price with the past mean, so it is partly known in advance. Forward compares it with the present mid-price.",
  }),
  inputs: z.enum(INPUTS).default('relative').meta({
    title: 'Inputs',
    description:
      "Relative gives prices as ticks from the mid, with order flow and recent moves. Previous-day is the paper's z-score of raw prices and sizes.",
  }),
  regime: z.enum(REGIMES).default('stretch').meta({
    title: 'Regime',
    description:
      "Stretch learns from every tick of a long stretch at once. Window, the paper's, reads exactly 100 ticks for each label and is far slower.",
  }),
  seeds: distinct(z.int().min(0).max(2_147_483_647), 100)
    .default([1])
    .meta({ title: 'Seeds', description: 'One run for each seed. Several show how much of a score is chance.' }),
  epochs: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .meta({
      title: 'Epochs',
      description: `Passes over the training samples. ${byRegime('epochs')}, and more on small data.`,
    }),
  maxSeconds: z.number().min(0.1).max(604_800).optional().meta({
    title: 'Time limit (seconds)',
    description: "Bounds each run's training. A run that is cut short is scored from its best checkpoint, and marked.",
  }),
  levels: z.int().min(1).max(50).default(10).meta({
    title: 'Book levels',
    description: 'The most levels a side that the model reads. A shallower book gives all that it has.',
    advanced: true,
  }),
  learningRate: z
    .number()
    .min(1e-6)
    .max(1)
    .optional()
    .meta({
      title: 'Learning rate',
      description: `The peak of a schedule that rises and then falls to zero. ${byRegime('learningRate')}.`,
      advanced: true,
    }),
  batchSize: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .meta({
      title: 'Batch size',
      description: `Stretches or windows in each step. ${byRegime('batchSize')}.`,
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
  patience: z.int().min(0).max(100).default(4).meta({
    title: 'Patience',
    description: 'After this many validations without a gain, training winds down early. With 0 it never does.',
    advanced: true,
  }),
  mirror: z.boolean().default(true).meta({
    title: 'Mirror the book',
    description: 'Swaps bids with asks, and up with down, in a random half of the training data.',
    advanced: true,
  }),
  tuneOffset: z.boolean().default(true).meta({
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

export type PriceSpec = z.output<typeof fields>;

/** Both ends are included. */
export type DateRanges = Record<Part, { from: string; to: string }>;

function dateRanges(spec: PriceSpec): DateRanges | null {
  const ranges = PARTS.map((part) => [part, { from: spec[`${part}From`], to: spec[`${part}To`] }] as const);
  return ranges.every(([, { from, to }]) => from && to) ? (Object.fromEntries(ranges) as DateRanges) : null;
}

function batchShape(spec: PriceSpec): { batchSize: number; stretchLength: number; stepTicks: number } {
  return {
    batchSize: spec.batchSize ?? REGIME_DEFAULTS[spec.regime].batchSize,
    stretchLength: spec.regime === 'window' ? 1 : spec.stretchLength,
    stepTicks: spec.regime === 'window' ? WINDOW_TICKS : Math.min(spec.stepTicks, spec.stretchLength),
  };
}

/** The one definition of a price spec: validation, the GraphQL input and the launch form all come from it. */
export const priceSpecSchema = fields.superRefine((spec, context) => {
  const refuse = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });

  const { batchSize, stepTicks } = batchShape(spec);
  const mostStretches = Math.floor(MAX_BATCH_TICKS / stepTicks);
  if (batchSize > mostStretches) {
    refuse('batchSize', `With ${stepTicks} ticks in a step, the batch size can be at most ${mostStretches}.`);
  }

  const ranges = dateRanges(spec);
  if (!ranges) {
    const missing = PARTS.flatMap((part) => [`${part}From`, `${part}To`] as const).filter((field) => !spec[field]);
    if (missing.length < 6) refuse(missing[0], `Give all six dates or none. Missing: ${missing.join(', ')}.`);
    return;
  }
  PARTS.forEach((part, index) => {
    const { from, to } = ranges[part];
    const overlapped = PARTS.slice(0, index).find((other) => from <= ranges[other].to && ranges[other].from <= to);
    if (from > to) refuse(`${part}To`, `The ${part} dates end on ${to}, before they start on ${from}.`);
    else if (overlapped) refuse(`${part}From`, `The ${part} dates overlap the ${overlapped} dates.`);
  });
});

/** All that decides one run on a stock, with no default left to apply. */
export type PriceRunSettings = {
  readonly model: PriceModelName;
  readonly horizon: number;
  readonly seed: number;
  readonly label: LabelKind;
  readonly inputs: InputKind;
  readonly regime: Regime;
  readonly levels: number;
  readonly epochs: number;
  /** Whole epochs are added until the schedule has this many steps. */
  readonly minSteps: number;
  readonly maxSeconds: number | null;
  readonly learningRate: number;
  readonly batchSize: number;
  /** Labelled ticks in a full stretch. A window is a stretch of 1. */
  readonly stretchLength: number;
  readonly stepTicks: number;
  readonly patience: number;
  readonly mirror: boolean;
  readonly tuneOffset: boolean;
  readonly dates: DateRanges | null;
};

/** The runs that each of the spec's stocks gets. */
export function priceRunSettings(spec: PriceSpec): PriceRunSettings[] {
  const { label, inputs, regime, levels, patience, mirror, tuneOffset } = spec;
  const shared = {
    ...{ label, inputs, regime, levels, patience, mirror, tuneOffset },
    ...batchShape(spec),
    epochs: spec.epochs ?? REGIME_DEFAULTS[regime].epochs,
    minSteps: spec.epochs === undefined ? DEFAULT_MIN_STEPS : 0,
    maxSeconds: spec.maxSeconds ?? null,
    learningRate: spec.learningRate ?? REGIME_DEFAULTS[regime].learningRate,
    dates: dateRanges(spec),
  };
  return spec.models.flatMap((model) =>
    spec.horizons.flatMap((horizon) => spec.seeds.map((seed) => ({ model, horizon, seed, ...shared }))),
  );
}
