import type { PriceRunSettings, PriceSpec } from '@lobscope/ml/price/settings';
import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import type { StockService } from '../stocks/stock-service.js';
import type { Stock } from '../stocks/stock-types.js';
import { planLaunch } from './launch-plan.js';
import type { ClassBalance, ExperimentPreview } from './preview-types.js';
import { estimateTime } from './time-estimate.js';

const TRAIN_SHARE = 0.7;
/** A preview answers as the user types, so it reads about this many blocks in all, and at least a day's few a stock. */
const SAMPLED_BLOCKS = 120;
const MOST_SAMPLED_DAYS = 10;

export class PreviewService {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly stocks: StockService,
    private readonly analyst: Analyst,
    private readonly threads: number,
  ) {}

  async preview(spec: PriceSpec): Promise<ExperimentPreview> {
    const { stocks, variants, runs } = await planLaunch(spec, this.stocks);
    const blocksEach = Math.max(2, Math.floor(SAMPLED_BLOCKS / stocks.length));
    const sampled = [];
    for (const stock of stocks) sampled.push(await this.sample(stock, spec, variants[0], blocksEach));
    const planned = sampled.flatMap(({ trainSamples }) =>
      variants.map((settings) => ({ settings, trainSamples: trainSamples[spec.horizons.indexOf(settings.horizon)] })),
    );
    return {
      stocks: stocks.map(({ symbol }) => symbol),
      runs,
      classBalance: sampled.flatMap(({ balance }) => balance),
      ...(await estimateTime(this.prisma, planned, this.threads)),
    };
  }

  /** Reads the starts of evenly spaced training days, so that a preview shows nothing of the test days. */
  private async sample(
    stock: Stock,
    { label, horizons }: PriceSpec,
    { dates }: PriceRunSettings,
    mostBlocks: number,
  ): Promise<{ balance: ClassBalance[]; trainSamples: number[] }> {
    const all = (await this.stocks.daysOf(stock.id)).filter((day) => day.ticks > day.unusableTicks);
    const days = dates
      ? all.filter(({ date }) => dates.train.from <= date && date <= dates.train.to)
      : all.slice(0, Math.max(1, Math.floor(TRAIN_SHARE * (all.length - 1))));
    const count = Math.min(days.length, MOST_SAMPLED_DAYS, Math.floor(mostBlocks / 2));
    const chosen = Array.from(
      { length: count },
      (_, index) => days[Math.floor(((index + 0.5) * days.length) / count)].date,
    );
    const blocks = await this.prisma.block.findMany({
      where: {
        day: { stockId: stock.id, stream: 'books', date: { in: chosen } },
        position: { lt: Math.floor(mostBlocks / Math.max(1, count)) },
      },
      orderBy: [{ firstNs: 'asc' }, { position: 'asc' }],
      select: { data: true },
    });
    const tick = stock.tickSource === 'table' ? null : stock.tick.toFixed(9);
    const data = { symbol: stock.symbol, tick, books: blocks.map((block) => block.data), queues: [] };
    const { usableTicks, classCounts } = await this.analyst.run('previewClasses', [data, label, horizons]);
    const trainTicks = dates
      ? days.reduce((sum, day) => sum + day.ticks - day.unusableTicks, 0)
      : TRAIN_SHARE * (stock.ticks - stock.unusableTicks);
    return {
      balance: horizons.map((horizon, index) => ({ stock: stock.symbol, horizon, classCounts: classCounts[index] })),
      trainSamples: classCounts.map(([down, flat, up]) =>
        Math.round((trainTicks * (down + flat + up)) / Math.max(1, usableTicks)),
      ),
    };
  }
}
