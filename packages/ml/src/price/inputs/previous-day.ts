import type { BookReader } from '../data/book-reader.js';
import type { TickRange } from '../data/series.js';
import { bothSides, type InputEncoding, type RowEncoder, type Scaling } from './encoding.js';
import { Moments } from './moments.js';

/** All prices share one mean and deviation, and so do all sizes: scaling each column apart could reorder the levels. */
async function pooledMoments(books: BookReader, range: TickRange): Promise<Scaling> {
  const [price, size] = [new Moments(), new Moments()];
  await books.forEach(range, ({ prices, sizes }) => {
    for (let at = 0; at < prices.length; at++) {
      price.add(prices[at]);
      size.add(sizes[at]);
    }
  });
  return { priceMean: price.mean, priceDeviation: price.deviation, sizeMean: size.mean, sizeDeviation: size.deviation };
}

function zScores({ priceMean, priceDeviation, sizeMean, sizeDeviation }: Scaling): RowEncoder {
  return ({ prices, sizes }, rows, first) => {
    for (let at = 0; at < prices.length; at++) {
      rows[first + at] = (prices[at] - priceMean) / priceDeviation;
      rows[first + prices.length + at] = (sizes[at] - sizeMean) / sizeDeviation;
    }
  };
}

/** The paper's inputs: ask prices, bid prices, ask sizes and bid sizes, as z-scores by the previous trading day. */
export const previousDay: InputEncoding = {
  // The mirror reflects prices about the previous day's mean.
  columns: (levels) => [...bothSides(0, levels, -1), ...bothSides(2 * levels, levels, 1)],

  fit: pooledMoments,

  encoders(books, trainingScaling) {
    const { days } = books.series;
    let latest: { day: string; encoder: RowEncoder } | undefined;
    return async (day) => {
      if (latest?.day !== day) {
        const yesterday = days.findLast((each) => each.day < day);
        latest = { day, encoder: zScores(yesterday ? await pooledMoments(books, yesterday) : trainingScaling) };
      }
      return latest.encoder;
    };
  },
};
