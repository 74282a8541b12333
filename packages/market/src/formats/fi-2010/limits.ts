/** In a file. The whole data set has 394,337, or 458,125 with its auctions. */
export const MAX_SAMPLES = 500_000;

/** With the blank lines before it. The published files give each number 16. */
export const MAX_LINE_CHARACTERS = 32 * MAX_SAMPLES;

export const MAX_NUMBER_CHARACTERS = 40;

/** The made-up times are a second apart. The busiest stock-day has 22,349 samples. */
export const MAX_DAY_SAMPLES = 86_400;
