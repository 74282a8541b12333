import { EVENT_KINDS } from '../book/event-block.js';
import { ASK, BID } from '../book/queue-block.js';
import { otherSide, type ScriptOrder } from './script.js';
import type { Tape } from './tape.js';

/** An injected order in the book. Its price and size are in the tape's units. */
export interface RestingOrder {
  readonly id: number;
  readonly side: number;
  readonly price: number;
  readonly size: number;
  /** Where it was placed, counted from 1. */
  readonly level: number;
}

function isBetter(side: number, price: number, than: number): boolean {
  return side === BID ? price > than : price < than;
}

/** Whole lots, unless that could be out by over a tenth: then an odd lot, in the largest power of ten that is not. */
function roundSize(units: number, lotUnits: number): number {
  const coarsest = units / 5;
  const step = lotUnits <= coarsest ? lotUnits : 10 ** Math.max(0, Math.floor(Math.log10(coarsest)));
  return Math.max(1, Math.round(units / step)) * step;
}

/** One real book at a time, with the resting injected orders on top of it. */
export class OverlaidBook {
  /** What is shown, by side and then by level. */
  readonly prices: Float64Array[];
  readonly sizes: Float64Array[];
  readonly resting = new Map<ScriptOrder, RestingOrder>();
  private readonly realPrices: Float64Array[] = [];
  private readonly realSizes: Float64Array[] = [];
  private readonly depth: number;
  private readonly unitsPerShare: number;
  private readonly lotUnits: number;
  private tick = 0;
  /** Injected ids count down from below 0, where they cannot meet the real orders of a later tape either. */
  private lowestId = 0;

  constructor(
    private readonly tape: Tape,
    lotShares: number,
  ) {
    const { books, events } = tape;
    this.depth = books.levels;
    [this.prices, this.sizes] = [0, 1].map(() => [BID, ASK].map(() => new Float64Array(books.levels)));
    [this.realPrices[BID], this.realPrices[ASK]] = [books.bidPrices, books.askPrices];
    [this.realSizes[BID], this.realSizes[ASK]] = [books.bidSizes, books.askSizes];
    this.unitsPerShare = 10 ** books.sizeDecimals;
    this.lotUnits = Math.max(1, Math.round(lotShares * this.unitsPerShare));
    const ids = events?.orderIds ?? [];
    for (let tick = 0; tick < ids.length; tick++) if (ids[tick] < this.lowestId) this.lowestId = ids[tick];
  }

  moveTo(tick: number): void {
    this.tick = tick;
    this.redraw(BID);
    this.redraw(ASK);
  }

  /** An order for an empty level joins the nearest one above it, and records that level as its own. */
  enter(order: ScriptOrder): RestingOrder {
    const { side } = order;
    let level = order.level;
    while (level > 1 && this.prices[side][level - 1] === 0) level--;
    const price = this.priceInsideSpread(order) ?? this.prices[side][level - 1];
    const size = roundSize(order.shares * this.unitsPerShare, this.lotUnits);
    const placed = { id: --this.lowestId, side, price, size, level };
    this.resting.set(order, placed);
    this.draw(placed);
    return placed;
  }

  remove(order: ScriptOrder): void {
    this.resting.delete(order);
    this.redraw(order.side);
  }

  isAtBestQuote({ side, price }: RestingOrder): boolean {
    return this.prices[side][0] === price;
  }

  /** The orders that a real tick would cross, lock or trade through, best price first. */
  ordersInTheWayOf(tick: number): ScriptOrder[] {
    const { events } = this.tape;
    const kind = events?.kinds[tick];
    const tradePrice = kind === EVENT_KINDS.execute || kind === EVENT_KINDS.executeHidden ? events?.prices[tick] : 0;
    const found: [order: ScriptOrder, rank: number][] = [];
    for (const [order, { side, price }] of this.resting) {
      const otherQuote = this.realPrices[otherSide(side)][tick * this.depth];
      if (!isBetter(side, otherQuote, price) || (tradePrice && isBetter(side, price, tradePrice)))
        found.push([order, side === BID ? -price : price]);
    }
    return found.sort((a, b) => a[1] - b[1]).map(([order]) => order);
  }

  /** Counted from 1, or 0 where no injected order is within the depth. */
  shallowestInjectedLevel(): number {
    let shallowest = 0;
    for (const { side, price } of this.resting.values()) {
      const level = this.prices[side].indexOf(price) + 1;
      if (level > 0 && (shallowest === 0 || level < shallowest)) shallowest = level;
    }
    return shallowest;
  }

  private priceInsideSpread({ side, level, aim }: ScriptOrder): number | undefined {
    if (!aim || level > 1) return undefined;
    const wanted = aim(this.prices[side][0], this.prices[otherSide(side)][0]);
    const tickSize = this.tape.tickSizes.at(wanted);
    const price = Math.round(wanted / tickSize) * tickSize;
    return price > this.prices[BID][0] && price < this.prices[ASK][0] ? price : undefined;
  }

  private redraw(side: number): void {
    const [prices, sizes] = [this.prices[side], this.sizes[side]];
    for (let level = 0, at = this.tick * this.depth; level < this.depth; level++, at++) {
      prices[level] = this.realPrices[side][at];
      sizes[level] = this.realSizes[side][at];
    }
    for (const order of this.resting.values()) if (order.side === side) this.draw(order);
  }

  private draw({ side, price, size }: RestingOrder): void {
    const [prices, sizes] = [this.prices[side], this.sizes[side]];
    let level = 0;
    for (let other = 0; other < this.depth; other++) {
      if (prices[other] === 0) continue;
      if (prices[other] === price) {
        sizes[other] += size;
        return;
      }
      if (isBetter(side, price, prices[other])) break;
      level = other + 1;
    }
    if (level === this.depth) return;
    prices.copyWithin(level + 1, level);
    sizes.copyWithin(level + 1, level);
    [prices[level], sizes[level]] = [price, size];
  }
}
