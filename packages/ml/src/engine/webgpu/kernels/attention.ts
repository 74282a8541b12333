import type * as tf from '@tensorflow/tfjs-core';
import { attend } from '../../ops/attention.js';
import { withGradient } from '../../ops/fused.js';
import { allocate, launch, MAX_WORKGROUP_FLOATS } from '../launch.js';

const THREADS = 64;

const forEach = (count: string, row: string, column: string, columns: string): string =>
  `for (var at = thread; at < ${count}; at += ${THREADS}) { let ${row} = at / ${columns}; let ${column} = at % ${columns};`;
const EACH_CHANNEL = forEach('EVENTS * HEAD', 'event', 'channel', 'HEAD');
const EACH_PAIR = forEach('PAIRS', 'event', 'other', 'EVENTS');
const EACH_EVENT = `for (var event = thread; event < EVENTS; event += ${THREADS}) {`;
const EACH_OTHER = 'for (var other = 0u; other < EVENTS; other++)';

/** A workgroup takes one head of one sequence. A barrier parts each phase from the next, which reads what it wrote. */
export const attendOnGpu: typeof attend.portable = (projected, options) => {
  const { events, heads, isCausal = false, mask } = options;
  const [rows, width] = [projected.shape[0], projected.shape[1] / 3];
  const [headWidth, workgroups] = [width / heads, (rows / events) * heads];
  // Four arrays, each of which is rounded up to four floats.
  if (2 * events * (headWidth + 1 + events) + 16 > MAX_WORKGROUP_FLOATS) return attend.portable(projected, options);
  // The spare column spreads a run down the events over the banks of workgroup memory.
  const declarations = `
    const EVENTS = ${events}u;
    const PAIRS = EVENTS * EVENTS;
    const HEADS = ${heads}u;
    const HEAD = ${headWidth}u;
    const WIDTH = HEADS * HEAD;
    const SCALE = ${headWidth ** -0.5}f;
    var<workgroup> left: array<array<f32, HEAD + 1>, EVENTS>;
    var<workgroup> right: array<array<f32, HEAD + 1>, EVENTS>;
    var<workgroup> scores: array<array<f32, EVENTS>, EVENTS>;
    var<workgroup> weights: array<array<f32, EVENTS>, EVENTS>;
    fn place(group: u32, event: u32, channel: u32, rowWidth: u32) -> u32 {
      return (group / HEADS * EVENTS + event) * rowWidth + group % HEADS * HEAD + channel;
    }
    fn leftTimesRight(event: u32, other: u32) -> f32 {
      var sum = 0.0;
      for (var channel = 0u; channel < HEAD; channel++) { sum += left[event][channel] * right[other][channel]; }
      return sum;
    }`;
  const masked = mask ? '* mask[group * PAIRS + at]' : '';

  return withGradient([projected], () => {
    const mixed = allocate<tf.Tensor2D>([rows, width]);
    const shares = allocate([workgroups, events, events]);
    launch(
      {
        declarations,
        reads: { projected, ...(mask && { mask }) },
        writes: { mixed, shares },
        sizes: { isCausal: +isCausal },
      },
      workgroups,
      THREADS,
      `${EACH_CHANNEL}
        left[event][channel] = projected[place(group, event, channel, 3 * WIDTH)];
        right[event][channel] = projected[place(group, event, channel, 3 * WIDTH) + WIDTH];
      }
      workgroupBarrier();
      ${EACH_PAIR}
        scores[event][other] = select(leftTimesRight(event, other) * SCALE, -1e9, given.isCausal == 1 && other > event);
      }
      workgroupBarrier();
      ${EACH_EVENT}
        var largest = scores[event][0];
        ${EACH_OTHER} { largest = max(largest, scores[event][other]); }
        var sum = 0.0;
        ${EACH_OTHER} { scores[event][other] = exp(scores[event][other] - largest); sum += scores[event][other]; }
        ${EACH_OTHER} { scores[event][other] /= sum; }
      }
      workgroupBarrier();
      ${EACH_PAIR}
        shares[group * PAIRS + at] = scores[event][other];
        weights[event][other] = scores[event][other] ${masked};
      }
      workgroupBarrier();
      ${EACH_CHANNEL}
        var sum = 0.0;
        ${EACH_OTHER} { sum += weights[event][other] * projected[place(group, other, channel, 3 * WIDTH) + 2 * WIDTH]; }
        mixed[place(group, event, channel, WIDTH)] = sum;
      }`,
    );
    return {
      value: mixed,
      saved: [projected, shares, ...(mask ? [mask] : [])],
      backward(upstream, [projected, shares, mask]) {
        const ofProjected = allocate(projected.shape);
        launch(
          { declarations, reads: { projected, shares, upstream, ...(mask && { mask }) }, writes: { ofProjected } },
          workgroups,
          THREADS,
          `${EACH_CHANNEL}
            left[event][channel] = upstream[place(group, event, channel, WIDTH)];
            right[event][channel] = projected[place(group, event, channel, 3 * WIDTH) + 2 * WIDTH];
          }
          workgroupBarrier();
          ${EACH_PAIR}
            weights[event][other] = shares[group * PAIRS + at] ${masked};
            scores[event][other] = weights[event][other] * leftTimesRight(event, other);
          }
          workgroupBarrier();
          ${EACH_EVENT}
            var expected = 0.0;
            ${EACH_OTHER} { expected += scores[event][other]; }
            ${EACH_OTHER} { scores[event][other] -= shares[group * PAIRS + event * EVENTS + other] * expected; }
          }
          workgroupBarrier();
          ${EACH_CHANNEL}
            var sums = vec3f();
            ${EACH_OTHER} {
              let query = place(group, other, channel, 3 * WIDTH);
              sums += vec3f(scores[event][other], scores[other][event], weights[other][event])
                * vec3f(projected[query + WIDTH], projected[query], left[other][channel]);
            }
            let own = place(group, event, channel, 3 * WIDTH);
            ofProjected[own] = sums.x * SCALE;
            ofProjected[own + WIDTH] = sums.y * SCALE;
            ofProjected[own + 2 * WIDTH] = sums.z;
          }`,
        );
        return [ofProjected];
      },
    };
  });
};
