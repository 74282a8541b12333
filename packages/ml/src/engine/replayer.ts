import type { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { isNative, nativeBackend, rawOp } from './native.js';
import { record, type Draw, type Outputs } from './recording.js';

/** Recording costs more than a few replays save, so it waits until a computation has shown that it repeats. */
const RUNS_BEFORE_RECORDING = 2;

/** Each holds a few megabytes, and some trainings have thousands of labels. */
const MOST_FUNCTIONS = 32;

/** On the calling thread, in one order. */
const EXECUTOR = { executor_type: 'SINGLE_THREADED_EXECUTOR' };

/** A binding that was downloaded, and not compiled from the patched source, has no functions. */
function canReplay(): boolean {
  return isNative() && !nativeBackend().isUsingGpuDevice && 'addFunction' in nativeBackend().binding;
}

let functionCount = 0;

/**
 * Repeats computations. On the CPU, one that recurs with the same label and shapes is recorded as a TensorFlow function,
 * which later runs call. This spares the overhead of hundreds of ops, and lets them overwrite what is no longer needed.
 */
export class Replayer implements Disposable {
  private readonly functions = new Map<string, { name: string; keys: string[]; draws: Draw[] }>();
  private readonly unrecordedRuns = new Map<string, number>();

  /**
   * `compute` may be skipped. So all in it that varies must be in the label or the inputs, or come from `random` through
   * `drawAfresh`, and all that it does must be in its result.
   */
  run<T extends Outputs>(label: string, inputs: tf.Tensor[], compute: () => T, random?: Random): T {
    if (!canReplay()) return tf.tidy(compute);
    const signature = [label, ...inputs.map(({ shape }) => shape.join())].join(' ');
    const known = this.functions.get(signature);
    if (known) {
      const { keys, draws } = known;
      const outputs = tf.tidy(() =>
        rawOp(known.name, [...inputs, ...draws.map((draw) => draw(random!))], EXECUTOR, keys.length),
      );
      return Object.fromEntries(keys.map((key, at) => [key, outputs[at]])) as T;
    }
    const runs = this.unrecordedRuns.get(signature) ?? 0;
    this.unrecordedRuns.set(signature, runs + 1);
    if (runs < RUNS_BEFORE_RECORDING || this.functions.size >= MOST_FUNCTIONS) return tf.tidy(compute);
    const { outputs, graph, draws } = record(inputs, compute);
    const name = `replay${functionCount++}`;
    nativeBackend().binding.addFunction(name, graph);
    this.functions.set(signature, { name, keys: Object.keys(outputs), draws });
    return outputs;
  }

  [Symbol.dispose](): void {
    for (const { name } of this.functions.values()) nativeBackend().binding.removeFunction(name);
    this.functions.clear();
  }
}
