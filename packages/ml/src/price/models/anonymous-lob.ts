import { causalConvolution, inSequence } from '../../engine/layers.js';
import { inceptionLstm, LEAK } from './inception-lstm.js';
import type { PriceModel } from './model.js';

const FILTERS = 16;

/**
 * The paper's 4 x 40 kernel spans every column, so it is a convolution along time alone. Its text names only the first
 * two layers; the third is what its count of 3,888 parameters needs.
 */
export const model: PriceModel = (layout, { columns }) => {
  const shared = { filters: FILTERS, leak: LEAK };
  return inSequence(
    causalConvolution(layout, 'book.1', { taps: 4, channels: columns, inputsAreData: true, ...shared }),
    causalConvolution(layout, 'book.2', { taps: 1, channels: FILTERS, ...shared }),
    causalConvolution(layout, 'book.3', { taps: 4, channels: FILTERS, ...shared }),
    inceptionLstm(layout, FILTERS),
  );
};
