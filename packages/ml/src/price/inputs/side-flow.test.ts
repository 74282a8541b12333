import { expect, test } from 'vitest';
import { SideFlow } from './side-flow.js';

/** Asks as [price, size]; the bids are their mirror image. */
const bookOf = (asks) => ({
  prices: Float64Array.from([...asks.map(([price]) => price), ...asks.map(([price]) => 20 - price)]),
  sizes: Float64Array.from([...asks, ...asks].map(([, size]) => size)),
  tickSize: 1,
});
const flowsOf = (flow) => [flow.joinedFront, flow.joinedBehind, flow.leftFront, flow.leftBehind];

// prettier-ignore
test.each([
  ['sizes change in place', [[12, 15], [13, 18], [15, 37]], [5, 7, 0, 2]],
  ['a sweep brings deeper levels into view', [[13, 4], [15, 30], [16, 99]], [0, 0, 26, 0]],
  ['a better price pushes the last level out of view', [[11, 3], [12, 10], [13, 20]], [3, 0, 0, 0]],
  ['a gap is filled', [[12, 10], [13, 20], [14, 6]], [0, 6, 0, 0]],
  ['the last level is empty', [[12, 10], [13, 20], [13, 0]], [0, 0, 0, 0]],
])('matches levels by price when %s', (_, after, expected) => {
  for (const side of ['ask', 'bid'] as const) {
    const flow = new SideFlow(side, 3);
    flow.next(bookOf([[12, 10], [13, 20], [15, 30]]));
    expect(flow.turnover).toBe(0);
    flow.next(bookOf(after));
    expect(flowsOf(flow)).toEqual(expected);
  }
});
