import { sum } from '../../arithmetic.js';
import { InputError } from '../../errors.js';
import { formatCount } from '../../wording.js';
import { DAYS, PUBLISHED_SAMPLES, STOCKS } from './benchmark.js';
import { MAX_DAY_SAMPLES } from './limits.js';

/** Neighbouring stocks are over 3 euros apart, and no stock moves this far between two samples, even overnight. */
const JUMP_CENTS = 150;

/** The days that a published file may hold: one, or the first few. */
const PUBLISHED_FILES = [...DAYS.map((day) => [day]), ...DAYS.slice(1, -1).map((_, at) => DAYS.slice(0, at + 2))];

/** The samples from `start` up to but not including `end`. */
export interface StockDay {
  readonly symbol: string;
  readonly day: string;
  readonly start: number;
  readonly end: number;
}

function publishedSamples(days: readonly string[]): number {
  return sum(days.flatMap((day) => PUBLISHED_SAMPLES[day]));
}

const describe = (days: readonly string[]): string => (days.length === 1 ? days[0] : `${days[0]} to ${days.at(-1)}`);

/** The days of a file, from its name or else from its length, which no two published files share. */
export function daysOfFile(namedDays: readonly string[] | undefined, samples: number): readonly string[] {
  const counted = PUBLISHED_FILES.find((days) => publishedSamples(days) === samples);
  const days = namedDays ?? counted;
  if (!days) {
    throw new InputError(
      `This looks like FI-2010, but none of its files has ${formatCount(samples)} samples, so the days are unknown. ` +
        'Give the file its published name, such as Test_Dst_NoAuction_DecPre_CF_7.txt.',
    );
  }
  if (counted && describe(counted) !== describe(days)) {
    throw new InputError(
      `The name stands for ${describe(days)}, but the file has the ${formatCount(samples)} samples of ${describe(counted)}. Correct its name.`,
    );
  }
  return days;
}

/** Where each stock starts, by the jumps in price. A shortened file may lack the last stocks. */
function stockStarts(bestAskCents: Float64Array, days: readonly string[]): number[] {
  const starts: number[] = [];
  for (let at = 0; at < bestAskCents.length; at++) {
    const cents = bestAskCents[at];
    if (at > 0 && Math.abs(cents - bestAskCents[at - 1]) <= JUMP_CENTS) continue;
    const stock = STOCKS.at(starts.length);
    if (!stock || cents < stock.lowCents || cents > stock.highCents) {
      throw new InputError(
        `At sample ${formatCount(at + 1)} of ${describe(days)} the best ask ${at > 0 ? 'jumps to' : 'is'} ${cents / 100} euros, ` +
          `${stock ? `which is no price of ${stock.name}` : 'after all five stocks'}. FI-2010 does not name its stocks, ` +
          'so they must come in the published order. Import the files as they were published.',
      );
    }
    starts.push(at);
  }
  return starts;
}

/** A file of several days holds all of one stock's before the next stock's. Only the published counts show where a day ends. */
function publishedStockDays(starts: readonly number[], samples: number, days: readonly string[]): StockDay[] {
  let end = 0;
  const stockDays = STOCKS.flatMap(({ symbol }, stock) =>
    days.map((day) => ({ symbol, day, start: end, end: (end += PUBLISHED_SAMPLES[day][stock]) })),
  );
  const published = stockDays.filter(({ day }) => day === days[0]).map(({ start }) => start);
  if (samples === end && starts.join() === published.join()) return stockDays;
  const layout = (count: number, firsts: readonly number[]): string =>
    `${count} samples and stocks that start at ${firsts.map((first) => first + 1).join(', ')}`;
  throw new InputError(
    `The file has ${layout(samples, starts)}. The published one has ${layout(end, published)}. So there is no telling ` +
      'where its days end. Import it as it was published, or the files of single days: Train CF_1 and Test CF_1 to CF_9.',
  );
}

export function cutStockDays(bestAskCents: Float64Array, days: readonly string[]): StockDay[] {
  const starts = stockStarts(bestAskCents, days);
  if (days.length > 1) return publishedStockDays(starts, bestAskCents.length, days);
  return starts.map((start, stock) => {
    const end = starts[stock + 1] ?? bestAskCents.length;
    if (end - start > MAX_DAY_SAMPLES) {
      throw new InputError(`${STOCKS[stock].name} has over ${formatCount(MAX_DAY_SAMPLES)} samples on ${days[0]}.`);
    }
    return { symbol: STOCKS[stock].symbol, day: days[0], start, end };
  });
}
