import { sum } from '@lobscope/market/arithmetic';
import { CLASS_COUNT } from '../data/labels.js';
import type { QueueRows } from '../data/queue-join.js';
import { EMPTY_TOKEN } from '../data/vocabulary.js';
import { toProbabilities } from '../decisions.js';
import type { Block } from './blocks.js';

/** How many slots each token fills at the block's samples. The empty token counts for none. */
export function countAppearances({ slots, values, rowOf }: QueueRows, block: Block, tokens: number): Float64Array {
  const counts = new Float64Array(tokens);
  for (const { firstTick, length } of block.stretches) {
    for (let at = 2 * firstTick; at < 2 * (firstTick + length); at++) {
      for (let slot = 0; slot < slots; slot++) counts[values[rowOf[at] * slots + slot]]++;
    }
  }
  counts[EMPTY_TOKEN] = 0;
  return counts;
}

/** The log loss of each block, summed over its samples. */
export function lossBits(logits: Float32Array, actual: Uint8Array, blocks: readonly Block[]): number[] {
  return blocks.map(({ firstSample, samples }) => {
    let nats = 0;
    for (let sample = firstSample; sample < firstSample + samples; sample++) {
      const [at, own] = [sample * CLASS_COUNT, logits[sample * CLASS_COUNT + actual[sample]]];
      let sum = 0;
      for (let each = 0; each < CLASS_COUNT; each++) sum += Math.exp(logits[at + each] - own);
      nats += Math.log(sum);
    }
    return nats / Math.LN2;
  });
}

/** How fast the loss in bits falls as each logit rises. */
export function residualsOf(logits: Float32Array, actual: Uint8Array): Float32Array {
  return toProbabilities(logits).map(
    (probability, at) => (Number(actual[Math.floor(at / CLASS_COUNT)] === at % CLASS_COUNT) - probability) / Math.LN2,
  );
}

/** In place. A shift of the logits that is the same at all times then gains nothing. */
export function centreResiduals(residuals: Float32Array, { firstSample, samples }: Block): void {
  const own = residuals.subarray(firstSample * CLASS_COUNT, (firstSample + samples) * CLASS_COUNT);
  const means = new Float64Array(CLASS_COUNT);
  own.forEach((value, at) => (means[at % CLASS_COUNT] += value / samples));
  own.forEach((value, at) => (own[at] = value - means[at % CLASS_COUNT]));
}

/**
 * Each token's gradient along its own identity. With `appearances`, it is less what the same identity would get from
 * that many slots drawn at random from everyone's.
 */
export function alongIdentities(
  gradient: Float64Array,
  { identities, tokens, width }: { identities: Float32Array; tokens: number; width: number },
  appearances?: Float64Array,
): Float64Array {
  const perSlot = new Float64Array(width);
  const filled = appearances && sum(appearances);
  if (filled)
    for (let at = (EMPTY_TOKEN + 1) * width; at < gradient.length; at++) perSlot[at % width] += gradient[at] / filled;
  return Float64Array.from({ length: tokens }, (_, token) => {
    let sum = 0;
    for (let column = 0, at = token * width; column < width; column++, at++) {
      sum += identities[at] * (gradient[at] - (appearances?.[token] ?? 0) * perSlot[column]);
    }
    return sum;
  });
}
