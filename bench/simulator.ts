import { average } from '@lobscope/market/arithmetic';
import { sum } from '@lobscope/market/arithmetic';
import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import { decodeQueueBlock, type QueueBlock } from '@lobscope/market/book/queue-block';
import { tickSizes, type TickRule } from '@lobscope/market/book/tick-size';
import { usableTicks } from '@lobscope/market/book/usable';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { Product } from './support/product.js';
import { ashareFiles, hongKongFiles, readStock } from './support/real-books.js';
import { median, reportTarget, whole } from './support/report.js';
import { storedStock } from './support/simulated-stock.js';

const COMPARED_LEVELS = [1, 2, 3, 4, 5];
const TARGET_TICKS_PER_SECOND = 200_000;

interface Sample extends TickRule {
  readonly books: BookBlock[];
  readonly queues: QueueBlock[];
}

function describeBooks(sample: Sample): string {
  const [spreads, mids] = [[], []] as number[][];
  const sizes = COMPARED_LEVELS.map((): number[] => []);
  for (const block of sample.books) {
    const grid = tickSizes(sample, block.day, block.priceDecimals);
    for (const tick of usableTicks(block, sample.symbol)) {
      const row = tick * block.levels;
      const [bid, ask] = [block.bidPrices[row], block.askPrices[row]].map(
        (price) => price * 10 ** (grid.decimals - block.priceDecimals),
      );
      spreads.push((ask - bid) / grid.at(bid));
      mids.push((ask + bid) / 10 ** grid.decimals);
      sizes.forEach((level, index) => level.push(block.bidSizes[row + index], block.askSizes[row + index]));
    }
  }
  const changes = mids.filter((mid, tick) => tick > 0 && mid !== mids[tick - 1]).length / mids.length;
  const medians = sizes.map(median);
  const depth = `median size at the touch ${whole(medians[0])}, deeper ${medians
    .slice(1)
    .map((size) => (size / medians[0]).toFixed(1))
    .join(' ')} times that`;
  return `spread ${average(spreads).toFixed(2)} ticks; mid changes at ${(100 * changes).toFixed(1)}% of ticks; ${depth}`;
}

function describeQueues({ queues }: Sample): string {
  const count = queues.reduce((sum, block) => sum + block.sides.length, 0);
  const [byLevel, byBroker] = [new Float64Array(64), new Float64Array(10_000)];
  for (const { positions, brokers } of queues) {
    for (const position of positions) byLevel[position]++;
    for (const broker of brokers) byBroker[broker]++;
  }
  const busiest = sum(byBroker.toSorted().slice(-10)) / sum(byBroker);
  return `orders a level ${COMPARED_LEVELS.map((level) => (byLevel[level] / count).toFixed(1)).join(' ')}; the busiest ten brokers hold ${whole(100 * busiest)}%`;
}

function printSample({ symbol, tick, books, queues }: StockData): void {
  const sample = {
    symbol,
    tick,
    books: books.map((block) => decodeBookBlock(block)),
    queues: queues.map((block) => decodeQueueBlock(block)),
  };
  console.log(`${symbol}: ${describeBooks(sample)}${queues.length > 0 ? `; ${describeQueues(sample)}` : ''}`);
}

/** The simulator's speed, and its books beside real ones. */
export async function benchSimulator(): Promise<void> {
  const { stocks, days, ticksPerDay } = DEFAULT_MARKET;
  const rateOf = async (ticks: number, work: () => unknown): Promise<number> => {
    const startMs = performance.now();
    await work();
    return (1000 * ticks) / (performance.now() - startMs);
  };
  const made = await rateOf(stocks * days * ticksPerDay, () => {
    for (const stock of simulateMarket(DEFAULT_MARKET)) for (const _ of stock.blocks());
  });
  reportTarget(
    `Making the default market: ${whole(made)} ticks a second`,
    whole(TARGET_TICKS_PER_SECOND),
    made >= TARGET_TICKS_PER_SECOND,
  );
  await using product = await Product.start(1);
  for (const count of [stocks, 10 * stocks]) {
    const stored = await rateOf(count * days * ticksPerDay, () => product.simulate({ stocks: count, seed: count }));
    console.log(`\`lobscope simulate --stocks ${count}\`, storing all three streams: ${whole(stored)} ticks a second`);
  }

  const [stock] = simulateMarket(DEFAULT_MARKET);
  printSample(storedStock(stock.symbol, null, [...stock.blocks()]));
  for (const paths of [hongKongFiles(), ...ashareFiles().map((path) => [path])]) {
    if (paths.length > 0) printSample(await readStock(paths));
  }
}
