import type { BookBlock } from '@lobscope/market/book/block';
import { EVENT_KINDS, type EventBlock } from '@lobscope/market/book/event-block';
import type { Feed, Tape } from '@lobscope/market/manipulation/tape';
import { tickScores, windowSums } from '../data/windows.js';
import type { Rule } from '../types.js';

const MS_NS = 1e6;
const BAND_EDGES_MS = [0, 1, 5, 16, 50, 100, 300, 750, 2000, 5000];
/** A band that does not start at 0 spans at most this many steps between edges. */
const WIDEST_BAND = 4;
/** At 0, the neighbouring snapshots. */
const SNAPSHOT_LAGS_MS = [0, 125, 250, 500, 1000, 2000];

/** What each rule looks at: one or more columns, with a value for each tick. */
export type RuleSignals = Record<Rule, Float32Array[]>;

/** One way to turn a rule's signals into a score for each tick. */
export type RuleForm = (signals: Float32Array[]) => Float32Array;

/**
 * Counts the ticks of each window whose duration lies in a band, and scores ticks from windows as a model does.
 * The pointed form gives that score only to the ticks in the band.
 */
function bandForm(fromMs: number, toMs: number, isPointed: boolean): RuleForm {
  return ([durationsMs]) => {
    const inBand = new Float32Array(durationsMs.length);
    for (let tick = 0; tick < inBand.length; tick++) {
      if (fromMs <= durationsMs[tick] && durationsMs[tick] <= toMs) inBand[tick] = 1;
    }
    const scores = tickScores(windowSums(inBand));
    if (isPointed) for (let tick = 0; tick < scores.length; tick++) scores[tick] *= inBand[tick];
    return scores;
  };
}

/** Real feeds are full of very short gaps and lives, so a fair rule may ignore those. Validation data picks the form. */
export function ruleForms(rule: Rule, feed: Feed): RuleForm[] {
  if (rule === 'quickCancels' && feed === 'snapshots')
    return SNAPSHOT_LAGS_MS.map((_, lag) => (signals) => signals[lag]);
  return BAND_EDGES_MS.flatMap((fromMs, from) =>
    BAND_EDGES_MS.slice(from + 1, from === 0 ? undefined : from + 1 + WIDEST_BAND).flatMap((toMs) => [
      bandForm(fromMs, toMs, false),
      bandForm(fromMs, toMs, true),
    ]),
  );
}

/** Both the addition and the deletion of an order get its lifetime. Other ticks get Infinity. */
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

/** Snapshots show no orders. In their place stands a side's size that is there now, but neither a lag ago nor a lag on. */
function fleetingOrders(books: BookBlock, lagMs: number, orderUnits: number): Float32Array {
  const { levels, offsetsNs } = books;
  const fleeting = new Float32Array(offsetsNs.length);
  const onSide = (prices: Float64Array, sizes: Float64Array, tick: number, before: number, after: number): number => {
    let units = 0;
    for (let at = tick * levels; at < (tick + 1) * levels; at++) {
      // A price that either book does not show may lie beyond its depth, so it says nothing.
      let [earlier, later] = [Infinity, Infinity];
      for (let level = 0; level < levels; level++) {
        if (prices[before * levels + level] === prices[at]) earlier = sizes[before * levels + level];
        if (prices[after * levels + level] === prices[at]) later = sizes[after * levels + level];
      }
      units += Math.max(0, sizes[at] - Math.max(earlier, later));
    }
    return units;
  };
  for (let [tick, before, after] = [1, 0, 2]; tick < offsetsNs.length - 1; tick++) {
    while (before + 1 < tick && offsetsNs[before + 1] <= offsetsNs[tick] - lagMs * MS_NS) before++;
    while (after + 1 < offsetsNs.length && (after <= tick || offsetsNs[after] < offsetsNs[tick] + lagMs * MS_NS))
      after++;
    const onBid = onSide(books.bidPrices, books.bidSizes, tick, before, after);
    fleeting[tick] = Math.max(onBid, onSide(books.askPrices, books.askSizes, tick, before, after)) / orderUnits;
  }
  return fleeting;
}

export function ruleSignals({ books, events }: Tape, meanOrderShares: number): RuleSignals {
  const { offsetsNs } = books;
  const gapsMs = new Float32Array(offsetsNs.length).fill(Infinity);
  for (let tick = 1; tick < offsetsNs.length; tick++) gapsMs[tick] = (offsetsNs[tick] - offsetsNs[tick - 1]) / MS_NS;
  const orderUnits = meanOrderShares * 10 ** books.sizeDecimals;
  return {
    shortGaps: [gapsMs],
    quickCancels: events
      ? [orderLivesMs(events)]
      : SNAPSHOT_LAGS_MS.map((lagMs) => fleetingOrders(books, lagMs, orderUnits)),
  };
}
