import { CLASS_COUNT, DOWN, UP } from '../price/data/labels.js';
import type { Selection } from '../price/data/selection.js';
import type { TickRange } from '../price/data/series.js';
import type { Predictions } from '../price/types.js';
import { CONFIDENCE_DECIMALS } from './setting-fields.js';
import type { Signals } from './tape.js';

const CONFIDENCE_STEPS = 10 ** CONFIDENCE_DECIMALS;

/** A segment's ticks, and the samples among them. */
interface SampledRange extends TickRange {
  readonly spans: readonly TickRange[];
}

/** The mid-prices that the momentum rule compares the present one with: so many, the latest so far back. */
interface MomentumWindow {
  readonly ticks: number;
  readonly lagTicks: number;
}

function noSignals({ start, end }: TickRange): Signals {
  return { directions: new Int8Array(end - start), confidences: new Float32Array(end - start) };
}

/** Confidences are rounded, so that a printed threshold picks the same signals when it is typed in. */
function setSignal({ directions, confidences }: Signals, at: number, predicted: number, confidence: number): void {
  directions[at] = Number(predicted === UP) - Number(predicted === DOWN);
  confidences[at] = Math.round(Math.max(0, confidence) * CONFIDENCE_STEPS) / CONFIDENCE_STEPS;
}

/** The confidence is the predicted move's probability less that of the opposite move, or 1 where there are none. */
export function modelSignals(
  range: SampledRange,
  { classes, probabilities }: Predictions,
  firstSample: number,
): Signals {
  const signals = noSignals(range);
  let sample = firstSample;
  for (const { start, end } of range.spans) {
    for (let tick = start; tick < end; tick++, sample++) {
      const at = sample * CLASS_COUNT;
      const sign = classes[sample] === DOWN ? -1 : 1;
      const confidence = probabilities ? sign * (probabilities[at + UP] - probabilities[at + DOWN]) : 1;
      setSignal(signals, tick - range.start, classes[sample], confidence);
    }
  }
  return signals;
}

/** The confidence is the mid-price's distance from its mean over the window, in ticks of price. */
export function momentumSignals(
  range: SampledRange,
  { series: { twiceMids, tickSizes }, labels }: Pick<Selection, 'series' | 'labels'>,
  { ticks, lagTicks }: MomentumWindow,
): Signals {
  const signals = noSignals(range);
  for (const { start, end } of range.spans) {
    // Prices count from the first, which keeps their sum small and so exact.
    const origin = twiceMids[start];
    let sum = 0;
    for (let back = 1; back < ticks; back++) sum += twiceMids[start - lagTicks - back] - origin;
    for (let tick = start; tick < end; tick++) {
      sum += twiceMids[tick - lagTicks] - origin;
      const distance = Math.abs(twiceMids[tick] - origin - sum / ticks) / (2 * tickSizes[tick]);
      setSignal(signals, tick - range.start, labels.momentum[tick], distance);
      sum -= twiceMids[tick - lagTicks - ticks + 1] - origin;
    }
  }
  return signals;
}
