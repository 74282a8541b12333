import type { IndexRange } from '../../study/parts.js';

/** However many alerts a budget allows, a threshold flags no more of the normal ticks than this. Beyond it they merge. */
const MOST_FLAGGED_SHARE = 0.1;
const MOST_ALERTS = 20_000;

/** Adjacent flagged ticks make one alert. */
export function findAlerts(scores: Float32Array, isFlagged: (score: number) => boolean): IndexRange[] {
  const alerts: IndexRange[] = [];
  for (let start = 0; start < scores.length; start++) {
    let end = start;
    while (end < scores.length && isFlagged(scores[end])) end++;
    if (end > start) alerts.push({ start, end });
    start = end;
  }
  return alerts;
}

/** Entry k is the lowest threshold at and above which the ticks that exceed it make no more than k alerts. */
export function thresholdsByAlerts(sequences: readonly Float32Array[]): Float32Array {
  // As a threshold falls, a tick starts an alert when it is flagged, and gives it up when the tick before it is.
  const starts: number[] = [];
  const ends: number[] = [];
  const all = joinScores(sequences).sort();
  const lowest = all[Math.floor((1 - MOST_FLAGGED_SHARE) * all.length)];
  for (const scores of sequences) {
    scores.forEach((score, tick) => {
      const before = tick > 0 ? scores[tick - 1] : -Infinity;
      if (score <= before || score <= lowest) return;
      starts.push(score);
      ends.push(before);
    });
  }
  for (const values of [starts, ends]) values.sort((a, b) => b - a || 0);
  const thresholds: number[] = [];
  for (let [started, ended] = [0, 0]; started < starts.length && thresholds.length < MOST_ALERTS; started++) {
    while (ends[ended] >= starts[started]) ended++;
    // Just under this score, the alerts outnumber those of every higher threshold.
    if (started + 1 - ended > thresholds.length) thresholds.push(starts[started]);
  }
  return Float32Array.from(thresholds.length < MOST_ALERTS ? [...thresholds, lowest] : thresholds);
}

export function joinScores(pieces: readonly ArrayLike<number>[]): Float32Array {
  const joined = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}
