import type { TickRule } from '@lobscope/market/book/tick-size';
import { fromFailure } from '../errors.js';
import type { Prisma, PrismaClient, StockDay } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import { readWholeDays } from '../stocks/read-days.js';
import type { DayFindings, Inspection } from './inspect-day.js';
import type { Labelling } from './labelling.js';

/** Raise it with any change to what `inspectDay` gives. */
const FORMAT_VERSION = 1;
const KEPT_LABELLINGS = 12;

export interface DayRows {
  readonly books: Pick<StockDay, 'id'>;
  readonly queues?: Pick<StockDay, 'id' | 'digest'>;
  readonly labels?: Pick<StockDay, 'id'>;
}

/** What `StockDay.quality` holds on a day of books. Other books or labels bring another row, so the key leaves them out. */
interface Stored {
  readonly key: string;
  readonly findings: DayFindings;
  readonly balances: (Labelling & { classCounts: number[] })[];
}

/** Inspects each day once, and keeps what it found with the day. */
export class Inspections {
  private readonly inProgress = new Map<string, Promise<Inspection>>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly analyst: Analyst,
  ) {}

  /** In the order of `days`. Only one of them is in memory at a time. */
  async of(days: readonly DayRows[], rule: TickRule, labelling: Labelling): Promise<Inspection[]> {
    const rows = await this.prisma.stockDay.findMany({
      where: { id: { in: days.map(({ books }) => books.id) } },
      select: { id: true, quality: true },
    });
    const storedById = new Map(rows.map(({ id, quality }) => [id, quality as Stored | null]));
    const inspections: Inspection[] = [];
    for (const day of days) {
      const key = JSON.stringify([FORMAT_VERSION, rule.tick, day.queues?.digest ?? null]);
      const stored = storedById.get(day.books.id);
      const balances = stored?.key === key ? stored.balances : [];
      const balance = balances.find(({ label, horizon }) => label === labelling.label && horizon === labelling.horizon);
      inspections.push(
        stored && balance
          ? { findings: stored.findings, classCounts: balance.classCounts }
          : await this.once([day.books.id, key, labelling], () =>
              this.inspect(day, rule, labelling, { key, balances }),
            ),
      );
    }
    return inspections;
  }

  private once(subject: unknown[], work: () => Promise<Inspection>): Promise<Inspection> {
    const name = JSON.stringify(subject);
    const running = this.inProgress.get(name) ?? work().finally(() => this.inProgress.delete(name));
    this.inProgress.set(name, running);
    return running;
  }

  private async inspect(
    { books, queues, labels }: DayRows,
    rule: TickRule,
    labelling: Labelling,
    { key, balances }: Omit<Stored, 'findings'>,
  ): Promise<Inspection> {
    const ids = [books, queues, labels].flatMap((row) => row?.id ?? []);
    const blocks = await readWholeDays(this.prisma, rule.symbol, ids);
    const answer = await this.analyst.run('tryInspectDay', { day: { ...rule, ...blocks }, ...labelling });
    if ('failure' in answer) throw fromFailure(answer.failure);
    const { findings, classCounts } = answer;
    const quality: Stored = {
      key,
      findings,
      balances: [...balances, { ...labelling, classCounts }].slice(-KEPT_LABELLINGS),
    };
    await this.prisma.stockDay.updateMany({
      where: { id: books.id, stockId: { not: null } },
      data: { quality: quality as unknown as Prisma.InputJsonObject },
    });
    return { findings, classCounts };
  }
}
