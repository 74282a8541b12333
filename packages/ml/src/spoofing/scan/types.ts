import type { Scaler } from '../data/scaler.js';

/**
 * Where a stock's threshold is measured, always with nothing injected:
 * `run` on the validation part that the run had of this stock, `ownDays` on the days given,
 * and `otherStocks` on the run's validation parts, for a stock too short to have validation days of its own.
 */
export type ThresholdSource = 'run' | 'ownDays' | 'otherStocks';

/** With `run` the stock's streams may be empty. Otherwise the scaling is fitted on the days given. */
export interface CalibrationTask {
  /** A finished run's weights. */
  readonly model: Uint8Array;
  readonly source: ThresholdSource;
  readonly alertsPerDay: number;
}

export interface Calibration {
  readonly scaler: Scaler;
  /** Events that score above this are flagged. */
  readonly threshold: number;
  /** How many stock-days it was measured on. Under 1 / alertsPerDay, it is simply the highest score seen there. */
  readonly measuredDays: number;
}

/** The stock's streams hold one day. */
export interface DayScanTask {
  readonly model: Uint8Array;
  readonly calibration: Calibration;
  /** Only the highest-scoring alerts are returned. */
  readonly maxAlerts: number;
}

/** The ticks around an alert, kept with it so that it outlives a replacement of its day. */
export interface Evidence {
  /** One encoded book block, at the depth that the detector read. Of a very long alert, it holds the start. */
  readonly books: Uint8Array<ArrayBuffer>;
  /** One encoded event block, from the same first tick to beyond the alert's end. Null on a feed of snapshots. */
  readonly events: Uint8Array<ArrayBuffer> | null;
  /** One for each book. */
  readonly scores: number[];
  /** The flagged ticks, up to but not including the end, which may lie beyond the books. */
  readonly flaggedStart: number;
  readonly flaggedEnd: number;
}

/** Adjacent flagged events. */
export interface FoundAlert {
  readonly firstNs: bigint;
  readonly lastNs: bigint;
  readonly events: number;
  /** Its highest, by which alerts are ranked. */
  readonly score: number;
  readonly evidence: Evidence;
}

export interface DayScan {
  /** Usable ticks that were scored. */
  readonly events: number;
  /** The highest score first. */
  readonly alerts: FoundAlert[];
  /** Those beyond `maxAlerts`. */
  readonly omittedAlerts: number;
}
