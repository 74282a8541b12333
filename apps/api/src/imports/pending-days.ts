import type { BlockEvent, DayEvent } from '@lobscope/market/importing/types';
import { randomUUID } from 'node:crypto';
import type { Database } from '../database/database.js';
import type { Prisma } from '../generated/client.js';

/** Each write waits for the disk, but other queries must soon get their turn on the embedded database. */
const FLUSH_BYTES = 2 * 2 ** 20;

export interface PendingDay extends Pick<
  DayEvent,
  'symbol' | 'stream' | 'day' | 'ticks' | 'firstNs' | 'lastNs' | 'digest'
> {
  readonly id: string;
}

/** Writes an import's days where no query sees them: they have no stock until they are published. */
export class PendingDays {
  readonly days: PendingDay[] = [];
  private readonly open = new Map<string, { id: string; blocks: number }>();
  private readonly unwrittenDays = new Map<string, Prisma.StockDayCreateManyInput>();
  private unwrittenBlocks: unknown[][] = [];
  private unwrittenBytes = 0;

  constructor(
    private readonly database: Database,
    private readonly importId: string,
  ) {}

  async addBlock(block: BlockEvent): Promise<void> {
    const day = this.openDay(block);
    const { firstNs, lastNs, ticks, data } = block;
    this.unwrittenBlocks.push([day.id, day.blocks++, firstNs, lastNs, ticks, data]);
    // The row's own cost counts too, or a file of tiny days would make one huge statement.
    this.unwrittenBytes += data.length + 2048;
    if (this.unwrittenBytes >= FLUSH_BYTES) await this.flush();
  }

  async closeDay(day: DayEvent): Promise<void> {
    const { id } = this.openDay(day);
    const { ticks, unusableTicks, reorderedTicks, levels, brokers, firstNs, lastNs, digest } = day;
    const totals = { ticks, unusableTicks, reorderedTicks, levels, brokers, firstNs, lastNs, digest };
    const unwritten = this.unwrittenDays.get(id);
    if (unwritten) Object.assign(unwritten, totals);
    else await this.database.prisma.stockDay.update({ where: { id }, data: totals });
    this.days.push({ id, symbol: day.symbol, stream: day.stream, day: day.day, ticks, firstNs, lastNs, digest });
  }

  async flush(): Promise<void> {
    if (this.unwrittenDays.size > 0)
      await this.database.prisma.stockDay.createMany({ data: [...this.unwrittenDays.values()] });
    if (this.unwrittenBlocks.length > 0) await this.writeBlocks();
    this.unwrittenDays.clear();
    this.unwrittenBlocks = [];
    this.unwrittenBytes = 0;
  }

  /** Prisma sends bytes through base64, which takes as long again as storing them. */
  private async writeBlocks(): Promise<void> {
    let place = 0;
    const rows = this.unwrittenBlocks.map((row) => `(${row.map(() => `$${++place}`).join()})`);
    await this.database.pool.query(
      `INSERT INTO "Block" ("dayId", position, "firstNs", "lastNs", ticks, data) VALUES ${rows.join()}`,
      this.unwrittenBlocks.flat(),
    );
  }

  private openDay({ symbol, stream, day: date }: BlockEvent | DayEvent): { id: string; blocks: number } {
    const key = `${date} ${stream} ${symbol}`;
    let day = this.open.get(key);
    if (!day) {
      day = { id: randomUUID(), blocks: 0 };
      this.open.set(key, day);
      this.unwrittenDays.set(day.id, { id: day.id, importId: this.importId, stream, date });
    }
    return day;
  }
}
