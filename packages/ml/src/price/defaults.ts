export interface Schedule {
  readonly epochs: number;
  readonly learningRate: number;
  readonly batchSize: number;
}

/** A model's registry entry may override these. */
export const REGIME_SCHEDULES = {
  stretch: { epochs: 16, learningRate: 0.008, batchSize: 128 },
  window: { epochs: 2, learningRate: 0.002, batchSize: 64 },
} as const satisfies Record<string, Schedule>;

/** What a setting is when it is left out, without a preset and with each. Epochs follow the model as well. */
export const PRESET_DEFAULTS = {
  inputs: { default: 'relative', paper: 'previous-day' },
  regime: { default: 'stretch', paper: 'window' },
  brokerSlots: { default: 20, paper: 10 },
  patience: { default: 4, paper: 0 },
  mirror: { default: true, paper: false },
  learnOutlook: { default: true, paper: false },
  tuneOffset: { default: true, paper: false },
} as const;

/** Where no number of epochs is given, small data gets more of them, to make this many steps. */
export const DEFAULT_MIN_STEPS = 300;

/** A training step needs about 10 kB for each tick in its batch. */
export const MAX_BATCH_TICKS = 110_000;
