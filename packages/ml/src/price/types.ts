import type { Backend } from '../engine/backend-names.js';
import type { Confusion } from '../metrics/classification.js';

/** One stock as it is stored. */
export interface StockData {
  readonly symbol: string;
  /** A fixed tick such as "0.01", or null to follow the table of the symbol's market. */
  readonly tick: string | null;
  /** Encoded book blocks, in time order. Their depth and decimals may differ. */
  readonly books: readonly Uint8Array[];
}

export const PARTS = ['train', 'validation', 'test'] as const;
export type Part = (typeof PARTS)[number];

export interface PartSummary {
  readonly samples: number;
  /** Samples in each class: down, flat, up. */
  readonly classCounts: number[];
  readonly firstDay: string;
  readonly lastDay: string;
}

/** The model as it stood at one validation. */
export interface CurvePoint {
  readonly step: number;
  /** Passes over the training samples so far; may be fractional. */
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

export interface PriceRunResult {
  readonly backend: Backend;
  readonly parameters: number;
  readonly levels: number;
  readonly steps: number;
  /** The step whose weights were kept and scored. */
  readonly bestStep: number;
  readonly stopReason: StopReason;
  /** Wall time of training, with batch assembly and without validation. */
  readonly trainSeconds: number;
  readonly labelledTicksPerSecond: number;
  readonly flatOffset: number;
  readonly splitBy: 'days' | 'ticks' | 'dates';
  readonly parts: Record<Part, PartSummary>;
  readonly validation: Confusion;
  readonly test: Confusion;
  readonly baselines: { readonly momentum: Confusion; readonly majority: Confusion };
  /** The kept weights with the input scaling that they need, as safetensors. */
  readonly weights: Uint8Array<ArrayBuffer>;
}
