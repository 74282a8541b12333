import { BLOCK_TICKS, type BookBlock } from '../book/block.js';
import { Random } from '../random.js';
import { DAY_MS } from '../time.js';

export interface RandomWalkOptions {
  readonly seed: number;
  readonly days: number;
  readonly ticksPerDay: number;
  readonly levels?: number;
  /** The chance, at each tick, that both quotes step by one cent. */
  readonly moveChance?: number;
}

const FIRST_OPEN_MS = Date.UTC(2024, 0, 1, 9);
const TRADING_MS = 6 * 3_600_000;
const FIRST_BID_CENTS = 50_000;

/** Books with nothing to predict: the price steps at random, and sizes ignore it. The tick is 0.01, the zone UTC. */
export function* randomWalkBooks(options: RandomWalkOptions): Generator<BookBlock> {
  const { days, ticksPerDay, levels = 10, moveChance = 0.1 } = options;
  const random = new Random(options.seed, 'random walk');
  const gapNs = Math.min(1000, Math.floor(TRADING_MS / ticksPerDay)) * 1e6;
  const drawSize = (): number => 100 * (1 + random.below(200));
  const sizes = Float64Array.from({ length: 2 * levels }, drawSize);
  let bidCents = FIRST_BID_CENTS;

  for (let dayIndex = 0; dayIndex < days; dayIndex++) {
    const openMs = FIRST_OPEN_MS + dayIndex * DAY_MS;
    for (let first = 0; first < ticksPerDay; first += BLOCK_TICKS) {
      const ticks = Math.min(BLOCK_TICKS, ticksPerDay - first);
      const [askPrices, askSizes, bidPrices, bidSizes] = [0, 1, 2, 3].map(() => new Float64Array(ticks * levels));
      for (let tick = 0; tick < ticks; tick++) {
        if (random.uniform() < moveChance) bidCents += 2 * random.below(2) - 1;
        for (let change = 0; change < 3; change++) sizes[random.below(sizes.length)] = drawSize();
        for (let level = 0, at = tick * levels; level < levels; level++, at++) {
          askPrices[at] = bidCents + 1 + level;
          bidPrices[at] = bidCents - level;
          askSizes[at] = sizes[level];
          bidSizes[at] = sizes[levels + level];
        }
      }
      yield {
        day: new Date(openMs).toISOString().slice(0, 10),
        startNs: BigInt(openMs) * 1_000_000n + BigInt(first * gapNs),
        offsetsNs: Float64Array.from({ length: ticks }, (_, tick) => tick * gapNs),
        levels,
        priceDecimals: 2,
        sizeDecimals: 0,
        askPrices,
        askSizes,
        bidPrices,
        bidSizes,
      };
    }
  }
}
