import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { DAYS, PUBLISHED_SAMPLES, SHIPPED_HORIZONS } from './benchmark.js';

const FIRST_CENTS = [2600, 1230, 1700, 1240, 3450];

export interface Sample {
  stock: number;
  day: number;
  /** Ten levels of ask price, ask size, bid price and bid size, in cents and shares. */
  book: number[];
  /** 1 up, 2 flat, 3 down. */
  labels: number[];
}

/** A stock's day, the same in whichever file it goes. A label gives the move of the bid over its horizon. */
function stockDay(stock: number, day: number, count: number): Sample[] {
  const random = xoroshiro128plus(7919 * (10 * stock + day));
  const draw = (below: number) => uniformInt(random, 0, below - 1);
  let bid = FIRST_CENTS[stock];
  const bids = Array.from({ length: count + 10 }, () => {
    const step = [-1, 0, 0, 1][draw(4)];
    return (bid += Math.abs(bid + step - FIRST_CENTS[stock]) > 60 ? -step : step);
  });
  return Array.from({ length: count }, (_, at) => {
    const book: number[] = [];
    for (let level = 0; level < 10; level++) {
      book.push(bids[at] + 2 + level, 1 + draw(20_000), bids[at] - level, 1 + draw(20_000));
    }
    return { stock, day, book, labels: SHIPPED_HORIZONS.map((k) => 2 - Math.sign(bids[at + k / 10] - bids[at])) };
  });
}

/** Made-up samples of the days (1 to 10), stock after stock: `count` for each stock-day, or as many as were published. */
export function fi2010Samples(days: number[], count?: number): Sample[] {
  return FIRST_CENTS.flatMap((_, stock) =>
    days.flatMap((day) => stockDay(stock, day, count ?? PUBLISHED_SAMPLES[DAYS[day - 1]][stock])),
  );
}

/** As the published files spell a number. */
const spellOut = (value: number) =>
  value
    .toExponential(7)
    .replace(/[+-](?=\d$)/, '$&0')
    .padStart(16);

interface Style {
  spell?: (value: number) => string;
  sizeScale?: (line: number) => number;
}

/** The 149 lines of a DecPre file. */
function* fi2010Lines(samples: Sample[], { spell = spellOut, sizeScale = () => 1e5 }: Style = {}) {
  const lineEnd = '\r\n';
  const derived = spell(-0.25).repeat(samples.length) + lineEnd;
  for (let line = 0; line < 149; line++) {
    const scale = line % 2 === 0 ? 1e4 : sizeScale(line);
    if (line >= 40 && line < 144) yield derived;
    else yield samples.map(({ book, labels }) => spell(labels[line - 144] ?? book[line] / scale)).join('') + lineEnd;
  }
}

export function fi2010Text(samples: Sample[], style: Style = {}): string {
  return [...fi2010Lines(samples, style)].join('');
}

/** The published name of the file that holds the days. */
export function fi2010Name(days: number[], version = 'NoAuction_DecPre'): string {
  return days[0] === 1 ? `Train_Dst_${version}_CF_${days.length}.txt` : `Test_Dst_${version}_CF_${days[0] - 1}.txt`;
}

/** A small file of day 8 (2010-06-10), with `count` books for each of the five stocks. */
export function fi2010Sample(count = 4): { name: string; text: string } {
  return { name: fi2010Name([8]), text: fi2010Text(fi2010Samples([8], count)) };
}
