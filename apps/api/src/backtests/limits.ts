/** How long a request waits for predictions that are being made. */
export const BACKTEST_WAIT_MS = 5000;

/** A run's validation and test samples together. */
export const MAX_BACKTEST_SAMPLES = 20_000_000;

/** For the runs that are kept between requests. One that is larger than all of it is kept alone. */
export const KEPT = { bytes: 600e6, processBytes: 120e6, idleMs: 30 * 60_000 };
