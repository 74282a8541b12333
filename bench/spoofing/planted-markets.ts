import { plantDay, type PlantedDay } from '@lobscope/market/manipulation/planting.fixture';
import { PROFILES, type ProfileName } from '@lobscope/market/manipulation/profiles';
import { listQueues, type ListedQueue } from '@lobscope/market/manipulation/queue-feeds.fixture';
import type { Tape } from '@lobscope/market/manipulation/tape';
import { Random } from '@lobscope/market/random';
import { dealBrokers } from '@lobscope/market/simulation/brokers';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import type { SimulatedBlock } from '@lobscope/market/simulation/recorder';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { storedStock } from '../support/simulated-stock.js';

/** By activity, from 0. Half of them are among the busiest ten, which send 40% of all orders. */
const PLANTER_RANKS = [0, 10, 1, 30, 2, 100, 4, 200, 7, 299];
const EPISODES_PER_SEGMENT = 2;

export interface Day extends Pick<PlantedDay, 'episodes'> {
  readonly stock: StockData;
  readonly queues: ListedQueue[];
  readonly profile?: ProfileName;
}

export interface Market {
  readonly planter: number;
  readonly isPlanterBusy: boolean;
  /** For the threshold. */
  readonly quietDay: StockData;
  /** The same three days, without and with episodes. Each day has one of the injector's profiles. */
  readonly clean: Day[];
  readonly planted: Day[];
}

export function stockOf(blocks: readonly Pick<Tape, 'books' | 'events'>[]): StockData {
  const withoutQueues = blocks.map(({ books, events }) => ({ books, events: events! }));
  return storedStock('00001.HK', null, withoutQueues);
}

export function simulatedDays(seed: number, days: number, speedUp: number): SimulatedBlock[][] {
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days, seed });
  return [...Map.groupBy(stock.blocks(), ({ books }) => books.day).values()].map((blocks) => spedUp(blocks, speedUp));
}

/** The same events packed closer, so that many more of them fall in a second, and within an episode. */
function spedUp(blocks: readonly SimulatedBlock[], factor: number): SimulatedBlock[] {
  const firstNs = blocks[0].books.startNs;
  return blocks.map(({ books, events, queues }) => {
    const startNs = firstNs + (books.startNs - firstNs) / BigInt(factor);
    const packed = <Block extends { offsetsNs: Float64Array }>(block: Block): Block => ({
      ...block,
      startNs,
      offsetsNs: block.offsetsNs.map((ns) => Math.floor(ns / factor)),
    });
    return { books: packed(books), events: packed(events), queues: packed(queues) };
  });
}

export function makeMarket(seed: number, speedUp: number): Market {
  const profiles = Object.keys(PROFILES) as ProfileName[];
  const [quiet, ...days] = simulatedDays(seed, 1 + profiles.length, speedUp);
  const rank = PLANTER_RANKS[seed % PLANTER_RANKS.length];
  const planter = dealBrokers(seed, DEFAULT_MARKET.informed)[rank].number;
  // A packed day has no lunch break, and so is one segment.
  const episodesPerSegment = EPISODES_PER_SEGMENT * (speedUp > 1 ? 2 : 1);
  return {
    planter,
    isPlanterBusy: rank < 10,
    quietDay: stockOf(quiet),
    clean: days.map((day) => ({
      stock: stockOf(day),
      queues: listQueues(day.map(({ queues }) => queues)),
      episodes: [],
    })),
    planted: profiles.map((profile, at) => {
      const planting = { broker: planter, profile, episodesPerSegment };
      const { tapes, ...day } = plantDay(days[at], planting, new Random(seed, 'planting', at));
      return { ...day, profile, stock: stockOf(tapes) };
    }),
  };
}
