import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { withChanges } from './change-rows.js';
import { QueueComparer } from './queue-changes.js';

/** A letter for each broker, and a dot for an empty slot. */
const tokensOf = (text) => Uint16Array.from(text, (letter: string) => (letter === '.' ? 0 : letter.charCodeAt(0)));
const textOf = (tokens) => Array.from(tokens, (token: number) => (token ? String.fromCharCode(token) : '.')).join('');

function compare(before, after) {
  const comparer = new QueueComparer(tokensOf(before + after), before.length);
  comparer.compare(0, 1);
  return comparer.changes.map(textOf);
}

test.each([
  ['abcdef', 'abcdef', '......', '......'],
  ['abcdef', 'xabcde', 'x.....', '......'],
  ['abcdef', 'abxycd', '..xy..', '......'],
  ['abcdef', 'defghi', '......', 'abc...'],
  ['abcdef', 'axcdef', '.x....', '.b....'],
  ['abcdef', 'bcxdef', '..x...', 'a.....'],
  ['abcdxf', 'xcdxfg', 'x.....', 'ab....'],
  ['ab....', 'abx...', '..x...', '......'],
  ['abc...', '......', '......', 'abc...'],
  ['......', 'abc...', '......', '......'],
  ['a', 'b', 'b', 'a'],
])('from %s to %s, %s joined and %s left', (before, after, joined, left) => {
  expect(compare(before, after)).toEqual([joined, left]);
});

test('one order that joins or leaves the front half is named, even among three brokers', () => {
  const random = new Random(1);
  let named = 0;
  for (let trial = 0; trial < 200; trial++) {
    const queue = Array.from({ length: 21 }, () => 'abc'[random.below(3)]);
    const slot = random.below(10);
    const [long, short] = [queue, queue.toSpliced(slot, 1)].map((some) => some.slice(0, 20).join(''));
    const found = [...compare(short, long), ...compare(long, short)].map((text) => text.replaceAll('.', ''));
    if (found.join() === [queue[slot], '', '', queue[slot]].join()) named++;
  }
  expect(named).toBe(200);
});

test('a batch has who joined, who left and who stands, for each side of each lane', () => {
  // Two lanes of three ticks. The first lane's bids change, and then the second lane's asks.
  const queues = {
    shape: [3, 2, 2, 3] as any,
    tokens: tokensOf(['abc', 'xab', 'def', 'ghi', 'jkl', 'klm'].join('')),
    groupOf: Uint8Array.of(0, 0, 1, 0, 1, 1),
    rowOf: Int32Array.of(...[0, 2, 3, 4], ...[1, 2, 3, 4], ...[1, 2, 3, 5]),
  };
  const { shape, tokens, groupOf, rowOf } = withChanges(queues);
  expect(shape).toEqual([2, 2, 6, 3]);
  expect(Array.from(rowOf, (row) => textOf(tokens.subarray(3 * row, 3 * row + 3))).join(' ')).toBe(
    ['x.. ... ... ... xab def', '... ... ... ... ghi jkl', '... ... ... ... xab def', '... ... ... j.. ghi klm'].join(
      ' ',
    ),
  );
  expect([...rowOf].every((row, at) => groupOf[row] === at % 6)).toBe(true);
});
