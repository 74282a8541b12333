import { EVENT_KINDS, type EventBlock } from '@lobscope/market/book/event-block';
import type { BookBlock } from '@lobscope/market/book/block';
import type { Feed, Tape } from '@lobscope/market/manipulation/tape';
import { tickScores, windowSums } from '../data/windows.js';
import type { Rule } from '../types.js';

const MS_NS = 1e6;

/** What each rule looks at, for each tick: mostly a duration in milliseconds, and Infinity where there is none. */
export type RuleSignals = Record<Rule, Float32Array>;

export type RuleForm = (signal: Float32Array) => Float32Array;

/**
 * Counts the ticks of each window whose duration lies in a band, and scores ticks from windows as a model does. A second
 * form of each band gives that score only to the ticks in the band.
 */
function bandForms(fromsMs: number[], tosMs: number[]): RuleForm[] {
  const formOf =
    (fromMs: number, toMs: number, isPointed: boolean): RuleForm =>
    (durationsMs) => {
      const inBand = durationsMs.map((duration) => Number(fromMs <= duration && duration <= toMs));
      const scores = tickScores(windowSums(inBand));
      return isPointed ? scores.map((score, tick) => score * inBand[tick]) : scores;
    };
  return fromsMs.flatMap((from) => tosMs.flatMap((to) => [formOf(from, to, false), formOf(from, to, true)]));
}

/** Real feeds are full of very short gaps and lives, so a fair rule may ignore those. Validation data picks the form. */
export function ruleForms(rule: Rule, feed: Feed): RuleForm[] {
  if (rule === 'shortGaps') return bandForms([0, 1, 5], [16, 50, 200]);
  return feed === 'events' ? bandForms([0, 100], [750, 2000, 5000]) : [(fleetingOrders) => fleetingOrders];
}

/** Both the addition and the deletion of an order get its lifetime. */
function orderLivesMs({ kinds, orderIds, offsetsNs }: EventBlock): Float32Array {
  const lives = new Float32Array(kinds.length).fill(Infinity);
  const addedAt = new Map<number, number>();
  for (let tick = 0; tick < kinds.length; tick++) {
    if (kinds[tick] === EVENT_KINDS.add) addedAt.set(orderIds[tick], tick);
    const added = kinds[tick] === EVENT_KINDS.delete ? addedAt.get(orderIds[tick]) : undefined;
    if (added === undefined) continue;
    lives[added] = lives[tick] = (offsetsNs[tick] - offsetsNs[added]) / MS_NS;
    addedAt.delete(orderIds[tick]);
  }
  return lives;
}

/** Snapshots show no orders. In their place stands the most size that a level has in this snapshot and in neither neighbour. */
function fleetingSizes({ levels, offsetsNs, bidPrices, bidSizes, askPrices, askSizes }: BookBlock): Float32Array {
  const fleeting = new Float32Array(offsetsNs.length);
  for (const [prices, sizes] of [
    [bidPrices, bidSizes],
    [askPrices, askSizes],
  ]) {
    const sizeAt = (tick: number, price: number): number => {
      for (let at = tick * levels; at < (tick + 1) * levels; at++) if (prices[at] === price) return sizes[at];
      return Infinity;
    };
    for (let at = levels; at < prices.length - levels; at++) {
      const tick = Math.floor(at / levels);
      const lasting = Math.max(sizeAt(tick - 1, prices[at]), sizeAt(tick + 1, prices[at]));
      fleeting[tick] = Math.max(fleeting[tick], sizes[at] - lasting);
    }
  }
  return fleeting;
}

export function ruleSignals({ books, events }: Tape, meanOrderShares: number): RuleSignals {
  const { offsetsNs } = books;
  const shortGaps = new Float32Array(offsetsNs.length).fill(Infinity);
  for (let tick = 1; tick < offsetsNs.length; tick++) shortGaps[tick] = (offsetsNs[tick] - offsetsNs[tick - 1]) / MS_NS;
  const orderUnits = meanOrderShares * 10 ** books.sizeDecimals;
  return {
    shortGaps,
    quickCancels: events ? orderLivesMs(events) : fleetingSizes(books).map((size) => size / orderUnits),
  };
}
