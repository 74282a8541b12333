import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { createHash } from 'node:crypto';

/** A repeatable stream of random numbers. Streams with different keys, such as (seed, 'epoch', 3), are independent. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(...key: (string | number)[]) {
    const state = createHash('sha256').update(JSON.stringify(key)).digest();
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => state.readInt32LE(at)));
  }

  /** From 0 up to, but not including, 1. */
  uniform(): number {
    return uniformFloat64(this.generator);
  }

  /** From 0 up to, but not including, `count`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
