import { causalConvolution, inSequence } from '../../engine/layers.js';
import { afterFirstConvolution, FIRST_CONVOLUTION } from './paper-stack.js';
import { ofBooks, type PriceModel } from './model.js';

/** The paper's 4 x 40 kernel spans every column, so it is a convolution along time alone. */
export const model: PriceModel = (layout, { columns }) => {
  const logits = inSequence(
    causalConvolution(layout, 'book.1', { ...FIRST_CONVOLUTION, channels: columns, inputsAreData: true }),
    afterFirstConvolution(layout, 'book'),
  );
  return ofBooks(logits);
};
