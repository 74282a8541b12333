import { BID } from '@lobscope/market/book/queue-block';
import { countVariance, meanCount, type CountShares } from './stretches.js';
import type { Lead } from './types.js';
import type { Visit } from './visits.js';

/** The square of one visit's two moves. Without it, a single visit by a rare broker would outrank a burst. */
const ADDED_VARIANCE = 4;

/** One end of a visit. */
export interface Move {
  readonly visit: Visit;
  readonly isComing: boolean;
  readonly timeNs: number;
}

function describe(broker: number, moves: readonly Move[], usual: CountShares, originNs: bigint): Lead {
  const visits = [...new Set(moves.map(({ visit }) => visit))];
  const sorted = (valueOf: (visit: Visit) => number): Float64Array => Float64Array.from(visits, valueOf).sort();
  const levels = sorted(({ level }) => level).filter((level) => level > 0);
  const staysNs = sorted(({ cameNs, wentNs }) => wentNs - cameNs);
  const came = moves.filter(({ isComing }) => isComing).length;
  const bids = visits.filter(({ side }) => side === BID).length;
  const usualMoves = meanCount(usual);
  return {
    ...{ broker, came, went: moves.length - came, bids, asks: visits.length - bids, usualMoves },
    bestLevel: levels.at(0) ?? null,
    deepestLevel: levels.at(-1) ?? null,
    firstCameNs: originNs + BigInt(sorted(({ cameNs }) => cameNs)[0]),
    lastWentNs: originNs + BigInt(sorted(({ wentNs }) => wentNs)[visits.length - 1]),
    medianStayMs: (staysNs[(visits.length - 1) >> 1] + staysNs[visits.length >> 1]) / 2e6,
    strength: (moves.length - usualMoves) / Math.sqrt(countVariance(usual) + ADDED_VARIANCE),
  };
}

/** Every broker who made one of an alert's moves, by how far it exceeds what it usually makes of as many. */
export function rankLeads(moves: readonly Move[], usual: ReadonlyMap<number, CountShares>, originNs: bigint): Lead[] {
  return [...Map.groupBy(moves, ({ visit }) => visit.broker)]
    .map(([broker, own]) => describe(broker, own, usual.get(broker) ?? [1], originNs))
    .sort((a, b) => b.strength - a.strength || a.broker - b.broker);
}
