import { sum } from '@lobscope/market/arithmetic';
import type { QueueRows } from '../data/queue-join.js';
import type { TickRange } from '../data/series.js';
import { FIRST_BROKER_TOKEN } from '../data/vocabulary.js';

const ACTIVITY_GROUPS = 3;

/**
 * The tokens of the busiest brokers, the middling and the quietest. Each group fills about a third of the occupied
 * slots at the training samples.
 */
export function groupByActivity({ slots, values, rowOf }: QueueRows, trainingSpans: readonly TickRange[]): number[][] {
  const ticksOfRow = new Float64Array(values.length / slots);
  for (const { start, end } of trainingSpans) for (let at = 2 * start; at < 2 * end; at++) ticksOfRow[rowOf[at]]++;
  const filled = new Float64Array(2 ** 16);
  for (let at = 0; at < values.length; at++) filled[values[at]] += ticksOfRow[Math.floor(at / slots)];
  filled.fill(0, 0, FIRST_BROKER_TOKEN);

  const busiestFirst = [...filled.keys()].filter((token) => filled[token] > 0).sort((a, b) => filled[b] - filled[a]);
  const total = sum(filled);
  const groups = Array.from({ length: ACTIVITY_GROUPS }, (): number[] => []);
  let before = 0;
  for (const token of busiestFirst) {
    groups[Math.floor((ACTIVITY_GROUPS * before) / total)].push(token);
    before += filled[token];
  }
  return groups;
}
