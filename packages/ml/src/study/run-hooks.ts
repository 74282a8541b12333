import type { CheckpointStore } from './checkpointer.js';

/** The model as it stood at one validation. */
export interface CurvePoint {
  /** An index into the result's `trials`, or 0 where there is no grid search. */
  readonly trial: number;
  /** Counts on through the trials, as `trainSeconds` does. */
  readonly step: number;
  /** The trial's passes over the training samples so far; may be fractional. */
  readonly epoch: number;
  readonly trainSeconds: number;
  /** The mean since the previous point. */
  readonly trainLoss: number;
  readonly validationLoss: number;
  /** Only the price study has one. */
  readonly validationF1?: number;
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
  readonly checkpoints?: CheckpointStore;
}

export type StopReason = 'schedule' | 'early-stop' | 'max-seconds';
