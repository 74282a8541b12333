import { BID } from '@lobscope/market/book/queue-block';
import { countsInStretches, countVariance, meanCount, type CountShares } from './stretches.js';
import { STANDING_OUT, type Lead } from './types.js';
import type { Visit } from './visits.js';

/** The square of one visit's two moves. Without it, a single visit by a rare broker would outrank a burst. */
const ADDED_VARIANCE = 4;
/** Stretches of few moves overlap so much that they hardly vary, and mere chance would then look like strength. */
const LEAST_QUIET_MOVES_PER_MOVE = 5;

/** One end of a visit. */
export interface Move {
  readonly visit: Visit;
  readonly isComing: boolean;
  readonly timeNs: number;
}

function measureLead(
  broker: number,
  moves: readonly Move[],
  usual: CountShares,
  originNs: bigint,
): Omit<Lead, 'standsOut'> {
  const visits = [...new Set(moves.map(({ visit }) => visit))];
  const sorted = (valueOf: (visit: Visit) => number): Float64Array => Float64Array.from(visits, valueOf).sort();
  const levels = sorted(({ level }) => level).filter((level) => level > 0);
  const staysNs = sorted(({ cameNs, wentNs }) => wentNs - cameNs);
  const came = moves.filter(({ isComing }) => isComing).length;
  const bids = visits.filter(({ side }) => side === BID).length;
  const usualMoves = meanCount(usual);
  return {
    broker,
    came,
    went: moves.length - came,
    bids,
    asks: visits.length - bids,
    usualMoves,
    bestLevel: levels.at(0) ?? null,
    deepestLevel: levels.at(-1) ?? null,
    firstCameNs: originNs + BigInt(sorted(({ cameNs }) => cameNs)[0]),
    lastWentNs: originNs + BigInt(sorted(({ wentNs }) => wentNs)[visits.length - 1]),
    medianStayMs: (staysNs[(visits.length - 1) >> 1] + staysNs[visits.length >> 1]) / 2e6,
    strength: (moves.length - usualMoves) / Math.sqrt(countVariance(usual) + ADDED_VARIANCE),
  };
}

/**
 * Every broker who made one of an alert's moves, by how far it exceeds what it usually makes of as many. `quiet` says who
 * made each move outside alerts. The day's stand in for the period's where those are too few.
 */
export function rankLeads(
  moves: readonly Move[],
  quiet: Record<'period' | 'day', Int32Array>,
  originNs: bigint,
): Lead[] {
  const isEnough = ({ length }: Int32Array): boolean => length >= LEAST_QUIET_MOVES_PER_MOVE * moves.length;
  const compared = isEnough(quiet.period) ? quiet.period : quiet.day;
  const usual = countsInStretches(compared, { start: 0, end: compared.length }, moves.length);
  return [...Map.groupBy(moves, ({ visit }) => visit.broker)]
    .map(([broker, own]) => measureLead(broker, own, usual.get(broker) ?? [1], originNs))
    .map((lead) => ({ ...lead, standsOut: isEnough(compared) && lead.strength >= STANDING_OUT }))
    .sort((a, b) => b.strength - a.strength || a.broker - b.broker);
}
