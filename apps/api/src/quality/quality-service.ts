import { evenlySpaced } from '@lobscope/market/evenly-spaced';
import { isFi2010Stock } from '@lobscope/market/formats/fi-2010/benchmark';
import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import { slicePage, type Page } from '../server/paging.js';
import { isInRange, type DayRange } from '../stocks/day-range.js';
import type { StockService } from '../stocks/stock-service.js';
import { readTickRule } from '../stocks/stored-stock.js';
import { describeDay, type DayTotals } from './day-quality.js';
import { Inspections, type DayRows } from './inspections.js';
import type { Labelling } from './labelling.js';
import type { QualityReport } from './quality-types.js';
import { UsualHours } from './usual-hours.js';

/** The usual hours come from this many days, so that a page costs the same however long the stock is. */
const SAMPLED_DAYS = 9;

export class QualityService {
  private readonly inspections: Inspections;

  constructor(
    private readonly prisma: PrismaClient,
    private readonly stocks: StockService,
    analyst: Analyst,
  ) {
    this.inspections = new Inspections(prisma, analyst);
  }

  async report(spelling: string, labelling: Labelling, range: DayRange, page: Page): Promise<QualityReport> {
    const [{ id, symbol, zone, simulated, queueDays }] = await this.stocks.require([spelling]);
    const rule = await readTickRule(this.prisma, id);
    const all = await this.daysOf(id);

    // FI-2010's times are made up, so they show no hours.
    const sample = isFi2010Stock(symbol) ? [] : evenlySpaced(all, SAMPLED_DAYS);
    const sampled = await this.inspections.of(sample, rule, labelling);
    const hours = new UsualHours(
      zone,
      sampled.map(({ findings }, at) => ({ date: sample[at].books.date, ...findings })),
    );

    const asked = all.filter(({ books }) => isInRange(books.date, range));
    const days = slicePage(asked, page);
    const inspected = await this.inspections.of(days, rule, labelling);
    return {
      symbol,
      simulated,
      ...labelling,
      breaks: hours.breaks.map(([startMs, endMs]) => ({ start: formatClock(startMs), end: formatClock(endMs) })),
      totalDays: asked.length,
      days: days.map((day, at) => describeDay(day, inspected[at], { zone, hours, hasQueues: queueDays > 0 })),
    };
  }

  private async daysOf(stockId: string): Promise<(DayRows & DayTotals)[]> {
    const rows = await this.prisma.stockDay.findMany({
      where: { stockId, stream: { not: 'events' } },
      omit: { quality: true, brokers: true },
      orderBy: { date: 'asc' },
    });
    return [...Map.groupBy(rows, ({ date }) => date).values()].flatMap((streams) => {
      const { books: [books] = [], queues, labels } = Object.groupBy(streams, ({ stream }) => stream);
      return books ? [{ books, queues: queues?.[0], labels: labels?.[0] }] : [];
    });
  }
}

function formatClock(sinceMidnightMs: number): string {
  return new Date(sinceMidnightMs).toISOString().slice(11, 19);
}
