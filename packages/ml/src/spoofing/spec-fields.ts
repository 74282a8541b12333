import { INJECTION_STYLES, MANIPULATIONS } from '@lobscope/market/manipulation/types';
import { z } from 'zod';
import { distinct, maxSecondsField, seedsField, stockFields } from '../study/shared-fields.js';
import { DETECTORS } from './detectors/registry.js';
import { ENCODER_SIZES } from './encoders/encoder.js';
import { BOOK_ENCODERS, ENCODERS } from './encoders/registry.js';
import { BOOK_INPUTS, MODE_PARTS, MODES, PRESET_NAMES, SCHEDULES } from './presets.js';

const namesOf = <Name extends string>(entries: readonly { name: Name }[]): Name[] => entries.map(({ name }) => name);

const byMode = (part: 'bookInput' | 'alpha' | 'beta'): string =>
  `By default ${MODE_PARTS.original[part]} in the original mode, and ${MODE_PARTS.proposed[part]} in the proposed one.`;

const bySize = (setting: keyof typeof SCHEDULES.small): string =>
  `By default ${SCHEDULES.small[setting]} at the small size, and ${SCHEDULES.published[setting]} at the published one.`;

/** The form shows these ticked, and nothing under a preset, which makes its own choice. */
const chosenByPresets = (usual: readonly string[]): Record<string, readonly string[]> => ({
  default: usual,
  ...Object.fromEntries(PRESET_NAMES.map((name) => [name, []])),
});

/** A field with `sweptByPreset` is chosen by a preset, and cannot be given beside one. */
export const specFields = z.strictObject({
  study: z.literal('spoofing').meta({ title: 'Study', description: 'Detects manipulation injected into real books.' }),
  ...stockFields,
  preset: z.enum(PRESET_NAMES).optional().meta({
    title: 'Preset',
    description: "Runs all the combinations behind one of the paper's tables or figures.",
  }),
  encoders: distinct(z.enum(namesOf(ENCODERS)), 20)
    .optional()
    .meta({
      presetDefaults: chosenByPresets(['jfds']),
      title: 'Encoders',
      description:
        'An encoder is a network that learns to sum up a window of 25 events in a few numbers. With none, the detector reads raw windows.',
    }),
  modes: distinct(z.enum(MODES), 2)
    .optional()
    .meta({
      sweptByPreset: true,
      presetDefaults: chosenByPresets(MODES),
      title: 'Modes',
      description:
        'How an encoder is trained. Original learns only to rebuild normal trading. Proposed also sees injected episodes, learns to set them apart, and reads the book through a second network, the cascade.',
    }),
  detectors: distinct(z.enum(namesOf(DETECTORS)), 20)
    .optional()
    .meta({
      presetDefaults: chosenByPresets(['oc-svm']),
      title: 'Detectors',
      description:
        'A detector learns what the encoder makes of normal trading, and flags what is unlike it. Detectors share one trained encoder.',
    }),
  injection: z.enum(INJECTION_STYLES).default('interleaved').meta({
    title: 'Injection',
    description:
      "How fake orders are put among real ones. Interleaved lets real events go on during an episode. Spliced, the paper's, inserts an unbroken block, which its timing gives away.",
  }),
  manipulations: distinct(z.enum(MANIPULATIONS), MANIPULATIONS.length).default(['spoofing', 'layering']).meta({
    title: 'Manipulations',
    description: 'The kinds of episode to inject, in equal numbers.',
  }),
  pool: z.boolean().default(false).meta({
    title: 'Pool the stocks',
    description:
      'Trains each run on all the stocks together, as the paper does. Otherwise each stock gets its own runs.',
  }),
  seeds: seedsField,
  maxSeconds: maxSecondsField,
  bookInputs: distinct(z.enum(BOOK_INPUTS), BOOK_INPUTS.length)
    .optional()
    .meta({
      sweptByPreset: true,
      title: 'Book inputs',
      description: `What joins the manual features: nothing, the raw book, or the cascade's embedding of it. ${byMode('bookInput')}`,
      advanced: true,
    }),
  bookEncoders: distinct(z.enum(namesOf(BOOK_ENCODERS)), 20)
    .optional()
    .meta({
      sweptByPreset: true,
      title: 'Book encoders',
      description:
        "The cascade's architecture. By default jfds, which is the paper's Transformer. Only ladder is made for order books.",
      advanced: true,
    }),
  alphas: distinct(z.number().min(0).max(1), 20)
    .optional()
    .meta({
      sweptByPreset: true,
      title: 'Alphas',
      description: `How much training cares to set manipulation apart, against rebuilding its input: the contrastive loss's share of the whole. ${byMode('alpha')}`,
      advanced: true,
    }),
  betas: distinct(z.number().min(0).max(0.9), 20)
    .optional()
    .meta({
      sweptByPreset: true,
      title: 'Betas',
      description: `The share of each batch that is manipulated. With 0 nothing is oversampled. ${byMode('beta')}`,
      advanced: true,
    }),
  tau: z.number().min(0.025).max(10).default(0.1).meta({
    title: 'Tau',
    description:
      "The contrastive loss's temperature. A lower one dwells on the windows that are hardest to tell apart.",
    advanced: true,
  }),
  size: z.enum(ENCODER_SIZES).default('small').meta({
    title: 'Encoder size',
    description: 'Small suits a CPU. Published has the layer sizes of the original designs, and wants a GPU.',
    advanced: true,
  }),
  levels: z.int().min(1).max(50).default(5).meta({
    title: 'Book levels',
    description: 'The most levels a side that the model reads. A shallower book gives all that it has.',
    advanced: true,
  }),
  injectedLevels: distinct(z.int().min(1).max(50), 50).optional().meta({
    title: 'Injected levels',
    description: 'Confines fake orders to these levels. By default they are spread evenly over the first five.',
    advanced: true,
  }),
  trainingProfile: z.enum(['randomised', 'paper']).default('randomised').meta({
    title: 'Injector settings in training',
    description:
      "Randomised varies the pace and size of training episodes, which a detector meant for scanning needs. Test episodes always have the paper's settings.",
    advanced: true,
  }),
  prevalence: z.number().min(0.0001).max(0.2).default(0.05).meta({
    title: 'Test prevalence',
    description:
      'The share of validation and test events that are injected. The rarer they are, the lower every AUC-PR.',
    advanced: true,
  }),
  testEpisodes: z.int().min(1).max(2000).default(100).meta({
    title: 'Test episodes',
    description:
      'The fewest episodes of manipulation in the validation part, and in the test part. More give steadier scores. Short parts are copied to hold them.',
    advanced: true,
  }),
  trainingPrevalence: z.number().min(0.0001).max(0.2).default(0.05).meta({
    title: 'Training prevalence',
    description: 'The share of training events that are injected. The paper had 0.0003.',
    advanced: true,
  }),
  trainingEpisodes: z.int().min(1).max(10_000).optional().meta({
    title: 'Training episodes',
    description:
      'An exact number, such as the 14 that the paper had. By default 600 or more, where the prevalence leaves room.',
    advanced: true,
  }),
  lookAlikes: z.number().min(0).max(2).default(0).meta({
    title: 'Look-alikes',
    description: 'Benign episodes that resemble spoofing, for each manipulation, in every part. They count as normal.',
    advanced: true,
  }),
  mirror: z.boolean().default(true).meta({
    title: 'Mirror the book',
    description: 'Swaps bids with asks, and up with down, in half of the training data.',
    advanced: true,
  }),
  steps: z
    .int()
    .min(1)
    .max(1_000_000)
    .optional()
    .meta({
      title: 'Steps',
      description: `How many times the encoder's weights are updated. More take longer, and may learn more. ${bySize('steps')}`,
      advanced: true,
    }),
  batchSize: z
    .int()
    .min(8)
    .max(1024)
    .optional()
    .meta({
      title: 'Batch size',
      description: `Windows in each step. ${bySize('batchSize')}`,
      advanced: true,
    }),
  learningRate: z
    .number()
    .min(1e-6)
    .max(1)
    .optional()
    .meta({
      title: 'Learning rate',
      description: `How far each step moves the weights, at the peak of a schedule that rises and then falls to zero. ${bySize('learningRate')}`,
      advanced: true,
    }),
  nu: z.number().min(0.01).max(0.9).default(0.5).meta({
    title: 'Nu',
    description: 'For the SVMs: the share of normal windows that may lie outside the boundary.',
    advanced: true,
  }),
  detectorWindows: z.int().min(300).max(50_000).default(4000).meta({
    title: 'Detector windows',
    description: 'The most normal training windows that a detector is fitted on, drawn at random.',
    advanced: true,
  }),
});

export type SpoofingSpec = z.output<typeof specFields>;
