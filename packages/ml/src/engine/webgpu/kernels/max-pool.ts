import type * as tf from '@tensorflow/tfjs-core';
import { withGradient } from '../../ops/fused.js';
import type { maxPool } from '../../ops/max-pool.js';
import { allocate, launchEach } from '../launch.js';

/** The place of the earliest of the largest inputs under an output. */
const declarations = `
  fn winner(output: u32) -> u32 {
    var best = output;
    for (var tap = 1u; tap < given.taps; tap++) {
      let next = output + tap * given.tickSize;
      if (inputs[next] > inputs[best]) { best = next; }
    }
    return best;
  }`;

export const maxPoolOnGpu: typeof maxPool.portable = (inputs, taps) =>
  withGradient([inputs], () => {
    const [ticks, lanes, channels] = inputs.shape;
    const outputs = allocate<tf.Tensor3D>([ticks - taps + 1, lanes, channels]);
    const shared = { declarations, sizes: { taps, tickSize: lanes * channels, outputCount: outputs.size } };
    launchEach(
      { ...shared, reads: { inputs }, writes: { outputs } },
      outputs.size,
      'outputs[at] = inputs[winner(at)];',
    );
    return {
      value: outputs,
      saved: [inputs],
      backward(upstream, [inputs]) {
        const ofInputs = allocate(inputs.shape);
        launchEach(
          { ...shared, reads: { inputs, upstream }, writes: { ofInputs } },
          inputs.size,
          `var sum = 0.0;
          for (var tap = 0u; tap < given.taps && tap * given.tickSize <= at; tap++) {
            let output = at - tap * given.tickSize;
            if (output < given.outputCount && winner(output) == at) { sum += upstream[output]; }
          }
          ofInputs[at] = sum;`,
        );
        return [ofInputs];
      },
    };
  });
