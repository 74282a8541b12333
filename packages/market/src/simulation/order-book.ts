import { EVENT_KINDS } from '../book/event-block.js';
import { ASK, BID } from '../book/queue-block.js';
import type { Role } from './brokers.js';

export interface Order {
  readonly id: number;
  readonly side: number;
  /** Its place on the ladder of valid prices. */
  readonly rung: number;
  readonly role: Role;
  /** The broker that the queue shows. */
  readonly broker: number;
  size: number;
  /** Its place in its side's list of all orders. */
  listedAt: number;
}

/** Called with the book as the event leaves it. `depth` counts the occupied levels ahead of the order's. */
type EventListener = (kind: number, order: Order, size: number, depth: number) => void;

/** Away from the other side: down the ladder for bids, up for asks. */
export const OUTWARDS = [-1, 1];

/** Resting orders in price-time priority. */
export class OrderBook {
  /** For each side, its occupied levels from the best outwards, each with its oldest order first. */
  readonly levels: Order[][][] = [[], []];
  /** For each side, its orders in no order, so that one can be drawn at random. */
  readonly orders: Order[][] = [[], []];
  onEvent: EventListener = () => undefined;
  private lastId = 0;

  bestRung(side: number): number {
    return this.levels[side][0][0].rung;
  }

  get spreadTicks(): number {
    return this.bestRung(ASK) - this.bestRung(BID);
  }

  /** The price must not reach the other side. */
  add(side: number, rung: number, size: number, role: Role, broker: number): void {
    const levels = this.levels[side];
    const order = { id: ++this.lastId, side, rung, size, role, broker, listedAt: this.orders[side].length };
    const depth = this.depthOf(order);
    if (levels[depth]?.[0].rung === rung) levels[depth].push(order);
    else levels.splice(depth, 0, [order]);
    this.orders[side].push(order);
    this.onEvent(EVENT_KINDS.add, order, size, depth);
  }

  cancel(order: Order): void {
    const depth = this.depthOf(order);
    this.remove(order, depth);
    this.onEvent(EVENT_KINDS.delete, order, order.size, depth);
  }

  /** Trades with the oldest order at the best price, and returns the size that was filled. */
  executeFirst(side: number, size: number): number {
    const order = this.levels[side][0][0];
    const filled = Math.min(size, order.size);
    if ((order.size -= filled) === 0) this.remove(order, 0);
    this.onEvent(EVENT_KINDS.execute, order, filled, 0);
    return filled;
  }

  private depthOf({ side, rung }: Order): number {
    const levels = this.levels[side];
    let depth = 0;
    while (depth < levels.length && (rung - levels[depth][0].rung) * OUTWARDS[side] > 0) depth++;
    return depth;
  }

  private remove(order: Order, depth: number): void {
    const [levels, orders] = [this.levels[order.side], this.orders[order.side]];
    if (levels[depth].length === 1) levels.splice(depth, 1);
    else levels[depth].splice(levels[depth].indexOf(order), 1);
    const last = orders[orders.length - 1];
    orders[(last.listedAt = order.listedAt)] = last;
    orders.pop();
  }
}
