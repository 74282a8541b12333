import { ASK, BID } from '../book/queue-block.js';
import type { Random } from '../random.js';
import type { ProfileName } from './profiles.js';
import type { OrderSizes } from './types.js';

/** An order before it has met a book. */
export interface ScriptOrder {
  readonly side: number;
  /** The level whose price it joins, counted from 1. */
  readonly level: number;
  readonly shares: number;
  /** Whether it is meant to trade. The others are cancelled. */
  readonly isGenuine?: boolean;
  /** A price inside the spread that a level-1 order prefers, where the tick grid has room. */
  readonly aim?: (ownQuote: number, otherQuote: number) => number;
}

export interface Step {
  /** Since the episode's first step. */
  readonly atNs: number;
  readonly action: 'enter' | 'leave';
  readonly order: ScriptOrder;
}

/** What one episode does, and when. Every order enters once and leaves once. */
export class Script {
  readonly steps: Step[] = [];

  get durationNs(): number {
    return this.steps.at(-1)?.atNs ?? 0;
  }

  enter(afterMs: number, order: ScriptOrder): ScriptOrder {
    this.append(afterMs, 'enter', order);
    return order;
  }

  leave(afterMs: number, order: ScriptOrder): void {
    this.append(afterMs, 'leave', order);
  }

  /** The last order to have entered is the first to go. */
  unwind(afterMs: number, gapMs: () => number, orders: readonly ScriptOrder[]): void {
    orders.toReversed().forEach((order, index) => this.leave(index === 0 ? afterMs : gapMs(), order));
  }

  private append(afterMs: number, action: Step['action'], order: ScriptOrder): void {
    const atNs = this.steps.length === 0 ? 0 : this.durationNs + Math.round(afterMs * 1e6);
    this.steps.push({ atNs, action, order });
  }
}

/** All that a script is written from. */
export interface Turn {
  /** That of the fake orders. */
  readonly side: number;
  /** The one of `levels` whose turn it is. */
  readonly level: number;
  readonly levels: readonly number[];
  readonly profile: ProfileName;
  readonly sizes: OrderSizes;
  readonly random: Random;
}

export interface Behaviour {
  write(turn: Turn): Script;
  meanEvents(profile: ProfileName): number;
}

/** Shares what is left of the spread among the orders still to come, moving by at most a share of the price. */
export function stepIntoSpread(ordersLeft: number, mostMove: number): ScriptOrder['aim'] {
  return (ownQuote, otherQuote) => {
    const evenStep = Math.abs(otherQuote - ownQuote) / (ordersLeft + 1);
    return ownQuote + Math.sign(otherQuote - ownQuote) * Math.min(evenStep, ownQuote * mostMove);
  };
}

export function otherSide(side: number): number {
  return side === BID ? ASK : BID;
}
