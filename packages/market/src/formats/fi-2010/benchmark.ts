/** What is known of FI-2010, the data set of Ntakaris et al. (2018), without its auctions. */

/** In the files' order. Each stock's best ask stays well inside its range, in euro cents. */
export const STOCKS = [
  { symbol: 'FI2010-KESBV', name: 'Kesko', lowCents: 2200, highCents: 3000 },
  { symbol: 'FI2010-OUT1V', name: 'Outokumpu', lowCents: 900, highCents: 1500 },
  { symbol: 'FI2010-SAMPO', name: 'Sampo', lowCents: 1450, highCents: 2100 },
  { symbol: 'FI2010-RTRKS', name: 'Rautaruukki', lowCents: 900, highCents: 1500 },
  { symbol: 'FI2010-WRT1V', name: 'Wärtsilä', lowCents: 3000, highCents: 4500 },
] as const;

/** The samples of each stock, by date. */
export const PUBLISHED_SAMPLES: Readonly<Record<string, readonly number[]>> = {
  '2010-06-01': [3454, 6318, 4922, 10719, 14099],
  '2010-06-02': [5079, 6122, 5965, 6712, 14519],
  '2010-06-03': [3903, 5411, 4027, 5186, 10008],
  '2010-06-04': [2806, 6992, 5342, 10819, 11064],
  '2010-06-07': [3030, 6728, 5946, 6378, 12703],
  '2010-06-08': [2263, 6243, 5607, 7007, 18032],
  '2010-06-09': [2801, 7060, 6740, 7854, 12891],
  '2010-06-10': [2647, 8662, 8591, 13229, 22349],
  '2010-06-11': [1873, 9271, 10036, 12880, 18112],
  '2010-06-14': [1888, 5128, 5722, 5821, 13378],
};

export const DAYS = Object.keys(PUBLISHED_SAMPLES);

/** The usual split tests on days 8 to 10, and cuts the earlier ones into training and validation data. */
export const FIRST_TEST_DAY = DAYS[7];
export const TRAIN_SHARE = 0.8;

/** A sample, which is stored as a tick, is the book after every tenth event. */
export const EVENTS_PER_TICK = 10;

/** In events, as papers name them. */
export const SHIPPED_HORIZONS: readonly number[] = [10, 20, 30, 50, 100];

/** A sample has ten levels of the book, 104 derived features that are not read, and then its labels. */
export const BOOK_VALUES = 40;
export const SAMPLE_VALUES = 149;
export const FIRST_LABEL = SAMPLE_VALUES - SHIPPED_HORIZONS.length;

export function isFi2010Stock(symbol: string): boolean {
  return STOCKS.some((stock) => stock.symbol === symbol.toUpperCase());
}
