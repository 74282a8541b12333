import type { Backend } from '../engine/backend-names.js';
import type { Confusion } from '../metrics/classification.js';

/** One stock as it is stored. */
export interface StockData {
  readonly symbol: string;
  /** A fixed tick such as "0.01", or null to follow the table of the symbol's market. */
  readonly tick: string | null;
  /** Encoded book blocks, in time order. Their depth and decimals may differ. */
  readonly books: readonly Uint8Array[];
  /** Encoded queue blocks, in time order. Only a run whose settings say `needsQueues` reads them. */
  readonly queues: readonly Uint8Array[];
}

export const PARTS = ['train', 'validation', 'test'] as const;
export type Part = (typeof PARTS)[number];

export interface PartSummary {
  readonly samples: number;
  /** Further samples that were left out, since their window lacks a broker queue. */
  readonly droppedSamples: number;
  /** Samples in each class: down, flat, up. */
  readonly classCounts: number[];
  readonly firstDay: string;
  readonly lastDay: string;
}

/** The model as it stood at one validation. */
export interface CurvePoint {
  /** An index into the result's `trials`. */
  readonly trial: number;
  /** Counts on through the trials, as `trainSeconds` does. */
  readonly step: number;
  /** The trial's passes over the training samples so far; may be fractional. */
  readonly epoch: number;
  readonly trainSeconds: number;
  /** The mean cross-entropy since the previous point. */
  readonly trainLoss: number;
  readonly validationLoss: number;
  readonly validationF1: number;
}

export interface RunProgress {
  readonly step: number;
  readonly plannedSteps: number;
  /** Present when a validation has just finished. */
  readonly point?: CurvePoint;
}

export interface RunHooks {
  /** Called a few times a second at most, and after every validation. */
  onProgress(progress: RunProgress): void;
  /** Training gives the event loop a turn often enough to notice this, and then rejects with its reason. */
  readonly signal: AbortSignal;
}

export type StopReason = 'schedule' | 'early-stop' | 'max-seconds';

/** One combination of the grid search. */
export interface Trial {
  readonly learningRate: number;
  readonly batchSize: number;
  /** That of its best checkpoint, or 0 if it diverged before it had one. */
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
}

export interface PriceRunResult {
  readonly backend: Backend;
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
  readonly flatOffset: number;
  /** How long the stock's segments last in all, from the first usable tick of each to its last. */
  readonly tradingSeconds: number;
  readonly splitBy: 'days' | 'ticks' | 'dates';
  readonly parts: Record<Part, PartSummary>;
  readonly validation: Confusion;
  readonly test: Confusion;
  readonly baselines: { readonly momentum: Confusion; readonly majority: Confusion };
  readonly slicing: 'days' | 'blocks';
  /** Every test sample once, in time order. Runs on the same samples have slices of the same extent. */
  readonly slices: TestSlice[];
  /** The kept weights with the input scaling and broker vocabulary that they need, as safetensors. */
  readonly weights: Uint8Array<ArrayBuffer>;
}
