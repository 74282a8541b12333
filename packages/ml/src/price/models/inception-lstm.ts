import {
  causalConvolution,
  causalMaxPool,
  inSequence,
  recurrent,
  sideBySide,
  type Layer,
} from '../../engine/layers.js';
import type { ParameterLayout } from '../../engine/parameters.js';
import { CLASS_COUNT } from '../data/labels.js';

// The paper gives none of these sizes, so they are DeepLOB's, on which it builds.
export const LEAK = 0.01;
const BRANCH_FILTERS = 32;
const LSTM_UNITS = 64;

/** The end that the paper's models share: an inception module, an LSTM and the three logits. */
export function inceptionLstm(layout: ParameterLayout, channels: number): Layer {
  const branch = { filters: BRANCH_FILTERS, leak: LEAK };
  const widen = (name: string): Layer => causalConvolution(layout, `${name}.widen`, { taps: 1, channels, ...branch });
  const convolveOver = (taps: number, name = `inception.${taps}`): Layer =>
    inSequence(widen(name), causalConvolution(layout, name, { taps, channels: BRANCH_FILTERS, ...branch }));
  return inSequence(
    sideBySide(
      convolveOver(3),
      convolveOver(5),
      inSequence(causalMaxPool('inception.pool', 3), widen('inception.pool')),
    ),
    recurrent(layout, 'lstm', { channels: 3 * BRANCH_FILTERS, units: LSTM_UNITS }),
    causalConvolution(layout, 'logits', { taps: 1, channels: LSTM_UNITS, filters: CLASS_COUNT }),
  );
}
