import type { DetectorName } from './detectors/registry.js';
import { AUTOENCODERS, type BookEncoderName, type EncoderName } from './encoders/registry.js';

export const MODES = ['original', 'proposed'] as const;
export type Mode = (typeof MODES)[number];

export const BOOK_INPUTS = ['none', 'raw', 'cascade'] as const;
export type BookInput = (typeof BOOK_INPUTS)[number];

/** A mode is only these three defaults. With alpha and beta both 0, training sees no manipulation at all. */
export const MODE_PARTS = {
  original: { bookInput: 'raw', alpha: 0, beta: 0 },
  proposed: { bookInput: 'cascade', alpha: 0.8, beta: 0.3 },
} as const satisfies Record<Mode, { bookInput: BookInput; alpha: number; beta: number }>;

export const USUAL_BOOK_ENCODER = 'jfds';
/** How many levels the paper reads, and spreads its fake orders over. */
export const PAPER_LEVELS = 5;

export const SCHEDULES = {
  small: { steps: 600, batchSize: 128, learningRate: 2e-3 },
  published: { steps: 4000, batchSize: 256, learningRate: 1e-4 },
};

/** Every combination of these is run. What is left out follows the spec, and then the mode. */
export interface Sweep {
  readonly encoders?: readonly EncoderName[];
  readonly modes?: readonly Mode[];
  readonly detectors?: readonly DetectorName[];
  readonly bookInputs?: readonly BookInput[];
  readonly bookEncoders?: readonly BookEncoderName[];
  readonly alphas?: readonly number[];
  readonly betas?: readonly number[];
  readonly injectedLevels?: readonly number[];
}

const encoders = AUTOENCODERS.map(({ name }) => name);

/** The paper holds alpha at 0.2 while it varies beta, and beta at 0.3 while it varies alpha. */
const ABLATION = { alpha: 0.2, beta: 0.3, alphas: [1, 0.8, 0.5, 0.2, 0], betas: [0.5, 0.3, 0.1, 0] };

const FIGURE_2: Sweep[] = [
  { encoders, modes: ['original'], bookInputs: ['none'], injectedLevels: [1] },
  { encoders, modes: ['original'], bookInputs: ['none'] },
];
const FIGURE_3: Sweep[] = [{ encoders, modes: MODES, bookInputs: BOOK_INPUTS }];
const FIGURE_4: Sweep[] = [
  { modes: ['proposed'], bookInputs: ['raw', 'cascade'], bookEncoders: ['jfds', 'lstm', 'simlob', 'cnn2'] },
];

/** A spec's `encoders` and `detectors` replace a preset's. */
export const PRESETS = {
  'table-1': [{ encoders: [...encoders, 'none'], modes: MODES, detectors: ['oc-svm', 'isolation-forest'] }],
  'tables-2-3': [
    { modes: ['proposed'], bookInputs: ['raw'], alphas: [ABLATION.alpha], betas: ABLATION.betas },
    { modes: ['proposed'], bookInputs: ['raw'], alphas: ABLATION.alphas, betas: [ABLATION.beta] },
  ],
  'figures-2-4': [...FIGURE_2, ...FIGURE_3, ...FIGURE_4],
  'figure-2': FIGURE_2,
  'figure-3': FIGURE_3,
  'figure-4': FIGURE_4,
} satisfies Record<string, Sweep[]>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
