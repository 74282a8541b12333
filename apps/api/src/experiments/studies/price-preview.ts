import { BLOCK_TICKS } from '@lobscope/market/book/block';
import { evenlySpaced } from '@lobscope/market/evenly-spaced';
import { TRAIN_SHARE as BENCHMARK_TRAIN_SHARE } from '@lobscope/market/formats/fi-2010/benchmark';
import { daysBeforeBenchmarkTest } from '@lobscope/ml/price/data/split';
import { WINDOW_TICKS, type PriceRunSettings, type PriceSpec } from '@lobscope/ml/price/settings';
import { evenlySpaced } from '../../stocks/evenly-spaced.js';
import type { Stock } from '../../stocks/stock-types.js';
import { describeLacks } from '../../transparency/plan-steps.js';
import type { ClassBalance, ExperimentPreview } from '../preview-types.js';
import { estimateTime } from './price-time.js';
import type { LaunchPlan, PreviewTools } from './study.js';

const TRAIN_SHARE = 0.7;
/** A preview answers as the user types, so it reads about this many blocks in all, and skips stocks to keep to that. */
const SAMPLED_BLOCKS = 120;
const LEAST_BLOCKS = 2;
const MOST_SAMPLED_DAYS = 10;

interface TrainingPart {
  readonly stock: Stock;
  readonly dates: string[];
  readonly samplesAt: (horizon: number) => number;
}

export async function previewPrice(
  spec: PriceSpec,
  plans: readonly LaunchPlan<PriceRunSettings>[],
  tools: PreviewTools,
): Promise<Partial<ExperimentPreview>> {
  const stocks = plans.flatMap(({ stockSets, jobs }) =>
    stockSets.flat().map((stock) => ({ stock, variants: jobs.flat() })),
  );
  const splits = await Promise.all(stocks.map(({ stock, variants }) => trainingPart(tools, stock, variants[0])));
  const planned = splits.flatMap(({ samplesAt }, at) =>
    stocks[at].variants.map((settings) => ({ settings, trainSamples: samplesAt(settings.horizon) })),
  );
  const sampled = evenlySpaced(splits, SAMPLED_BLOCKS / LEAST_BLOCKS);
  const classBalance = [];
  for (const part of sampled)
    classBalance.push(...(await sample(tools, part, spec, Math.floor(SAMPLED_BLOCKS / sampled.length))));
  const notes = spec.transparency ? describeLacks(spec, plans) : [];
  return { classBalance, notes, ...(await estimateTime(tools.prisma, planned, tools.threads)) };
}

async function trainingPart(
  { stocks }: PreviewTools,
  stock: Stock,
  { dates }: PriceRunSettings,
): Promise<TrainingPart> {
  const all = (await stocks.daysOf(stock.id)).filter((day) => day.ticks > day.unusableTicks);
  const earlierDays = daysBeforeBenchmarkTest(
    stock.symbol,
    all.map(({ date }) => date),
  );
  const [divided, trainShare] = earlierDays ? [all.slice(0, earlierDays), BENCHMARK_TRAIN_SHARE] : [all, TRAIN_SHARE];
  const days = dates
    ? all.filter(({ date }) => dates.train.from <= date && date <= dates.train.to)
    : divided.slice(0, Math.max(1, Math.floor(trainShare * (divided.length - 1))));
  const samplesIn = (some: typeof days, horizon: number): number =>
    some.reduce((sum, day) => sum + Math.max(0, day.ticks - day.unusableTicks - unlabelledTicks(horizon)), 0);
  return {
    stock,
    dates: days.map(({ date }) => date),
    samplesAt: (horizon) => (dates ? samplesIn(days, horizon) : Math.round(trainShare * samplesIn(divided, horizon))),
  };
}

/** Reads the starts of evenly spaced training days. */
async function sample(
  { prisma, analyst }: PreviewTools,
  { stock, dates }: TrainingPart,
  { label, horizons }: PriceSpec,
  wantedBlocks: number,
): Promise<ClassBalance[]> {
  const leastBlocksADay = Math.max(LEAST_BLOCKS, Math.ceil((2 * unlabelledTicks(Math.max(...horizons))) / BLOCK_TICKS));
  const chosen = evenlySpaced(dates, Math.min(MOST_SAMPLED_DAYS, Math.ceil(wantedBlocks / leastBlocksADay)));
  const startsOf = async (stream: 'books' | 'labels'): Promise<Uint8Array[]> => {
    const blocks = await prisma.block.findMany({
      where: {
        day: { stockId: stock.id, stream, date: { in: chosen } },
        position: { lt: Math.max(leastBlocksADay, Math.floor(wantedBlocks / Math.max(1, chosen.length))) },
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
  return horizons.map((horizon, index) => ({ stock: stock.symbol, horizon, classCounts: classCounts[index] }));
}

/** Those at the two ends of a segment, which lack a window or a horizon. */
function unlabelledTicks(horizon: number): number {
  return Math.max(WINDOW_TICKS, horizon) - 1 + horizon;
}
