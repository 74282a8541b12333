import { encodeBookBlock } from '../book/block-codec.js';
import { tickTimeNs } from '../book/block.js';
import { encodeEventBlock, EVENT_KINDS } from '../book/event-block.js';
import { BID } from '../book/queue-block.js';
import type { Random } from '../random.js';
import { QUEUE_SLOTS, type SimulatedBlock } from '../simulation/recorder.js';
import { SHOWN_LEVELS } from '../simulation/traders.js';
import { inject } from './inject.js';
import { measureOrderSizes } from './order-sizes.js';
import type { ProfileName } from './profiles.js';
import { listQueues, type ListedQueue } from './queue-feeds.fixture.js';
import { readTapes } from './read-tapes.js';
import type { Tape } from './tape.js';
import type { InjectedTape } from './types.js';

/** Files cannot hold the injector's negative ids. */
const FIRST_PLANTED_ID = 1e9;

interface Planting {
  readonly broker: number;
  readonly profile: ProfileName;
  /** In the morning, and as many again in the afternoon. */
  readonly episodesPerSegment: number;
}

export interface PlantedDay {
  readonly tapes: Tape[];
  readonly queues: ListedQueue[];
  readonly episodes: { readonly firstNs: bigint; readonly lastNs: bigint }[];
}

interface PlantedOrder {
  readonly side: number;
  readonly price: number;
  /** How many real entries at its price have priority. Infinite where it joined beyond the queue's end. */
  ahead: number;
  /** The real orders that joined its price after it. */
  readonly laterIds: Set<number>;
}

/** A real queue's brokers by price. */
type Levels = Map<number, number[]>;

function levelsOf({ side, brokers, positions }: ListedQueue, { books }: Tape, tick: number): Levels {
  const prices = side === BID ? books.bidPrices : books.askPrices;
  const slots = Map.groupBy(brokers.keys(), (slot) => prices[tick * books.levels + positions[slot] - 1]);
  return new Map([...slots].map(([price, some]) => [price, some.map((slot) => brokers[slot])]));
}

function countAhead(real: Levels, side: number, price: number): number {
  const isCut = [...real.values()].flat().length === QUEUE_SLOTS;
  const showsWorse = [...real.keys()].some((other) => (side === BID ? other < price : other > price));
  return isCut && !showsWorse ? Infinity : (real.get(price)?.length ?? 0);
}

/** In price and time priority, and cut as the simulator's feed is. */
function overlay(real: Levels, side: number, orders: PlantedOrder[], broker: number): Omit<ListedQueue, 'timeNs'> {
  const levels = structuredClone(real);
  for (const { price, ahead } of orders.filter((order) => order.side === side).toReversed()) {
    levels.set(price, (levels.get(price) ?? []).toSpliced(Math.min(ahead, real.get(price)?.length ?? 0), 0, broker));
  }
  const entries = [...levels]
    .sort(([a], [b]) => (side === BID ? b - a : a - b))
    .slice(0, SHOWN_LEVELS)
    .flatMap(([, brokers], level) => brokers.map((each) => [each, level + 1]))
    .slice(0, QUEUE_SLOTS);
  return { side, brokers: entries.map(([each]) => each), positions: entries.map(([, position]) => position) };
}

/** The queues of an injected tape, had `broker` sent its orders. */
function plantInQueues(source: Tape, injected: InjectedTape, real: ListedQueue[], broker: number): ListedQueue[] {
  const { kinds, sides, orderIds, prices } = injected.tape.events!;
  const stamped = Map.groupBy(real, ({ timeNs }) => timeNs);
  const latest: ListedQueue[] = [];
  const resting = new Map<number, PlantedOrder>();
  return [...injected.sourceTickOf].flatMap((tick, row) => {
    const [timeNs, kind, side, id, price] = [
      tickTimeNs(injected.tape.books, row),
      kinds[row],
      sides[row],
      orderIds[row],
      prices[row],
    ];
    const realLevels = (side: number, at = tick): Levels => levelsOf(latest[side], source, at);
    const restate = (side: number): ListedQueue => ({
      timeNs,
      ...overlay(realLevels(side), side, [...resting.values()], broker),
    });
    if (injected.episodeOf[row] >= 0) {
      if (kind !== EVENT_KINDS.add) resting.delete(id);
      else resting.set(id, { side, price, ahead: countAhead(realLevels(side), side, price), laterIds: new Set() });
      return [restate(side)];
    }
    const touched = [...resting.values()].filter((order) => order.side === side && order.price === price);
    const countAt = (at: number): number => (touched.length > 0 ? (realLevels(side, at).get(price)?.length ?? 0) : 0);
    const countBefore = countAt(tick - 1);
    const queues = stamped.get(timeNs) ?? [];
    for (const queue of queues) latest[queue.side] = queue;
    for (const order of touched) {
      if (kind === EVENT_KINDS.add) order.laterIds.add(id);
      else if (!order.laterIds.has(id) && (kind === EVENT_KINDS.delete || countAt(tick) < countBefore)) order.ahead--;
    }
    return resting.size === 0 ? queues : queues.map(({ side }) => restate(side));
  });
}

/** One simulated day with the injector's own spoofing and layering, sent by one broker among its ordinary orders. */
export function plantDay(blocks: readonly SimulatedBlock[], planting: Planting, random: Random): PlantedDay {
  const { broker, profile, episodesPerSegment: episodes } = planting;
  const stored = {
    ...{ symbol: '00001.HK', tick: null },
    books: blocks.map(({ books }) => encodeBookBlock(books)),
    events: blocks.map(({ events }) => encodeEventBlock(events)),
  };
  const sources = [...readTapes(stored, { feed: 'events', levels: SHOWN_LEVELS })];
  const plan = {
    ...({ style: 'interleaved', kinds: ['spoofing', 'layering'], levels: [1, 2, 3, 4, 5], profile, episodes } as const),
    ...{ sizes: measureOrderSizes(sources), lookAlikes: 0, marginTicks: 100 },
  };
  const real = listQueues(blocks.map(({ queues }) => queues));
  const firstTurn = random.below(20);
  const injected = sources.map((tape, at) => inject(tape, { ...plan, firstTurn: firstTurn + at * episodes }, random));
  const queues = injected.flatMap((each, at) => plantInQueues(sources[at], each, real, broker));
  for (const { tape, episodeOf } of injected) {
    const { orderIds, brokers } = tape.events!;
    episodeOf.forEach((episode, row) => {
      if (episode >= 0) [orderIds[row], brokers[row]] = [FIRST_PLANTED_ID - orderIds[row], broker];
    });
  }
  return {
    queues,
    tapes: injected.map(({ tape }) => tape),
    episodes: injected.flatMap(({ tape, episodes, episodeOf }) =>
      episodes.map((_, episode) => ({
        firstNs: tickTimeNs(tape.books, episodeOf.indexOf(episode)),
        lastNs: tickTimeNs(tape.books, episodeOf.lastIndexOf(episode)),
      })),
    ),
  };
}
