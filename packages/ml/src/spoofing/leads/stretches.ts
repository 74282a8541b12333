import type { IndexRange } from '../../study/parts.js';

/** For each count of moves from 0 up, the share of stretches in which a broker made that many. */
export type CountShares = readonly number[];

/**
 * Looks at every stretch of `length` consecutive moves that starts within `starts`, going on from the first move where
 * it passes the last. `brokers` says who made each move. One who is in no stretch is left out.
 */
export function countsInStretches(brokers: Int32Array, starts: IndexRange, length: number): Map<number, CountShares> {
  const stretches = starts.end - starts.start;
  if (stretches === 0) return new Map();
  const tallies = new Map<number, { count: number; since: number; byCount: number[] }>();
  const change = (broker: number, by: number, stretch: number): void => {
    let tally = tallies.get(broker);
    if (!tally) tallies.set(broker, (tally = { count: 0, since: 0, byCount: [] }));
    tally.byCount[tally.count] = (tally.byCount[tally.count] ?? 0) + stretch - tally.since;
    tally.since = stretch;
    tally.count += by;
  };
  const brokerAt = (move: number): number => brokers[(starts.start + move) % brokers.length];
  for (let move = 0; move < length; move++) change(brokerAt(move), 1, 0);
  for (let stretch = 1; stretch < stretches; stretch++) {
    change(brokerAt(stretch - 1), -1, stretch);
    change(brokerAt(stretch - 1 + length), 1, stretch);
  }
  for (const broker of tallies.keys()) change(broker, 0, stretches);
  return new Map([...tallies].map(([broker, { byCount }]) => [broker, byCount.map((each) => each / stretches)]));
}

export function meanCount(shares: CountShares): number {
  return shares.reduce((sum, share, count) => sum + share * count, 0);
}

export function countVariance(shares: CountShares): number {
  const mean = meanCount(shares);
  return shares.reduce((sum, share, count) => sum + share * (count - mean) ** 2, 0);
}
