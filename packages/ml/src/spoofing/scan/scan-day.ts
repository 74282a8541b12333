import { tickTimeNs } from '@lobscope/market/book/block';
import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeEventBlock } from '@lobscope/market/book/event-block';
import { sliceTape, type Tape } from '@lobscope/market/manipulation/tape';
import type { BackendRequest } from '../../engine/backend-names.js';
import { useBackend } from '../../engine/backend.js';
import type { IndexRange } from '../../study/parts.js';
import type { RunHooks } from '../../study/run-hooks.js';
import type { StockData } from '../../study/stock-data.js';
import { readSegments, sumTicks } from '../data/split.js';
import { findAlerts } from '../evaluation/alerts.js';
import { loadDetector } from '../stored-detector.js';
import { scoreTapes } from './score-tapes.js';
import type { DayScan, DayScanTask, FoundAlert } from './types.js';

const CONTEXT_TICKS = 75;
const MOST_SHOWN_TICKS = 1000;

interface Flagged extends IndexRange {
  readonly tape: Tape;
  readonly scores: Float32Array;
  readonly peakTick: number;
}

function peakOf(scores: Float32Array, { start, end }: IndexRange): number {
  let peak = start;
  for (let tick = start; tick < end; tick++) if (scores[tick] > scores[peak]) peak = tick;
  return peak;
}

function toAlert({ tape, scores, start, end, peakTick }: Flagged): FoundAlert {
  const from = Math.max(0, start - CONTEXT_TICKS);
  const to = Math.min(scores.length, end + CONTEXT_TICKS);
  const shownTo = Math.min(to, from + MOST_SHOWN_TICKS);
  const { events } = sliceTape(tape, from, to);
  return {
    firstNs: tickTimeNs(tape.books, start),
    lastNs: tickTimeNs(tape.books, end - 1),
    events: end - start,
    score: scores[peakTick],
    evidence: {
      books: encodeBookBlock(sliceTape(tape, from, shownTo).books),
      events: events && encodeEventBlock(events),
      scores: Array.from(scores.subarray(from, shownTo)),
      flaggedStart: start - from,
      flaggedEnd: end - from,
    },
  };
}

export async function scanDay(
  stock: StockData,
  { model, calibration, maxAlerts }: DayScanTask,
  backend: BackendRequest,
  { signal }: RunHooks,
): Promise<DayScan> {
  await useBackend(backend);
  const trained = await loadDetector(model);
  const tapes = await readSegments(stock, trained.networks.shape, signal);
  const flagged = (await scoreTapes(trained, calibration.scaler, tapes, signal)).flatMap((scores, at) =>
    findAlerts(scores, (score) => score > calibration.threshold).map((range): Flagged => ({
      ...range,
      tape: tapes[at],
      scores,
      peakTick: peakOf(scores, range),
    })),
  );
  flagged.sort((a, b) => b.scores[b.peakTick] - a.scores[a.peakTick]);
  const alerts = flagged.slice(0, maxAlerts).map(toAlert);
  return { events: sumTicks(tapes), alerts, omittedAlerts: flagged.length - alerts.length };
}
