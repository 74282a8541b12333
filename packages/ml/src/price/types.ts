import type { Backend } from '../engine/backend-names.js';
import type { Confusion } from '../metrics/classification.js';
import type { Part } from '../study/parts.js';
import type { StopReason } from '../study/run-hooks.js';

export interface PartSummary {
  readonly samples: number;
  /** Further samples that were left out, since their window lacks a broker queue. */
  readonly droppedSamples: number;
  /** Samples in each class: down, flat, up. */
  readonly classCounts: number[];
  readonly firstDay: string;
  readonly lastDay: string;
}

/** One combination of the grid search. */
export interface Trial {
  readonly learningRate: number;
  readonly batchSize: number;
  /** That of its best weights, or 0 if it diverged before it had any. */
  readonly validationF1: number;
  readonly steps: number;
  readonly trainSeconds: number;
  /** Such a trial is never chosen. */
  readonly diverged: boolean;
}

/** Consecutive test samples, which a bootstrap draws as one. */
export interface TestSlice {
  /** That of its first sample. */
  readonly day: string;
  readonly model: Confusion;
  readonly momentum: Confusion;
  readonly majority: Confusion;
  /** The model's log loss, summed over the samples. It is there wherever the result has `logLossBits`. */
  readonly lossBits?: number;
}

/** What every price run has, whether its model was trained here, applied to other days or run elsewhere. */
export interface TestResult {
  readonly flatOffset: number;
  /** How long the stock's segments last in all, from the first usable tick of each to its last. */
  readonly tradingSeconds: number;
  readonly splitBy: 'days' | 'ticks' | 'dates' | 'benchmark';
  readonly parts: Partial<Record<Part, PartSummary>> & { readonly test: PartSummary };
  readonly validation?: Confusion;
  readonly test: Confusion;
  /** The mean over the test samples, before the flat offset. Older results lack it, and so do uploaded classes. */
  readonly logLossBits?: number;
  readonly baselines: { readonly momentum: Confusion; readonly majority: Confusion };
  readonly slicing: 'days' | 'blocks';
  /** Every test sample once, in time order. Runs on the same samples have slices of the same extent. */
  readonly slices: TestSlice[];
  readonly stopReason?: StopReason;
}

export interface PriceRunResult extends TestResult {
  readonly backend: Backend;
  /** The library, and the GPU or processor that it ran on. */
  readonly device: string;
  readonly parameters: number;
  /** Book levels a side that the model read; 0 if it reads only queues. */
  readonly levels: number;
  readonly trials: Trial[];
  /** An index into `trials`. */
  readonly chosenTrial: number;
  /** Of all the trials, as `trainSeconds` is. */
  readonly steps: number;
  /** The step whose weights were kept and scored. */
  readonly bestStep: number;
  readonly stopReason: StopReason;
  /** Wall time of training, with batch assembly and without validation. */
  readonly trainSeconds: number;
  readonly labelledTicksPerSecond: number;
  readonly parts: Record<Part, PartSummary>;
  readonly validation: Confusion;
  /** The kept weights with the input scaling and broker vocabulary that they need, as safetensors. */
  readonly weights: Uint8Array<ArrayBuffer>;
}

/** Where a run scores another run's model, and trains nothing. */
export interface Application {
  readonly runId: string;
  /** The symbol of that run's stock. */
  readonly trainedOn: string;
  /** Whether that stock is simulated. Like the next two, it is kept here since that run may be deleted. */
  readonly simulated: boolean;
  /** Whether maxSeconds stopped the training. */
  readonly cutShort: boolean;
  /** The release that trained the model. */
  readonly version: string | null;
  /** The commonest class of that run's training samples. */
  readonly majority: number;
  /** Those that are scored. */
  readonly days: string[];
  /** Those asked for on which the model trained or validated. */
  readonly leftOutDays: string[];
}

export interface AppliedResult
  extends TestResult, Pick<PriceRunResult, 'backend' | 'device' | 'parameters' | 'levels'> {
  readonly weights: Uint8Array;
}

/** For consecutive samples. */
export interface Predictions {
  readonly classes: Uint8Array;
  /** Three for each sample: down, flat, up. An external model may have none. */
  readonly probabilities?: Float32Array;
}
