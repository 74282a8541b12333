import type { TokenRows } from '../../engine/ops/embedded-convolution.js';
import { CHANGE_KINDS, QueueComparer } from './queue-changes.js';

/** After JOINED and LEFT. */
const STANDING = CHANGE_KINDS;
const ROW_KINDS = CHANGE_KINDS + 1;

/**
 * From queues with one earlier tick in front: at each later tick, who joined each side, who left it, and who stands in
 * it. The groups are in that order, with the sides in theirs within each.
 */
export function withChanges(queues: TokenRows): TokenRows {
  const [ticks, lanes, sides, slots] = queues.shape;
  const [queueRows, perTick] = [queues.groupOf.length, lanes * sides];
  // The queues' own rows, then an empty one for each group of changes, then at most a change of each kind for each queue.
  let rows = queueRows + CHANGE_KINDS * sides;
  const groupOf = new Uint8Array(rows + CHANGE_KINDS * queueRows);
  const tokens = new Uint16Array(groupOf.length * slots);
  tokens.set(queues.tokens);
  for (let row = 0; row < rows; row++) {
    groupOf[row] = row < queueRows ? STANDING * sides + queues.groupOf[row] : row - queueRows;
  }

  const comparer = new QueueComparer(queues.tokens, slots);
  const rowOf = new Int32Array((ticks - 1) * perTick * ROW_KINDS);
  for (let at = 0; at < (ticks - 1) * perTick; at++) {
    const before = queues.rowOf[at];
    const after = queues.rowOf[at + perTick];
    const side = at % sides;
    const firstGroupAt = (at - side) * ROW_KINDS;
    rowOf[firstGroupAt + STANDING * sides + side] = after;
    if (before !== after) comparer.compare(before, after);
    for (let kind = 0, group = side; kind < CHANGE_KINDS; kind++, group += sides) {
      const isChanged = before !== after && comparer.isFound[kind];
      rowOf[firstGroupAt + group] = isChanged ? rows : queueRows + group;
      if (!isChanged) continue;
      tokens.set(comparer.changes[kind], rows * slots);
      groupOf[rows++] = group;
    }
  }
  return {
    shape: [ticks - 1, lanes, ROW_KINDS * sides, slots],
    tokens: tokens.subarray(0, rows * slots),
    groupOf: groupOf.subarray(0, rows),
    rowOf,
  };
}
