import type { TokenRows } from './embedded-convolution.js';

export interface Pairs {
  /** The distinct tokens of each slot of each group. Token 0 pads them all to one length. */
  readonly pairTokens: Int32Array;
  /** For each of the rows' tokens, its place in `pairTokens`. */
  readonly pairOf: Int32Array;
}

export function indexPairs({ shape, tokens, groupOf }: TokenRows, tokenCount: number): Pairs {
  const [, , groups, slots] = shape;
  const counts = new Int32Array(groups * slots);
  // Counted from 1, so that 0 marks a pair that has not been met.
  const ranks = new Uint16Array(counts.length * tokenCount);
  const pairOf = new Int32Array(tokens.length);
  for (let row = 0, at = 0; row < groupOf.length; row++) {
    for (let slot = groupOf[row] * slots, end = slot + slots; slot < end; slot++, at++) {
      pairOf[at] = ranks[slot * tokenCount + tokens[at]] ||= ++counts[slot];
    }
  }
  const longest = Math.max(...counts);
  const pairTokens = new Int32Array(counts.length * longest);
  for (let row = 0, at = 0; row < groupOf.length; row++) {
    for (let slot = groupOf[row] * slots, end = slot + slots; slot < end; slot++, at++) {
      pairOf[at] += slot * longest - 1;
      pairTokens[pairOf[at]] = tokens[at];
    }
  }
  return { pairTokens, pairOf };
}

/** With `taps` parts to a row: for each output tick and lane, the part that it reads at each tap and group. */
export function indexTaps({ shape, rowOf }: TokenRows, taps: number): Int32Array {
  const [ticks, lanes, groups] = shape;
  const outputs = (ticks - taps + 1) * lanes;
  const parts = new Int32Array(outputs * taps * groups);
  for (let output = 0, at = 0; output < outputs; output++) {
    for (let tap = 0; tap < taps; tap++) {
      const first = (output + tap * lanes) * groups;
      for (let group = 0; group < groups; group++) parts[at++] = rowOf[first + group] * taps + tap;
    }
  }
  return parts;
}

const longestSegments = new Map<number, Int32Array>();

/** Each number below `count`, `length` times over. Every step needs a prefix of the same array, so it is kept. */
export function segmentsOf(count: number, length: number): Int32Array {
  let segments = longestSegments.get(length);
  if (!segments || segments.length < count * length) {
    segments = new Int32Array(count * length);
    for (let segment = 0; segment < count; segment++) segments.fill(segment, segment * length, (segment + 1) * length);
    longestSegments.set(length, segments);
  }
  return segments.subarray(0, count * length);
}
