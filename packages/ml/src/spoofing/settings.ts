import type { InjectionStyle, Manipulation } from '@lobscope/market/manipulation/types';
import type { DetectorName } from './detectors/registry.js';
import type { EncoderSize } from './encoders/encoder.js';
import type { BookEncoderName, EncoderName } from './encoders/registry.js';
import {
  MODE_PARTS,
  MODES,
  PRESETS,
  SCHEDULES,
  USUAL_BOOK_ENCODER,
  type BookInput,
  type Mode,
  type Sweep,
} from './presets.js';
import { specFields, type SpoofingSpec } from './spec-fields.js';

export type { SpoofingSpec } from './spec-fields.js';

export const WINDOW_EVENTS = 25;

/** All that decides an encoder's training and its test episodes, with no default left to apply. */
export type EncoderSettings = {
  readonly encoder: EncoderName;
  readonly mode: Mode;
  readonly seed: number;
  readonly size: EncoderSize;
  readonly bookInput: BookInput;
  /** Null unless the book input is the cascade. */
  readonly bookEncoder: BookEncoderName | null;
  readonly alpha: number;
  readonly beta: number;
  readonly tau: number;
  readonly levels: number;
  readonly injection: InjectionStyle;
  readonly manipulations: Manipulation[];
  /** Null for the first five, or as many of them as the run reads. */
  readonly injectedLevels: number[] | null;
  readonly trainingProfile: 'randomised' | 'paper';
  readonly prevalence: number;
  readonly testEpisodes: number;
  readonly trainingPrevalence: number;
  readonly trainingEpisodes: number | null;
  readonly lookAlikes: number;
  readonly mirror: boolean;
  readonly steps: number;
  readonly batchSize: number;
  readonly learningRate: number;
  readonly maxSeconds: number | null;
  readonly nu: number;
  readonly detectorWindows: number;
};

export type SpoofingRunSettings = EncoderSettings & { readonly detector: DetectorName };

type Variant = Pick<EncoderSettings, 'encoder' | 'mode' | 'bookInput' | 'bookEncoder' | 'alpha' | 'beta'>;

function* variantsOf(sweep: Sweep): Generator<Variant> {
  for (const encoder of sweep.encoders ?? ['jfds' as const]) {
    // With nothing to train, the modes cannot differ.
    const isTrained = encoder !== 'none';
    for (const mode of isTrained ? (sweep.modes ?? MODES) : ['original' as const]) {
      const usual = MODE_PARTS[mode];
      for (const bookInput of sweep.bookInputs ?? [usual.bookInput])
        for (const bookEncoder of bookInput === 'cascade'
          ? (sweep.bookEncoders ?? ([USUAL_BOOK_ENCODER] as const))
          : [null])
          for (const alpha of (isTrained && sweep.alphas) || [usual.alpha])
            for (const beta of (isTrained && sweep.betas) || [usual.beta])
              yield { encoder, mode, bookInput, bookEncoder, alpha, beta };
    }
  }
}

function sweepsOf(spec: SpoofingSpec): Sweep[] {
  if (!spec.preset) return [spec];
  return PRESETS[spec.preset].map((sweep: Sweep) => ({
    ...sweep,
    encoders: spec.encoders ?? sweep.encoders,
    detectors: spec.detectors ?? sweep.detectors,
    injectedLevels: sweep.injectedLevels ?? spec.injectedLevels,
  }));
}

/**
 * The jobs that each stock or pool gets. The runs of a job differ only in their detector, and share one encoder.
 * They come one at a time, so that a caller can refuse a huge spec before it is all built.
 */
export function* spoofingJobs(spec: SpoofingSpec): Generator<SpoofingRunSettings[]> {
  const { size, tau, levels, injection, manipulations, trainingProfile, prevalence, testEpisodes } = spec;
  const { trainingPrevalence, lookAlikes, mirror, nu, detectorWindows } = spec;
  const shared = {
    size,
    tau,
    levels,
    injection,
    manipulations,
    trainingProfile,
    prevalence,
    testEpisodes,
    trainingPrevalence,
    lookAlikes,
    mirror,
    nu,
    detectorWindows,
    trainingEpisodes: spec.trainingEpisodes ?? null,
    steps: spec.steps ?? SCHEDULES[size].steps,
    batchSize: spec.batchSize ?? SCHEDULES[size].batchSize,
    learningRate: spec.learningRate ?? SCHEDULES[size].learningRate,
    maxSeconds: spec.maxSeconds ?? null,
  };
  const seen = new Set<string>();
  for (const sweep of sweepsOf(spec)) {
    const injectedLevels = sweep.injectedLevels?.toSorted((a, b) => a - b) ?? null;
    const detectors = sweep.detectors ?? ['oc-svm'];
    for (const variant of variantsOf(sweep)) {
      const key = JSON.stringify([variant, injectedLevels]);
      if (seen.has(key)) continue;
      seen.add(key);
      for (const seed of spec.seeds) {
        yield detectors.map((detector) => ({ ...variant, detector, seed, injectedLevels, ...shared }));
      }
    }
  }
}

/** The one definition of a spoofing spec: validation, the GraphQL input and the launch form all come from it. */
export const spoofingSpecSchema = specFields.superRefine((spec, context) => {
  const refuse = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });

  if (!spec.stocks && !spec.sectors) refuse('stocks', 'Give stocks, sectors or both.');
  if (spec.injectedLevels?.some((level) => level > spec.levels)) {
    refuse('injectedLevels', `The run reads ${spec.levels} levels. Raise "levels" to inject any deeper.`);
  }
  for (const [name, field] of Object.entries(specFields.shape)) {
    if (spec.preset && field.meta()?.sweptByPreset && spec[name as keyof SpoofingSpec] !== undefined) {
      refuse(name, `The ${spec.preset} preset chooses this. Leave out one of the two.`);
    }
  }
  const isProposed = (spec.modes ?? MODES).includes('proposed') && !spec.encoders?.every((name) => name === 'none');
  const isCascaded = spec.bookInputs?.includes('cascade') ?? isProposed;
  if (spec.bookEncoders && !isCascaded)
    refuse('bookEncoders', 'Only the cascade has a book encoder, and no run uses it.');
});
