import { meanCount, type CountShares } from './stretches.js';
import type { Lead, Tallies, Tally } from './types.js';

/** Under a tilt t, each of a broker's moves makes a stretch exp(t) times as likely to be flagged. */
const TILTS = [1, 1 / 4, 1 / 16];
/** Of the alerts that lean to it so. Most alerts are false, and those without the broker must not clear it. */
const LEANING_SHARES = [1 / 2, 1 / 4, 1 / 16, 1 / 64];
const KEPT_ALERTS = 5;

/** The log of the mean of exp(logs), under weights that sum to 1. */
export function logMeanExp(logs: readonly number[], weights?: readonly number[]): number {
  const weightOf = (at: number): number => weights?.[at] ?? 1 / logs.length;
  const most = logs.reduce((top, log, at) => (weightOf(at) > 0 ? Math.max(top, log) : top), -Infinity);
  const mean = logs.reduce((sum, log, at) => (weightOf(at) > 0 ? sum + weightOf(at) * Math.exp(log - most) : sum), 0);
  return most + Math.log(mean);
}

/**
 * `atRandom` gives each broker's moves in all the stretches that the alert could have been, flagged ones included. So if
 * the alert fell at random each ratio has a mean of 1, however busy or bursty the broker is.
 */
export function tallyAlert(id: string, leads: readonly Lead[], atRandom: ReadonlyMap<number, CountShares>): Tallies {
  const leadsByBroker = new Map(leads.map((lead) => [lead.broker, lead]));
  return new Map(
    [...atRandom].map(([broker, shares]): [number, Tally] => {
      const lead = leadsByBroker.get(broker);
      const moves = lead ? lead.came + lead.went : 0;
      const logRatio = (tilt: number): number =>
        -logMeanExp(
          shares.map((_, count) => tilt * (count - moves)),
          shares,
        );
      const tally = {
        alerts: Number(moves > 0),
        listedFirst: Number(lead === leads[0]),
        moves,
        expectedMoves: meanCount(shares),
        logRatios: TILTS.map(logRatio).flatMap((log) =>
          LEANING_SHARES.map((share) => Math.log1p(share * Math.expm1(log))),
        ),
        strongest: lead ? [{ id, strength: lead.strength }] : [],
      };
      return [broker, tally];
    }),
  );
}

export function addTally(sum: Tally | undefined, more: Tally): Tally {
  if (!sum) return more;
  return {
    alerts: sum.alerts + more.alerts,
    listedFirst: sum.listedFirst + more.listedFirst,
    moves: sum.moves + more.moves,
    expectedMoves: sum.expectedMoves + more.expectedMoves,
    logRatios: sum.logRatios.map((log, at) => log + more.logRatios[at]),
    strongest: [...sum.strongest, ...more.strongest].sort((a, b) => b.strength - a.strength).slice(0, KEPT_ALERTS),
  };
}

export function addTallies(sums: Tallies, more: Tallies): void {
  for (const [broker, tally] of more) sums.set(broker, addTally(sums.get(broker), tally));
}
