import { countConfusion, scoreConfusion, type Confusion } from '../metrics/classification.js';
import { CLASS_COUNT, DOWN, FLAT, UP } from './data/labels.js';

const TENTHS = Array.from({ length: 61 }, (_, index) => (index - 30) / 10);
const FLAT_SHARE_STEPS = 20;

/** The likeliest class of each sample, after `flatOffset` is added to the flat class's log-probability. */
export function decide(logits: Float32Array, flatOffset: number): Uint8Array {
  const classes = new Uint8Array(logits.length / CLASS_COUNT);
  for (let sample = 0, at = 0; sample < classes.length; sample++, at += CLASS_COUNT) {
    const move = logits[at + UP] > logits[at + DOWN] ? UP : DOWN;
    classes[sample] = logits[at + FLAT] + flatOffset >= logits[at + move] ? FLAT : move;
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

export function bestOffset(logits: Float32Array, actual: Uint8Array): Decision {
  // Nearest to zero first, so that a tie keeps the smaller offset.
  const offsets = [...TENTHS, ...offsetsByShare(logits)].sort((a, b) => Math.abs(a) - Math.abs(b));
  const decisions = offsets.map((offset) => scoreOffset(logits, actual, offset));
  return decisions.reduce((best, next) => (next.f1 > best.f1 ? next : best));
}

export function meanCrossEntropy(logits: Float32Array, actual: Uint8Array): number {
  let sum = 0;
  for (let sample = 0, at = 0; sample < actual.length; sample++, at += CLASS_COUNT) {
    sum += logSumExp(logits, at) - logits[at + actual[sample]];
  }
  return sum / actual.length;
}
