import { causalConvolution, inSequence, type Layer } from '../../engine/layers.js';
import type { ParameterLayout } from '../../engine/parameters.js';
import { inceptionLstm, LEAK } from './inception-lstm.js';

export const FIRST_CONVOLUTION = { taps: 4, filters: 16, leak: LEAK };

/**
 * All that AnonymousLOB and BrokerID share. The paper's text names only two convolutions before the inception module;
 * the third is what its count of 3,888 parameters needs.
 */
export function afterFirstConvolution(layout: ParameterLayout, name: string): Layer {
  const { filters, leak } = FIRST_CONVOLUTION;
  return inSequence(
    causalConvolution(layout, `${name}.2`, { taps: 1, channels: filters, filters, leak }),
    causalConvolution(layout, `${name}.3`, { taps: 4, channels: filters, filters, leak }),
    inceptionLstm(layout, filters),
  );
}
