import { crc32 } from 'node:zlib';
import { hongKong } from '../markets/hong-kong.js';
import { simulateMarket, type MarketSettings, type SimulatedStock } from '../simulation/market.js';
import type { SimulatedBlock } from '../simulation/recorder.js';
import { DayTally } from './day-tally.js';
import type { BlockEvent, DayEvent, ImportEvent } from './types.js';

const SIMULATED_STREAMS = ['books', 'queues', 'events'] as const;

const PROGRESS_INTERVAL_TICKS = 50_000;

/** Hashing the columns themselves would take as long as simulating them, and compressed bytes differ between machines. */
function checksumsOf(block: object): string {
  return Object.values(block)
    .map((value) => (value instanceof Float64Array || value instanceof Int32Array ? crc32(value) : String(value)))
    .join();
}

class SimulatedDay {
  private readonly tallies: DayTally[];

  constructor(
    symbol: string,
    readonly date: string,
  ) {
    this.tallies = SIMULATED_STREAMS.map((stream) => new DayTally(symbol, stream, date));
  }

  add(block: SimulatedBlock): BlockEvent[] {
    for (const [at, stream] of SIMULATED_STREAMS.entries()) this.tallies[at].addToDigest(checksumsOf(block[stream]));
    const [books, queues, events] = this.tallies;
    return [books.addBooks(block.books), queues.addQueues(block.queues), events.addEvents(block.events)];
  }

  summaries(): DayEvent[] {
    return this.tallies.map((tally) => tally.summary());
  }
}

function* stockEvents(stock: SimulatedStock): Generator<ImportEvent> {
  const { symbol, sector, informedBrokers } = stock;
  let day: SimulatedDay | undefined;
  for (const block of stock.blocks()) {
    if (day?.date !== block.books.day) {
      yield* day?.summaries() ?? [];
      day = new SimulatedDay(symbol, block.books.day);
    }
    yield* day.add(block);
  }
  yield* day?.summaries() ?? [];
  const simulated = { sector, informedBrokers };
  yield { type: 'stock', symbol, zone: hongKong.zone, zoneSource: 'code', inferredTick: null, simulated };
}

/** A simulated market as the events of an import, made no faster than they are taken. */
export function* simulatedImport(settings: MarketSettings): Generator<ImportEvent> {
  let [ticks, reportedTicks] = [0, 0];
  for (const stock of simulateMarket(settings)) {
    for (const event of stockEvents(stock)) {
      yield event;
      if (event.type === 'block' && event.stream === 'books') ticks += event.ticks;
      if (ticks - reportedTicks < PROGRESS_INTERVAL_TICKS) continue;
      yield { type: 'progress', bytesRead: 0, ticks: (reportedTicks = ticks) };
    }
  }
}
