import { tickTimeNs } from '@lobscope/market/book/block';
import { BID, type QueueBlock } from '@lobscope/market/book/queue-block';
import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { lobsterBookChunks, lobsterFileNames, lobsterMessageChunks } from '@lobscope/market/formats/lobster-writer';
import { DEFAULT_MARKET, simulateMarket, type MarketSettings } from '@lobscope/market/simulation/market';
import type { SimulatedBlock } from '@lobscope/market/simulation/recorder';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const SIMULATED_ZONE = 'Asia/Hong_Kong';

interface FileOrder {
  readonly folder: string;
  readonly symbol: string;
  readonly ticksPerDay: number;
  readonly seed: number;
}

export function simulatedBlocks(market: Partial<MarketSettings>): SimulatedBlock[] {
  return [...simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ...market })[0].blocks()];
}

async function write(folder: string, name: string, chunks: Iterable<string>): Promise<string> {
  await writeFile(join(folder, name), chunks);
  return join(folder, name);
}

function* queueCsvChunks(symbol: string, blocks: readonly QueueBlock[]): Generator<string> {
  yield 'symbol,time,side,position,broker_id\n';
  for (const block of blocks) {
    let [text, entry] = ['', 0];
    block.lengths.forEach((length, queue) => {
      const time = new Date(Number(tickTimeNs(block, queue) / 1_000_000n)).toISOString();
      const start = `${symbol},${time},${block.sides[queue] === BID ? 'bid' : 'ask'}`;
      if (length === 0) text += `${start},,\n`;
      for (const end = entry + length; entry < end; entry++)
        text += `${start},${block.positions[entry]},${block.brokers[entry]}\n`;
    });
    yield text;
  }
}

async function writeBooks({ folder, symbol, ...market }: FileOrder): Promise<string[]> {
  const books = simulatedBlocks(market).map((block) => block.books);
  return [await write(folder, `${symbol}.csv`, bookCsvChunks(symbol, books))];
}

/** With the books that they need. */
async function writeQueues(order: FileOrder): Promise<string[]> {
  const { folder, symbol, ...market } = order;
  const queues = simulatedBlocks(market).map((block) => block.queues);
  return [...(await writeBooks(order)), await write(folder, `${symbol}-queues.csv`, queueCsvChunks(symbol, queues))];
}

async function writeLobster({ folder, symbol, ...market }: FileOrder): Promise<string[]> {
  const blocks = simulatedBlocks(market);
  const [books, events] = [blocks.map((block) => block.books), blocks.map((block) => block.events)];
  const names = lobsterFileNames(symbol, books[0].day, books[0].levels);
  return [
    await write(folder, names.messages, lobsterMessageChunks(events, SIMULATED_ZONE)),
    await write(folder, names.books, lobsterBookChunks(books)),
  ];
}

export const FILE_KINDS = [
  { name: 'CSV books', ticks: 30_000, write: writeBooks },
  { name: 'queues', ticks: 3000, write: writeQueues },
  { name: 'LOBSTER', ticks: 30_000, write: writeLobster },
];
