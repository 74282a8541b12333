import * as tf from '@tensorflow/tfjs-core';
import type { embedAndConvolve } from '../../ops/embedded-convolution.js';
import { withGradient } from '../../ops/fused.js';
import { indexPairs, indexTaps } from '../../ops/token-indices.js';
import { allocate, launchEach } from '../launch.js';
import { multiply } from './product.js';
import { spreadRows, sumColumns, sumRows } from './row-sums.js';

/** WGSL for an element of a slot's embedded tokens, and of its part of the kernel. The slot is the batch. */
const embedded = (pair: string, channel: string): string =>
  `return table[tokens[batch * given.pairs + ${pair}] * given.width + ${channel}];`;
const placeInKernel = (channel: string, part: string): string =>
  `((${part} / given.filters * given.slots + batch) * given.width + ${channel}) * given.filters + ${part} % given.filters`;

/**
 * As on the native backend, each distinct pair of slot and token goes through the slot's part of the kernel once, and
 * the rest is sums of rows. Every sum has one owner and a fixed order, so gradients repeat to the bit.
 */
export const embedAndConvolveOnGpu: typeof embedAndConvolve.portable = (rows, table, kernel, bias, leak) => {
  const [ticks, lanes, groups, slotsPerGroup] = rows.shape;
  const [[tokenCount, width], [taps, , filters]] = [table.shape, kernel.shape];
  const { pairTokens, pairOf } = indexPairs(rows, tokenCount);
  const partOf = indexTaps(rows, taps);
  const slots = groups * slotsPerGroup;
  const [pairs, partWidth] = [pairTokens.length / slots, taps * filters];
  const sizes = { pairs, slots, width, filters };

  return withGradient([table, kernel, bias], () => {
    const tokens = tf.tensor1d(pairTokens, 'int32');
    const projected = allocate([slots * pairs, partWidth]);
    multiply({
      reads: { table, tokens, kernel },
      writes: { projected },
      sizes,
      shape: { batches: slots, rows: pairs, depth: width, columns: partWidth },
      left: { element: embedded('row', 'column') },
      right: { element: `return kernel[${placeInKernel('row', 'column')}];` },
      store: 'projected[at] = value;',
    });
    const summed = sumRows(projected, partWidth, pairOf, slotsPerGroup);
    const linear = sumRows(summed, filters, partOf, taps * groups);
    const outputs = allocate<tf.Tensor3D>([ticks - taps + 1, lanes, filters]);
    launchEach(
      { reads: { linear, bias }, writes: { outputs }, sizes, factors: { leak } },
      outputs.size,
      'let sum = linear[at] + bias[at % given.filters]; outputs[at] = select(sum * given.leak, sum, sum > 0);',
    );
    return {
      value: outputs,
      saved: [table, tokens, kernel, outputs],
      backward(upstream, [table, tokens, kernel, outputs]) {
        const delta = allocate(outputs.shape);
        launchEach(
          { reads: { upstream, outputs }, writes: { delta }, factors: { leak } },
          delta.size,
          'delta[at] = upstream[at] * select(given.leak, 1.0, outputs[at] > 0);',
        );
        const ofSummed = spreadRows(delta, filters, partOf, taps * groups, rows.groupOf.length * taps);
        const ofProjected = spreadRows(ofSummed, partWidth, pairOf, slotsPerGroup, slots * pairs);
        const element = 'return ofProjected[(batch * given.pairs + row) * given.partWidth + column];';
        const [ofEmbedded, ofKernel] = [allocate([slots * pairs, width]), allocate(kernel.shape)];
        multiply({
          reads: { ofProjected, kernel },
          writes: { ofEmbedded },
          sizes: { ...sizes, partWidth },
          shape: { batches: slots, rows: pairs, depth: partWidth, columns: width },
          left: { element },
          right: { element: `return kernel[${placeInKernel('column', 'row')}];`, isColumnMajor: true },
          store: 'ofEmbedded[at] = value;',
        });
        multiply({
          reads: { table, tokens, ofProjected },
          writes: { ofKernel },
          sizes: { ...sizes, partWidth },
          shape: { batches: slots, rows: width, depth: pairs, columns: partWidth },
          left: { element: embedded('column', 'row'), isColumnMajor: true },
          right: { element },
          store: `ofKernel[${placeInKernel('row', 'column')}] = value;`,
        });
        return [spreadRows(ofEmbedded, width, pairTokens, 1, tokenCount), ofKernel, sumColumns(delta, filters)];
      },
    };
  });
};
