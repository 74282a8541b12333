import type { NamedArrays } from '../../engine/safetensors.js';

/** A matrix of one row for each window. */
export interface Latents {
  readonly values: Float32Array;
  readonly width: number;
}

export interface DetectorOptions {
  /** For the SVMs: the most of the fitted rows that may lie outside the boundary, as a share. */
  readonly nu: number;
  readonly seed: number;
  readonly signal: AbortSignal;
}

/** All that a fitted detector is, in the form that is stored beside the encoder's weights. */
export type DetectorState = NamedArrays;

/** Both may use the thread's current tfjs backend. */
export interface Detector {
  /** Learns what is normal. */
  fit(normal: Latents, options: DetectorOptions): Promise<DetectorState>;
  /** One score a row, higher for stranger ones. No row's score depends on another row. */
  score(state: DetectorState, latents: Latents): Promise<Float32Array>;
}
