import { BLOCK_TICKS } from '@lobscope/market/book/block';
import { TRAIN_SHARE as BENCHMARK_TRAIN_SHARE } from '@lobscope/market/formats/fi-2010/benchmark';
import { daysBeforeBenchmarkTest } from '@lobscope/ml/price/data/split';
import { WINDOW_TICKS, type PriceRunSettings, type PriceSpec } from '@lobscope/ml/price/settings';
import type { Stock } from '../../stocks/stock-types.js';
import type { ClassBalance, ExperimentPreview } from '../preview-types.js';
import { estimateTime } from './price-time.js';
import type { LaunchPlan, PreviewTools } from './study.js';

const TRAIN_SHARE = 0.7;
/** A preview answers as the user types, so it reads about this many blocks in all, and at least a day's few a stock. */
const SAMPLED_BLOCKS = 120;
const MOST_SAMPLED_DAYS = 10;

export async function previewPrice(
  spec: PriceSpec,
  plan: LaunchPlan<PriceRunSettings>,
  tools: PreviewTools,
): Promise<Partial<ExperimentPreview>> {
  const stocks = plan.stockSets.flat();
  const variants = plan.jobs.flat();
  const blocksEach = Math.max(2, Math.floor(SAMPLED_BLOCKS / stocks.length));
  const sampled = [];
  for (const stock of stocks) sampled.push(await sample(tools, stock, spec, variants[0], blocksEach));
  const planned = sampled.flatMap(({ trainSamples }) =>
    variants.map((settings) => ({ settings, trainSamples: trainSamples[spec.horizons.indexOf(settings.horizon)] })),
  );
  return {
    classBalance: sampled.flatMap(({ balance }) => balance),
    ...(await estimateTime(tools.prisma, planned, tools.threads)),
  };
}

/** Reads the starts of evenly spaced training days. */
async function sample(
  { prisma, stocks, analyst }: PreviewTools,
  stock: Stock,
  { label, horizons }: PriceSpec,
  { dates }: PriceRunSettings,
  wantedBlocks: number,
): Promise<{ balance: ClassBalance[]; trainSamples: number[] }> {
  const all = (await stocks.daysOf(stock.id)).filter((day) => day.ticks > day.unusableTicks);
  const earlierDays = daysBeforeBenchmarkTest(
    stock.symbol,
    all.map(({ date }) => date),
  );
  const [divided, trainShare] = earlierDays ? [all.slice(0, earlierDays), BENCHMARK_TRAIN_SHARE] : [all, TRAIN_SHARE];
  const days = dates
    ? all.filter(({ date }) => dates.train.from <= date && date <= dates.train.to)
    : divided.slice(0, Math.max(1, Math.floor(trainShare * (divided.length - 1))));
  const leastBlocksADay = Math.max(2, Math.ceil((2 * unlabelledTicks(Math.max(...horizons))) / BLOCK_TICKS));
  const count = Math.min(days.length, MOST_SAMPLED_DAYS, Math.ceil(wantedBlocks / leastBlocksADay));
  const chosen = Array.from(
    { length: count },
    (_, index) => days[Math.floor(((index + 0.5) * days.length) / count)].date,
  );
  const startsOf = async (stream: 'books' | 'labels'): Promise<Uint8Array[]> => {
    const blocks = await prisma.block.findMany({
      where: {
        day: { stockId: stock.id, stream, date: { in: chosen } },
        position: { lt: Math.max(leastBlocksADay, Math.floor(wantedBlocks / Math.max(1, count))) },
      },
      orderBy: [{ firstNs: 'asc' }, { position: 'asc' }],
      select: { data: true },
    });
    return blocks.map((block) => block.data);
  };
  const labels = label === 'shipped' ? await startsOf('labels') : [];
  const tick = stock.tickSource === 'table' ? null : stock.tick.toFixed(9);
  const data = { symbol: stock.symbol, tick, books: await startsOf('books'), labels, queues: [], events: [] };
  const { classCounts } = await analyst.run('previewClasses', [data, label, horizons]);
  const samplesIn = (some: typeof days, horizon: number): number =>
    some.reduce((sum, day) => sum + Math.max(0, day.ticks - day.unusableTicks - unlabelledTicks(horizon)), 0);
  return {
    balance: horizons.map((horizon, index) => ({ stock: stock.symbol, horizon, classCounts: classCounts[index] })),
    trainSamples: horizons.map((horizon) =>
      dates ? samplesIn(days, horizon) : Math.round(trainShare * samplesIn(divided, horizon)),
    ),
  };
}

/** Those at the two ends of a segment, which lack a window or a horizon. */
function unlabelledTicks(horizon: number): number {
  return Math.max(WINDOW_TICKS, horizon) - 1 + horizon;
}
