import { expect, test } from 'vitest';
import { buildDataset } from '../data/dataset.js';
import { EMPTY_TOKEN, UNSEEN_TOKEN } from '../data/vocabulary.js';
import { NEVER_ABORTED, queuedStockOf, settingsWith, simulated } from '../study.fixture.js';
import { BrokerGatherer } from './broker-batch.js';
import { WARM_UP } from './stretches.js';

const SLOTS = 40;
const market = simulated();
// Queues of every length, so that some slots are empty.
const [block] = market.queues;
const lengths = block.lengths.map((length, at) => Math.min(length, 25 + (at % 20)));
const entries = lengths.reduce((sum, length) => sum + length);
const queues = [
  { ...block, lengths, brokers: block.brokers.slice(0, entries), positions: block.positions.slice(0, entries) },
];
const settings = settingsWith({ models: ['broker-id'], brokerSlots: SLOTS });
const dataset = await buildDataset(queuedStockOf({ ...market, queues }), settings, NEVER_ABORTED);

const PLAIN = { earlierTicks: 0, maskedShare: 0, relabels: false };
const LANE = { firstTick: 200, length: 50, isMirrored: false, epoch: null };

/** The tokens of a lane's ticks, gathered piece by piece beside another lane. */
function tokensOf({
  lane = {},
  view = {},
  seed = 1,
  pieces = [WARM_UP, { start: 0, end: 20 }, { start: 20, end: 50 }],
}) {
  const gatherer = new BrokerGatherer(dataset, seed);
  return pieces.flatMap((piece) => {
    const { shape, tokens, rowOf } = gatherer.gather(
      [
        { ...LANE, firstTick: 500 },
        { ...LANE, ...lane },
      ],
      piece,
      { ...PLAIN, ...view },
    );
    const side = (at) => [...tokens.subarray(rowOf[at] * SLOTS, (rowOf[at] + 1) * SLOTS)];
    return Array.from({ length: shape[0] }, (_, tick) => [...side(4 * tick + 2), ...side(4 * tick + 3)]);
  });
}

/** What each plain token shows as, which must be one thing throughout. */
function mappingOf(options) {
  const plain = tokensOf({ lane: { firstTick: options.lane?.firstTick ?? LANE.firstTick } }).flat();
  const shown = tokensOf(options).flat();
  const mapping = new Map(plain.map((token, at) => [token, shown[at]]));
  expect(plain.map((token) => mapping.get(token))).toEqual(shown);
  return mapping;
}

test('a tick has its bid queue and then its ask queue, and mirroring swaps them', () => {
  const { values, rowOf } = dataset.queues!;
  const [bids, asks] = [0, 1].map((side) => [...values.subarray(rowOf[400 + side] * SLOTS).subarray(0, SLOTS)]);
  expect(tokensOf({})[99]).toEqual([...bids, ...asks]);
  expect(tokensOf({ lane: { isMirrored: true } })[99]).toEqual([...asks, ...bids]);
});

test('nothing before the warm-up or after the end is read', () => {
  const ticks = tokensOf({ view: { earlierTicks: 3 }, pieces: [{ start: -99, end: 52 }] });
  const emptyTicks = [...ticks.keys()].filter((tick) => ticks[tick].every((token) => token === EMPTY_TOKEN));
  expect(emptyTicks).toEqual([0, 1, 2, 152, 153]);
});

test.each([null, 0])(
  'relabelling in epoch %s is one-to-one, holds through a stretch and leaves empty slots',
  (epoch) => {
    const mapping = mappingOf({ lane: { epoch }, view: { relabels: true } });
    expect(new Set(mapping.values()).size).toBe(mapping.size);
    expect(mapping.get(EMPTY_TOKEN)).toBe(EMPTY_TOKEN);
    expect([...mapping].filter(([token, shown]) => token === shown).length).toBeLessThan(5);
  },
);

test('each stretch, epoch and seed has a relabelling of its own', () => {
  const view = { relabels: true };
  const first = mappingOf({ view });
  expect(mappingOf({ view })).toEqual(first);
  for (const other of [{ lane: { firstTick: 201 } }, { lane: { epoch: 3 } }, { seed: 2 }]) {
    const mapping = mappingOf({ view, ...other });
    expect([...first].filter(([token, shown]) => mapping.get(token) === shown).length).toBeLessThan(5);
  }
});

test('brokers are masked as unseen in training only', () => {
  const view = { maskedShare: 0.3 };
  expect(tokensOf({ view })).toEqual(tokensOf({}));
  const mapping = mappingOf({ view, lane: { epoch: 0 } });
  const changed = [...mapping].filter(([token, shown]) => token !== shown);
  expect(new Set(changed.map(([, shown]) => shown))).toEqual(new Set([UNSEEN_TOKEN]));
  expect(Math.abs(changed.length / mapping.size - 0.3)).toBeLessThan(0.12);
  expect(mapping.get(EMPTY_TOKEN)).toBe(EMPTY_TOKEN);
});
