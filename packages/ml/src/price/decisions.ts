import { countConfusion, scoreConfusion, type Confusion } from '../metrics/classification.js';
import { CLASS_COUNT, DOWN, FLAT, UP } from './data/labels.js';

const TENTHS = Array.from({ length: 61 }, (_, index) => (index - 30) / 10);
const FLAT_SHARE_STEPS = 20;

function likelierMove(logits: Float32Array, at: number): number {
  return logits[at + UP] > logits[at + DOWN] ? UP : DOWN;
}

function isFlat(logits: Float32Array, at: number, move: number, flatOffset: number): boolean {
  return logits[at + FLAT] + flatOffset >= logits[at + move];
}

/** The likeliest class of each sample, after `flatOffset` is added to the flat class's log-probability. */
export function decide(logits: Float32Array, flatOffset: number): Uint8Array {
  const classes = new Uint8Array(logits.length / CLASS_COUNT);
  for (let sample = 0, at = 0; sample < classes.length; sample++, at += CLASS_COUNT) {
    const move = likelierMove(logits, at);
    classes[sample] = isFlat(logits, at, move, flatOffset) ? FLAT : move;
  }
  return classes;
}

/** The softmax of each sample's logits, which leaves the flat offset out. */
export function toProbabilities(logits: Float32Array): Float32Array {
  const probabilities = new Float32Array(logits.length);
  for (let at = 0; at < logits.length; at += CLASS_COUNT) {
    const total = logSumExp(logits, at);
    for (let each = at; each < at + CLASS_COUNT; each++) probabilities[each] = Math.exp(logits[each] - total);
  }
  return probabilities;
}

function logSumExp(logits: Float32Array, at: number): number {
  const top = Math.max(logits[at + DOWN], logits[at + FLAT], logits[at + UP]);
  let total = 0;
  for (let each = 0; each < CLASS_COUNT; each++) total += Math.exp(logits[at + each] - top);
  return top + Math.log(total);
}

export interface Decision {
  readonly flatOffset: number;
  readonly confusion: Confusion;
  readonly f1: number;
}

export function scoreOffset(logits: Float32Array, actual: Uint8Array, flatOffset: number): Decision {
  const confusion = countConfusion(actual, decide(logits, flatOffset), CLASS_COUNT);
  return { flatOffset, confusion, f1: scoreConfusion(confusion).f1 };
}

/** The offsets that call 5%, 10% and so on of the samples flat. Tenths are too coarse for a model that is never sure. */
function offsetsByShare(logits: Float32Array): number[] {
  const margins = new Float32Array(logits.length / CLASS_COUNT).map((_, sample) => {
    const at = sample * CLASS_COUNT;
    return Math.max(logits[at + DOWN], logits[at + UP]) - logits[at + FLAT];
  });
  margins.sort();
  return Array.from(
    { length: FLAT_SHARE_STEPS - 1 },
    (_, step) => margins[Math.floor(((step + 1) * margins.length) / FLAT_SHARE_STEPS)],
  );
}

/** What `scoreOffset` gives for each of some rising offsets, in one pass: a sample that is called flat stays so. */
function scoreOffsets(logits: Float32Array, actual: Uint8Array, offsets: readonly number[]): Decision[] {
  const turningFlat = new Int32Array((offsets.length + 1) * CLASS_COUNT ** 2);
  const confusion = Array.from({ length: CLASS_COUNT }, () => Array<number>(CLASS_COUNT).fill(0));
  for (let sample = 0, at = 0; sample < actual.length; sample++, at += CLASS_COUNT) {
    const move = likelierMove(logits, at);
    let first = 0;
    for (let last = offsets.length; first < last;) {
      const middle = (first + last) >> 1;
      if (isFlat(logits, at, move, offsets[middle])) last = middle;
      else first = middle + 1;
    }
    turningFlat[(first * CLASS_COUNT + actual[sample]) * CLASS_COUNT + move]++;
    confusion[actual[sample]][move]++;
  }
  return offsets.map((flatOffset, index) => {
    for (const [kind, row] of confusion.entries()) {
      for (const move of [DOWN, UP]) {
        const count = turningFlat[(index * CLASS_COUNT + kind) * CLASS_COUNT + move];
        row[move] -= count;
        row[FLAT] += count;
      }
    }
    return { flatOffset, confusion: confusion.map((row) => [...row]), f1: scoreConfusion(confusion).f1 };
  });
}

export function bestOffset(logits: Float32Array, actual: Uint8Array): Decision {
  const offsets = [...TENTHS, ...offsetsByShare(logits).filter(Number.isFinite)].sort((a, b) => a - b);
  // Nearest to zero first, so that a tie keeps the smaller offset.
  return scoreOffsets(logits, actual, offsets)
    .sort((a, b) => Math.abs(a.flatOffset) - Math.abs(b.flatOffset))
    .reduce((best, next) => (next.f1 > best.f1 ? next : best));
}

export function meanCrossEntropy(logits: Float32Array, actual: Uint8Array): number {
  let sum = 0;
  for (let sample = 0, at = 0; sample < actual.length; sample++, at += CLASS_COUNT) {
    sum += logSumExp(logits, at) - logits[at + actual[sample]];
  }
  return sum / actual.length;
}
