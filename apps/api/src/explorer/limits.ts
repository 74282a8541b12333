export const COLUMNS = { least: 2, usual: 1000, most: 2000 };

/** On each side. A single tick gives all of its levels. */
export const DRAWN_LEVELS = 50;

/** The most that the thinning thread keeps. */
export const CACHE_BYTES = { blocks: 64e6, outlines: 192e6, predictions: 256e6 };

/** How long a request waits for predictions that are being made. */
export const PREDICTION_WAIT_MS = 5000;
