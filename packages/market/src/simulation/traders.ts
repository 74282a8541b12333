import { ASK, BID } from '../book/queue-block.js';
import type { Random } from '../random.js';
import type { Broker, Role } from './brokers.js';
import { OUTWARDS, type OrderBook } from './order-book.js';

export const SHOWN_LEVELS = 10;
/** Makers keep this many levels occupied, so that ten always show, even after a level has gone. */
const KEPT_LEVELS = SHOWN_LEVELS + 2;
/** The chance that a resting order is cancelled, for each arrival of a new one. It sets the depth of the book. */
const CANCEL_CHANCE = 0.0085;
const NOISE_MARKET_ORDER_CHANCE = 0.2;
const INFORMED_MARKET_ORDER_CHANCE = 0.4;
/** A price this far from the value is plain to everyone, which bounds it in a market with no informed brokers. */
const OBVIOUS_GAP_TICKS = 100;
/** The chance that a limit order steps into a spread of over one tick. */
const IMPROVE_CHANCE: Record<Role, number> = { maker: 0.25, noise: 0.1, informed: 0.8 };
/** The mean distance of other limit orders from the best quote. */
const MEAN_DEPTH_TICKS: Record<Role, number> = { maker: 2.5, noise: 4.5, informed: 0.7 };

export interface TraderSettings {
  readonly lotShares: number;
  readonly random: Random;
  readonly pickBroker: () => Broker;
  /** The number under which a broker's next order appears. */
  readonly shownAs: (broker: Broker) => number;
}

/**
 * What brokers do. Makers quote near the touch on either side, and noise traders buy and sell at random. The informed
 * know the stock's value, and bid for it or offer it when the price is off. All draw their sizes in the same way.
 */
export class Traders {
  constructor(
    private readonly book: OrderBook,
    private readonly settings: TraderSettings,
  ) {}

  /** Fills an empty book around a rung. */
  open(bidRung: number): void {
    for (const side of [BID, ASK]) {
      this.place(side, bidRung + side, this.settings.pickBroker());
      while (this.book.orders[side].length < 0.4 / CANCEL_CHANCE)
        this.placeLimitOrder(side, this.settings.pickBroker(), false);
    }
    this.keepDepth();
  }

  /** One cancellation or one broker's turn. */
  act(valueRung: number): void {
    const { book } = this;
    const { random, pickBroker } = this.settings;
    const [bids, asks] = book.orders;
    const resting = bids.length + asks.length;
    const draw = random.uniform() * (resting + 1 / CANCEL_CHANCE);
    if (draw < resting) book.cancel(bids[Math.floor(draw)] ?? asks[Math.floor(draw) - bids.length]);
    else this.takeTurn(pickBroker(), valueRung);
    this.keepDepth();
  }

  private takeTurn(broker: Broker, valueRung: number): void {
    const { book } = this;
    const { random } = this.settings;
    const knowsValue = broker.role === 'informed' || Math.abs(valueRung - book.bestRung(BID)) > OBVIOUS_GAP_TICKS;
    const hasView = knowsValue && (valueRung > book.bestRung(ASK) || valueRung < book.bestRung(BID));
    const side = hasView ? (valueRung > book.bestRung(ASK) ? BID : ASK) : random.below(2);
    const other = 1 - side;
    if (hasView && random.uniform() < INFORMED_MARKET_ORDER_CHANCE) {
      this.trade(other, Infinity);
    } else if (!hasView && broker.role !== 'maker' && random.uniform() < NOISE_MARKET_ORDER_CHANCE) {
      this.trade(other, 2 * this.drawSize());
    } else {
      this.placeLimitOrder(side, broker, hasView);
    }
  }

  /** Takes from the best level, and no further. */
  private trade(side: number, size: number): void {
    const rung = this.book.bestRung(side);
    while (size > 0 && this.book.bestRung(side) === rung) size -= this.book.executeFirst(side, size);
  }

  private placeLimitOrder(side: number, broker: Broker, hasView: boolean): void {
    const { book } = this;
    const { random } = this.settings;
    const style = hasView ? 'informed' : broker.role === 'maker' ? 'maker' : 'noise';
    const hasRoom = book.levels[1 - side].length > 0 && book.spreadTicks > 1;
    const improves = hasRoom && random.uniform() < IMPROVE_CHANCE[style] * (book.spreadTicks - 1);
    const depthTicks = improves ? -1 : Math.floor(-MEAN_DEPTH_TICKS[style] * Math.log(1 - random.uniform()));
    this.place(side, book.bestRung(side) + OUTWARDS[side] * depthTicks, broker);
  }

  private keepDepth(): void {
    for (const side of [BID, ASK]) {
      const levels = this.book.levels[side];
      while (levels.length < KEPT_LEVELS) {
        this.place(side, levels[levels.length - 1][0].rung + OUTWARDS[side], this.settings.pickBroker());
      }
    }
  }

  private place(side: number, rung: number, broker: Broker): void {
    this.book.add(side, rung, this.drawSize(), broker.role, this.settings.shownAs(broker));
  }

  private drawSize(): number {
    return this.settings.lotShares * Math.ceil(Math.exp(1.5 + this.settings.random.normal()));
  }
}
