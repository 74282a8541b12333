import { Random } from '@lobscope/market/random';
import { randomWalkBooks } from '@lobscope/market/simulation/random-walk';

export const INFORMED = 18;
/** The first is by far the busiest. */
export const OTHERS = [26, 27, 49, 59, 69, 100, 101, 102, 103, 104];
export const SLOTS = 4;
export const HORIZON = 5;

/** A random walk with short queues, in which one broker often fronts the side that the price is about to favour. */
export function plantedMarket(days: number, ticksPerDay: number) {
  const books = [...randomWalkBooks({ seed: 3, days, ticksPerDay, levels: 1 })];
  const random = new Random('planted');
  const anyone = () => OTHERS[random.uniform() < 0.4 ? 0 : random.below(OTHERS.length)];
  const queues = books.map(({ day, startNs, offsetsNs, bidPrices, askPrices }) => {
    const mid = (tick) => bidPrices[tick] + askPrices[tick];
    const ticks = [...offsetsNs.keys()].filter((tick) => tick % 2 === 0);
    const brokers = ticks.flatMap((tick) =>
      [1, -1].flatMap((direction) => {
        const knows = direction * (mid(tick + HORIZON) - mid(tick + 1)) > 0 && random.uniform() < 0.8;
        return Array.from({ length: SLOTS }, (_, slot) => (slot === 0 && knows ? INFORMED : anyone()));
      }),
    );
    return {
      ...{ day, startNs, brokers: Int32Array.from(brokers), positions: new Int32Array(brokers.length).fill(1) },
      offsetsNs: Float64Array.from(ticks.flatMap((tick) => [offsetsNs[tick], offsetsNs[tick]])),
      sides: Int32Array.from(ticks.flatMap(() => [0, 1])),
      lengths: new Int32Array(2 * ticks.length).fill(SLOTS),
    };
  });
  return { books, queues };
}
