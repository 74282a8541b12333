import { InputError } from '../errors.js';
import { tooManyStocks } from '../importing/limit-faults.js';
import { MAX_STOCKS } from '../importing/limits.js';
import { canonicalSymbol } from '../markets/registry.js';
import { cleanCell } from '../tables/cells.js';
import { isSameTime } from '../tables/time-reader.js';
import { formatStamp } from '../time.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES, type BookRow } from './book-format.js';
import { LevelOrderCheck } from './level-order-check.js';
import { SideRows } from './long-side.js';

type Add = (book: BookRow) => void;

const EMPTY_SIDE_ADVICE = 'Give an empty side a row with no price.';

interface Stock {
  readonly symbol: string | undefined;
  readonly asks: SideRows;
  readonly bids: SideRows;
  /** Of the book being gathered. */
  firstRow: BookRow;
  /** Which sides the book before it had, where the two share a time. */
  sidesAtSameTime: number | undefined;
  mostRows: number;
  values?: Float64Array;
}

function nameOf({ symbol, firstRow: { time } }: Stock): string {
  return `${symbol ? `${symbol} at ` : ''}${formatStamp(time)}`;
}

/**
 * Makes books of rows that each hold one level. It must see a file's rows twice: the first time shows each stock's
 * depth, and whether the rows are books at all.
 */
export class LevelGatherer {
  private readonly stocks = new Map<string | undefined, Stock>();
  private readonly byCell = new Map<string | undefined, Stock>();
  private readonly order = new LevelOrderCheck();
  private isSurveying = true;
  private firstLevel = 1;
  private books = 0;
  private oneSidedBooks = 0;

  /** `row.values` has both sides of a level or, where `place` is given, the price and size that belong there. */
  add(row: BookRow, level: number, place: number | undefined, add: Add): void {
    const stock = this.byCell.get(row.symbol) ?? this.stockOf(row);
    const { values } = row;
    const first = place === BID_PRICE ? stock.bids : stock.asks;
    const second = place === undefined ? stock.bids : undefined;
    const sharesTime = isSameTime(stock.firstRow.time, row.time);
    const isContinued =
      sharesTime && first.isContinuedBy(level, values[0]) && (second?.isContinuedBy(level, values[BID_PRICE]) ?? true);
    if (!isContinued) {
      const sides = this.close(stock, add);
      stock.firstRow = row;
      stock.sidesAtSameTime = sharesTime ? sides : undefined;
    }
    first.add(level, values[0], values[1]);
    second?.add(level, values[BID_PRICE], values[BID_PRICE + 1]);
    if (level === 0) this.firstLevel = 0;
  }

  /** To be called after each time through the rows. */
  finish(add: Add): void {
    for (const stock of this.stocks.values()) this.close(stock, add);
    if (!this.isSurveying) return this.order.finish();
    this.isSurveying = false;
    if (2 * this.oneSidedBooks > this.books) {
      throw new InputError(
        'Most times have rows for only one side, as trades, orders and changes do. A book needs all of its levels, ' +
          `on both sides, at one time. ${EMPTY_SIDE_ADVICE}`,
      );
    }
  }

  /** One stock may be spelled in several ways. */
  private stockOf(row: BookRow): Stock {
    // A cell is a slice of the file's text, and would keep all of that piece in memory. A clone does not.
    const cell = structuredClone(row.symbol);
    const text = cell && cleanCell(cell);
    const symbol = text && canonicalSymbol(text);
    const stock = this.stocks.get(symbol) ?? this.addStock(symbol, row);
    if (this.byCell.size > 2 * MAX_STOCKS) this.byCell.clear();
    this.byCell.set(cell, stock);
    return stock;
  }

  private addStock(symbol: string | undefined, firstRow: BookRow): Stock {
    if (this.stocks.size > MAX_STOCKS) throw tooManyStocks();
    const sides = { asks: new SideRows(ASK_PRICE), bids: new SideRows(BID_PRICE) };
    const stock = { symbol, ...sides, firstRow, sidesAtSameTime: undefined, mostRows: 0 };
    this.stocks.set(symbol, stock);
    return stock;
  }

  /** Gives a number that says which sides the book had. */
  private close(stock: Stock, add: Add): number | undefined {
    const { asks, bids } = stock;
    const sides = Math.sign(asks.count) + 2 * Math.sign(bids.count);
    if (sides === 0) return undefined;
    this.check(stock, sides);
    if (this.isSurveying) {
      stock.mostRows = Math.max(stock.mostRows, asks.count, bids.count);
      this.books++;
      if (asks.count === 0 || bids.count === 0) this.oneSidedBooks++;
    } else this.send(stock, add);
    asks.clear();
    bids.clear();
    stock.sidesAtSameTime = undefined;
    return sides;
  }

  private check(stock: Stock, sides: number): void {
    for (const side of [stock.asks, stock.bids]) {
      const missing = side.missingLevel(this.firstLevel);
      if (missing === undefined) continue;
      throw new InputError(
        `The book of ${nameOf(stock)} has no row for ${side === stock.asks ? 'ask' : 'bid'} level ${missing}, but one ` +
          `for level ${side.deepest}. Each book must be whole, with its rows together: changes alone cannot be read.`,
      );
    }
    if (sides !== (stock.sidesAtSameTime ?? sides)) {
      throw new InputError(
        `The rows of ${nameOf(stock)} repeat a level or are out of order, and do not make whole books. Keep each ` +
          `book's rows together, and sort them by price if they have no level column. ${EMPTY_SIDE_ADVICE}`,
      );
    }
  }

  private send(stock: Stock, add: Add): void {
    const { symbol, firstRow } = stock;
    const values = (stock.values ??= new Float64Array(stock.mostRows * LEVEL_VALUES)).fill(0);
    stock.asks.write(values, this.firstLevel);
    stock.bids.write(values, this.firstLevel);
    add({ symbol, time: firstRow.time, values, formatZone: firstRow.formatZone });
    this.order.add(values);
  }
}
