import * as tf from '@tensorflow/tfjs-core';
import type { convolve } from '../../ops/convolution.js';
import type { affine } from '../../ops/dense.js';
import { withGradient } from '../../ops/fused.js';
import type { convolveImages } from '../../ops/image-convolution.js';
import { allocate } from '../launch.js';
import { multiply, weightGradients } from './product.js';

/** Which rows of channels a convolution joins. */
interface Geometry {
  readonly outputShape: number[];
  readonly sizes: Record<string, number>;
  /**
   * WGSL that returns the input row that an output `row` reads at a `tap`, where `way` is 1, or the output row that
   * reads an input `row`, where it is -1. Where there is none, the result lies past the last row.
   */
  readonly neighbour: string;
}

interface Options {
  /** 1 leaves the output linear, and 0 is a ReLU. */
  readonly leak: number;
  readonly inputsAreData?: boolean;
}

/** A matrix product that reads its patches straight from the inputs: one dispatch forwards, and three backwards. */
function convolveRows<T extends tf.Tensor>(
  [inputs, kernel, bias]: tf.Tensor[],
  geometry: Geometry,
  { leak, inputsAreData }: Options,
): T {
  const [channels, filters] = kernel.shape.slice(-2);
  const taps = kernel.size / channels / filters;
  const [inputRows, outputRows] = [inputs.size / channels, tf.util.sizeFromShape(geometry.outputShape) / filters];
  const shared = {
    sizes: { ...geometry.sizes, channels, filters, inputRows, outputRows },
    factors: { leak },
    declarations: `fn neighbour(row: u32, tap: u32, way: i32) -> u32 { ${geometry.neighbour} }`,
  };
  const patch = (row: string, feature: string): string => `
    let source = neighbour(${row}, ${feature} / given.channels, 1);
    if (source >= given.inputRows) { return 0.0; }
    return inputs[source * given.channels + ${feature} % given.channels];`;
  const delta = (row: string, filter: string): string => `
    let at = ${row} * given.filters + ${filter};
    return upstream[at] * select(given.leak, 1.0, outputs[at] > 0);`;

  return withGradient<T>(inputsAreData ? [kernel, bias] : [kernel, bias, inputs], () => {
    const outputs = allocate<T>(geometry.outputShape);
    multiply({
      ...shared,
      reads: { inputs, kernel, bias },
      writes: { outputs },
      shape: { rows: outputRows, depth: taps * channels, columns: filters },
      left: { element: patch('row', 'column') },
      right: { element: 'return kernel[row * given.filters + column];' },
      store: 'let sum = value + bias[column]; outputs[at] = select(sum * given.leak, sum, sum > 0);',
    });
    return {
      value: outputs,
      saved: [inputs, kernel, outputs],
      backward(upstream, [inputs, kernel, outputs]) {
        const ofWeights = weightGradients({
          ...shared,
          reads: { inputs, upstream, outputs },
          samples: outputRows,
          kernelShape: kernel.shape,
          input: patch('sample', 'feature'),
          delta: delta('row', 'column'),
        });
        if (inputsAreData) return ofWeights;
        const ofInputs = allocate(inputs.shape);
        multiply({
          ...shared,
          reads: { kernel, upstream, outputs },
          writes: { ofInputs },
          shape: { rows: inputRows, depth: taps * filters, columns: channels },
          left: {
            element: `let reader = neighbour(row, column / given.filters, -1);
              if (reader >= given.outputRows) { return 0.0; }
              ${delta('reader', 'column % given.filters')}`,
          },
          right: {
            element: `let tap = row / given.filters;
              return kernel[(tap * given.channels + column) * given.filters + row % given.filters];`,
            isColumnMajor: true,
          },
          store: 'ofInputs[at] = value;',
        });
        return [...ofWeights, ofInputs];
      },
    };
  });
}

/** A row before the first wraps round to one far past the last. */
const ALONG_TIME = 'return row + u32(way) * tap * given.lanes;';

const WITHIN_IMAGE = `
  let taps = vec2u(given.tapsDown, given.tapsAcross);
  let shift = u32(way) * (vec2u(tap / taps.y, tap % taps.y) - taps / 2);
  let pixel = vec2u(row / given.width % given.height, row % given.width) + shift;
  if (pixel.x >= given.height || pixel.y >= given.width) { return 0xffffffff; }
  return row + shift.x * given.width + shift.y;`;

export const convolveOnGpu: typeof convolve.portable = (inputs, kernel, bias, { leak = 1, inputsAreData }) => {
  const [[ticks, lanes], [taps, , filters]] = [inputs.shape, kernel.shape];
  const geometry = { outputShape: [ticks - taps + 1, lanes, filters], sizes: { lanes }, neighbour: ALONG_TIME };
  return convolveRows([inputs, kernel, bias], geometry, { leak, inputsAreData });
};

export const affineOnGpu: typeof affine.portable = (rows, kernel, bias, { relu, inputsAreData }) => {
  const geometry = { outputShape: [rows.shape[0], kernel.shape[1]], sizes: { lanes: 0 }, neighbour: ALONG_TIME };
  return convolveRows([rows, kernel, bias], geometry, { leak: relu ? 0 : 1, inputsAreData });
};

export const convolveImagesOnGpu: typeof convolveImages.portable = (images, kernel) => {
  const [[count, height, width], [tapsDown, tapsAcross, , filters]] = [images.shape, kernel.shape];
  const sizes = { height, width, tapsDown, tapsAcross };
  const geometry = { outputShape: [count, height, width, filters], sizes, neighbour: WITHIN_IMAGE };
  return convolveRows([images, kernel, tf.zeros([filters])], geometry, { leak: 1 });
};
