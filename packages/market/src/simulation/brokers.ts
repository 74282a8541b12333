import { MAX_BROKER_NUMBER } from '../book/queue-block.js';
import { Random } from '../random.js';

export const BROKER_COUNT = 300;
/** Market makers are every third of the busiest brokers. */
const MAKER_RANKS = Array.from({ length: 12 }, (_, index) => 3 * index);
/** Activity falls as 1 / (rank + this), which gives the busiest ten about 40% of orders, as in real queues. */
const RANK_OFFSET = 2;

export const ROLES = ['maker', 'noise', 'informed'] as const;
export type Role = (typeof ROLES)[number];

export interface Broker {
  readonly number: number;
  readonly role: Role;
  readonly activity: number;
}

/**
 * The brokers of one market. The informed are spread evenly over the ranks of activity, so that being busy says
 * nothing about being informed, and their share of the activity is close to their share of the brokers.
 */
export function dealBrokers(seed: number, informedShare: number): Broker[] {
  const random = new Random(seed, 'brokers');
  const numbers = random.shuffle(Int32Array.from({ length: MAX_BROKER_NUMBER }, (_, index) => index + 1));
  const informedCount = Math.round(informedShare * BROKER_COUNT);
  const others = [...Array(BROKER_COUNT).keys()].filter((rank) => !MAKER_RANKS.includes(rank));
  const informedRanks = Array.from(
    { length: informedCount },
    (_, index) => others[Math.floor(((index + 0.3) * others.length) / informedCount)],
  );
  return Array.from({ length: BROKER_COUNT }, (_, rank) => ({
    number: numbers[rank],
    role: MAKER_RANKS.includes(rank) ? 'maker' : informedRanks.includes(rank) ? 'informed' : 'noise',
    activity: 1 / (rank + RANK_OFFSET),
  }));
}

/** Draws brokers in proportion to their activity. */
export function brokerPicker(brokers: readonly Broker[], random: Random): () => Broker {
  let total = 0;
  const reached = Float64Array.from(brokers, ({ activity }) => (total += activity));
  return () => {
    const target = random.uniform() * total;
    let [low, high] = [0, brokers.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (reached[middle] > target) high = middle;
      else low = middle + 1;
    }
    return brokers[low];
  };
}
