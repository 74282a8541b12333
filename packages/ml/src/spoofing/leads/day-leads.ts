import { decodeQueueBlock, readQueueBlockHeader, type QueueBlock } from '@lobscope/market/book/queue-block';
import { bisect } from '@lobscope/market/bisect';
import type { IndexRange } from '../../study/parts.js';
import { rankLeads, type Move } from './rank-leads.js';
import { countsInStretches } from './stretches.js';
import { addTallies, tallyAlert } from './tallies.js';
import { MOST_LEADS_PER_ALERT, type AlertLeads, type DayLeads, type LeadTask, type Tallies } from './types.js';
import { findVisits } from './visits.js';

/** An alert is compared with its own period of the day, since brokers keep different hours and alerts cluster. */
const MOVES_PER_PERIOD = 2000;
/** Hong Kong's queues are sent apart from its books, and up to about this much later. */
const FEED_LAG_SECONDS = 1;
const COARSE_STAMPS_SECONDS = [60, 1];

function* decodeInTurn(blocks: readonly Uint8Array[]): Generator<QueueBlock> {
  for (const block of blocks) yield decodeQueueBlock(block);
}

function periodOf(move: number, moves: number): IndexRange {
  const periods = Math.max(1, Math.round(moves / MOVES_PER_PERIOD));
  const period = Math.floor((move * periods) / moves);
  return { start: Math.ceil((period * moves) / periods), end: Math.ceil(((period + 1) * moves) / periods) };
}

/** The leads of each alert on one stock's day, and what they add to the evidence that a broker recurs. */
export function findDayLeads({ queues, alerts }: LeadTask): DayLeads {
  const firstNs = BigInt(readQueueBlockHeader(queues[0]).startNs);
  const originNs = firstNs - (firstNs % 60_000_000_000n);
  const { visits, stampsNs } = findVisits(decodeInTurn(queues), originNs);
  // Recorders round stamps up as well as down.
  const stampSeconds = COARSE_STAMPS_SECONDS.find((unit) => stampsNs.every((ns) => ns % (1e9 * unit) === 0)) ?? 0;
  const slackSeconds = stampSeconds + FEED_LAG_SECONDS;

  const moves = visits
    .flatMap((visit): Move[] => [
      { visit, isComing: true, timeNs: visit.cameNs },
      { visit, isComing: false, timeNs: visit.wentNs },
    ])
    .sort((a, b) => a.timeNs - b.timeNs);
  const during = (alert: LeadTask['alerts'][number], timesNs: readonly number[]): IndexRange => {
    const [fromNs, toNs] = [Number(alert.firstNs - originNs), Number(alert.lastNs - originNs)];
    return {
      start: bisect(timesNs.length, (at) => timesNs[at] >= fromNs - 1e9 * slackSeconds),
      end: bisect(timesNs.length, (at) => timesNs[at] > toNs + 1e9 * slackSeconds),
    };
  };
  const movesNs = moves.map(({ timeNs }) => timeNs);
  const spans = alerts.map((alert) => during(alert, movesNs));
  const brokers = Int32Array.from(moves, ({ visit }) => visit.broker);
  const isFlagged = new Uint8Array(moves.length);
  for (const { start, end } of spans) isFlagged.fill(1, start, end);
  const quietIn = ({ start, end }: IndexRange): Int32Array =>
    brokers.subarray(start, end).filter((_, move) => !isFlagged[start + move]);
  const quietAllDay = quietIn({ start: 0, end: moves.length });

  const tallies: Tallies = new Map();
  let talliedUntil = 0;
  const found = new Array<AlertLeads>(alerts.length);
  for (const at of [...spans.keys()].sort((a, b) => spans[a].start - spans[b].start)) {
    const [{ id }, { start, end }, stamped] = [alerts[at], spans[at], during(alerts[at], stampsNs)];
    found[at] = { id, queues: stamped.end - stamped.start, moves: end - start, leads: [] };
    if (start === end) continue;
    const period = periodOf(start, moves.length);
    const leads = rankLeads(moves.slice(start, end), { period: quietIn(period), day: quietAllDay }, originNs);
    found[at] = { ...found[at], leads: leads.slice(0, MOST_LEADS_PER_ALERT) };
    // Alerts that share moves are one piece of evidence, not two.
    if (start < talliedUntil) continue;
    talliedUntil = end;
    addTallies(tallies, tallyAlert(id, leads, countsInStretches(brokers, period, end - start)));
  }
  return { slackSeconds, alerts: found, tallies };
}
