import { InputError } from '../errors.js';
import type { BookRow } from '../formats/book-format.js';
import { formatCount, MAX_STOCK_DAYS, MAX_STOCKS } from './limits.js';
import { StockCollector } from './stock-collector.js';
import { chooseZone } from './stock-zone.js';
import type { BlockEvent, ImportEvent, ImportOptions } from './types.js';
import { ZoneClock } from './zone-clock.js';

/** About 200 ten-level stocks can each fill a block. With more of them interleaved, blocks end early. */
const MAX_HELD_BYTES = 256 * 2 ** 20;

/** Sorts an import's rows by stock, in bounded memory. */
export class ImportCollector {
  ticks = 0;
  private readonly stocks = new Map<string, StockCollector>();
  private readonly clocks = new Map<string, ZoneClock>();
  private readonly finished: BlockEvent[] = [];
  private stockDays = 0;
  private heldBytes = 0;

  constructor(
    private readonly options: ImportOptions,
    private readonly maxHeldBytes = MAX_HELD_BYTES,
  ) {}

  add(symbol: string, row: BookRow): void {
    const stock = this.stocks.get(symbol) ?? this.addStock(symbol, row);
    const { dayCount, heldBytes } = stock;
    stock.add(row);
    this.ticks++;
    this.heldBytes += stock.heldBytes - heldBytes;
    if ((this.stockDays += stock.dayCount - dayCount) > MAX_STOCK_DAYS) {
      throw new InputError(`The stocks have over ${formatCount(MAX_STOCK_DAYS)} days in all. Import fewer at once.`);
    }
    if (this.heldBytes > this.maxHeldBytes) {
      for (const each of this.stocks.values()) each.release();
      this.heldBytes = 0;
    }
  }

  takeBlocks(): BlockEvent[] {
    return this.finished.splice(0);
  }

  *finish(): Generator<ImportEvent> {
    for (const stock of this.stocks.values()) {
      stock.release();
      yield* this.takeBlocks();
      yield* stock.summaries();
    }
  }

  private addStock(symbol: string, firstRow: BookRow): StockCollector {
    if (this.stocks.size === MAX_STOCKS) {
      throw new InputError(`There are over ${formatCount(MAX_STOCKS)} stocks. Import fewer at once.`);
    }
    const zone = chooseZone(symbol, firstRow.time, this.options);
    const clock = this.clocks.get(zone.zone) ?? new ZoneClock(zone.zone);
    const stock = new StockCollector(symbol, zone, clock, (block) => this.finished.push(block));
    this.clocks.set(zone.zone, clock);
    this.stocks.set(symbol, stock);
    return stock;
  }
}
