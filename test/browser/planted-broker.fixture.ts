import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeEventBlock } from '@lobscope/market/book/event-block';
import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import { stockBatch, stockColumns } from '@lobscope/market/exporting/stock-table';
import { writeTable } from '@lobscope/market/exporting/write-table';
import { plantDay } from '@lobscope/market/manipulation/planting.fixture';
import { inWholeSeconds, toQueueBlock } from '@lobscope/market/manipulation/queue-feeds.fixture';
import { Random } from '@lobscope/market/random';
import { dealBrokers } from '@lobscope/market/simulation/brokers';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { buffer } from 'node:stream/consumers';
import { writeScratchFile } from '../support/books.js';
import { SIMULATED_ZONE } from '../support/scans.js';

const SEED = 100;
export const SYMBOL = '00001.HK';
export const PLANTER = dealBrokers(SEED, DEFAULT_MARKET.informed)[20].number;

const [simulated] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 3, ticksPerDay: 1500, seed: SEED });
/** Three days on which one broker spoofs. */
export const days = [...simulated.blocks()].map((block, at) =>
  plantDay([block], { broker: PLANTER, profile: 'paper', episodesPerSegment: 2 }, new Random(at)),
);

/** As an export of a real stock, whose brokers have names. */
async function writeStream(stream: 'books' | 'queues', blocks: any[]) {
  const layout = { stream, symbol: SYMBOL, zone: SIMULATED_ZONE, simulated: false, levels: 10, hasEvents: true };
  const table = {
    name: stream,
    columns: stockColumns(layout),
    batches: blocks.map((each) => stockBatch(layout, each)),
  };
  return writeScratchFile(`${stream}.csv`, await buffer(writeTable(table, 'csv')));
}

export const writeBooksOf = (some: typeof days) =>
  writeStream(
    'books',
    some.flatMap(({ tapes }) =>
      tapes.map(({ books, events }) => ({ data: encodeBookBlock(books), events: encodeEventBlock(events!) })),
    ),
  );

/** Stamped in whole seconds, as Hong Kong's are. */
export const writeQueues = () =>
  writeStream(
    'queues',
    days.map(({ tapes, queues }) => ({
      data: encodeQueueBlock(toQueueBlock(tapes[0].books.day, inWholeSeconds(queues))),
    })),
  );

export const holdsEpisode = ({ start, end }) =>
  days
    .flatMap(({ episodes }) => episodes)
    .some(({ firstNs, lastNs }) => Date.parse(start) <= lastNs / 1_000_000n && Date.parse(end) >= firstNs / 1_000_000n);
