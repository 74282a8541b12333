import { BLOCK_TICKS } from '@lobscope/market/book/block';
import { evenlySpaced } from '@lobscope/market/evenly-spaced';
import { clipRanges, countTicks, type DatedRange } from '@lobscope/ml/price/data/series';
import { sampleSpans, usualRanges } from '@lobscope/ml/price/data/split';
import { WINDOW_TICKS, type PriceRunSettings, type PriceSpec } from '@lobscope/ml/price/settings';
import type { Stock } from '../../stocks/stock-types.js';
import { describeLacks } from '../../transparency/plan-steps.js';
import type { ClassBalance, ExperimentPreview } from '../preview-types.js';
import { estimateTime } from './price-time.js';
import type { LaunchPlan, PreviewTools } from './study.js';

/** A preview answers as the user types, so it reads about this many blocks in all, and skips stocks to keep to that. */
const SAMPLED_BLOCKS = 120;
const LEAST_BLOCKS = 2;
const MOST_SAMPLED_DAYS = 10;

interface TrainingPart {
  readonly stock: Stock;
  /** In usable ticks. The last may be only the start of its day. */
  readonly days: readonly DatedRange[];
}

export async function previewPrice(
  spec: PriceSpec,
  plans: readonly LaunchPlan<PriceRunSettings>[],
  tools: PreviewTools,
): Promise<Partial<ExperimentPreview>> {
  const stocks = plans.flatMap(({ stockSets, jobs }) =>
    stockSets.flat().map((stock) => ({ stock, variants: jobs.flat() })),
  );
  const parts = await Promise.all(stocks.map(({ stock, variants }) => trainingPart(tools, stock, variants[0])));
  // Gaps within a day are not known without reading it, so each day counts as one segment.
  const planned = parts.flatMap(({ days }, at) =>
    stocks[at].variants.map((settings) => ({
      settings,
      trainSamples: countTicks(sampleSpans(days, settings.horizon)),
    })),
  );
  const sampled = evenlySpaced(parts, SAMPLED_BLOCKS / LEAST_BLOCKS);
  const blocksEach = Math.floor(SAMPLED_BLOCKS / sampled.length);
  const classBalance = [];
  for (const part of sampled) classBalance.push(...(await sampleBalance(tools, part, spec, blocksEach)));
  const notes = spec.transparency ? describeLacks(spec, plans) : [];
  return { classBalance, notes, ...(await estimateTime(tools.prisma, planned, tools.threads)) };
}

async function trainingPart(
  { stocks }: PreviewTools,
  stock: Stock,
  { dates }: PriceRunSettings,
): Promise<TrainingPart> {
  const days: DatedRange[] = [];
  for (const { date, ticks, unusableTicks } of await stocks.daysOf(stock.id)) {
    const start = days.at(-1)?.end ?? 0;
    if (ticks > unusableTicks) days.push({ day: date, start, end: start + ticks - unusableTicks });
  }
  if (dates) return { stock, days: days.filter(({ day }) => dates.train.from <= day && day <= dates.train.to) };
  if (days.length === 0) return { stock, days };
  const [, { train }] = usualRanges({ symbol: stock.symbol, days });
  return { stock, days: clipRanges(days, train) };
}

/** Reads the starts of evenly spaced training days. */
async function sampleBalance(
  { prisma, analyst }: PreviewTools,
  { stock, days }: TrainingPart,
  { label, horizons }: PriceSpec,
  wantedBlocks: number,
): Promise<ClassBalance[]> {
  const leastBlocksADay = Math.max(LEAST_BLOCKS, Math.ceil((2 * unlabelledTicks(Math.max(...horizons))) / BLOCK_TICKS));
  const chosen = evenlySpaced(days, Math.min(MOST_SAMPLED_DAYS, Math.ceil(wantedBlocks / leastBlocksADay)));
  const startsOf = async (stream: 'books' | 'labels'): Promise<Uint8Array[]> => {
    const blocks = await prisma.block.findMany({
      where: {
        day: { stockId: stock.id, stream, date: { in: chosen.map(({ day }) => day) } },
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
  const last = chosen.at(-1);
  const upTo = last && { day: last.day, ticks: last.end - last.start };
  const { classCounts } = await analyst.run('previewClasses', [data, label, horizons, upTo]);
  return horizons.map((horizon, index) => ({ stock: stock.symbol, horizon, classCounts: classCounts[index] }));
}

/** Those at the two ends of a segment, which lack a window or a horizon. */
function unlabelledTicks(horizon: number): number {
  return Math.max(WINDOW_TICKS, horizon) - 1 + horizon;
}
