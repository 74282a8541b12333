import { expect, test } from 'vitest';
import { addEmbeddings, drawMap, NO_COMPONENTS } from './embedding-map.js';
import { rankBrokers } from './rank.js';

const BLOCKS = 12;
const swinging = (mean, swing) => Array.from({ length: BLOCKS }, (_, at) => mean + (at % 2 ? swing : -swing));
const effect = (appearances, mean, swing) => ({
  appearances,
  rises: swinging(mean, swing),
  evidence: swinging(mean, swing),
});

const tally = {
  blocks: Array.from({ length: BLOCKS }, (_, at) => ({ key: String(at), samples: 100 })),
  brokers: new Map([
    [1, effect(9000, 5, 40)],
    [2, effect(240, 2, 1)],
    [3, effect(760, 1, 3)],
    [4, effect(0, 0, 0)],
  ]),
  ...{
    groups: [swinging(4, 1), swinging(0, 0)],
    everyone: swinging(8, 1),
    filledSlots: 12_000,
    components: NO_COMPONENTS,
  },
};
const groups = [
  { name: 'Seen', brokers: [2, 4, 5] },
  { name: 'Absent', brokers: [6] },
];
const ranking = rankBrokers({ tally, groups, names: new Map([2, 3, 4].map((broker) => [broker, 'Firm'])) });

test("a busy broker's lucky rise is not flagged, a small steady one is, and one that never appeared is left out", () => {
  expect(ranking.brokers.map(({ brokers }) => brokers)).toEqual([[1], [2], [3]]);
  const [busy, steady] = ranking.brokers;
  expect(steady).toMatchObject({
    share: 0.02,
    rise: { value: 0.02 },
    bitsPerAppearance: 0.1,
    qValue: 3 * steady.pValue!,
  });
  expect(steady.qValue).toBeLessThan(0.001);
  expect(busy.qValue).toBeGreaterThan(0.3);
});

test('a firm sums its numbers, and a group keeps its exact rise', () => {
  expect(ranking.firms).toMatchObject([{ name: 'Firm', brokers: [2, 3], appearances: 1000, rise: { value: 0.03 } }]);
  expect(ranking.groups).toMatchObject([
    { brokers: [2], rise: { value: 0.04 }, qValue: ranking.brokers[1].pValue },
    { brokers: [], share: 0, bitsPerAppearance: null, pValue: null, qValue: null },
  ]);
});

test('groups are compared block by block, in all and for each appearance', () => {
  const compared = rankBrokers({
    tally: { ...tally, groups: [swinging(90, 300), swinging(0, 0), swinging(24, 300)] },
    groups: [{ name: 'Busy', brokers: [1] }, groups[1], { name: 'Sharp', brokers: [2] }],
    names: new Map(),
  });
  const [busy, , sharp] = compared.groups;
  expect(busy.rise.low).toBeLessThan(sharp.rise.value);
  const [{ group, reference, rise, bitsPerAppearance }, ...others] = compared.groupDifferences!;
  expect([group, reference, others]).toEqual(['Busy', 'Sharp', []]);
  expect(Object.values(rise)).toEqual(Array(3).fill(expect.closeTo(0.66, 9)));
  expect(bitsPerAppearance.value).toBeCloseTo(busy.bitsPerAppearance! - sharp.bitsPerAppearance!, 9);
  expect(bitsPerAppearance.value).toBeLessThan(0);
});

test('the map is the same when another run has learned the same under other axes, scale and order', () => {
  const points = [
    [5, 0],
    [-1, 2],
    [-1, -1],
    [-3, -0.5],
  ];
  const once = addEmbeddings(NO_COMPONENTS, [1, 2, 3, 4], Float32Array.from(points.flat()));
  const turned = points.toReversed().flatMap(([x, y]) => [7, 30 * (x + y), 30 * (y - x)]);
  const [one, both] = [once, addEmbeddings(once, [4, 3, 2, 1], Float32Array.from(turned))].map(drawMap);
  for (const broker of [1, 2, 3, 4]) {
    const { x, y } = one.placeOf(broker);
    expect(both.placeOf(broker)).toEqual({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });
  }
  expect(one.placeOf(1).x).toBeGreaterThan(1.5);
  expect(both.shares[0]).toBeCloseTo(0.875, 2);
  expect(both.shares[0] + both.shares[1]).toBeCloseTo(1, 5);
});
