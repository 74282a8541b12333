import { sumConfusions } from '../metrics/classification.js';
import { mapParts } from '../study/parts.js';
import { sampleClasses, summarisePart } from './data/samples.js';
import type { Selection } from './data/selection.js';
import { sliceTest } from './slices.js';
import type { PriceRunResult, TestResult } from './types.js';

/** What scoring needs of the samples. */
export type Scorable = Omit<Selection, 'series' | 'joined'>;

/**
 * Scores a class for each test sample, beside the rules that learn nothing. Every kind of model goes through this.
 * `logits` are without the flat offset, which serves F1 and would spoil the probabilities.
 */
export function scoreTest(
  { split, labels, majority, tradingSeconds, isFixedTest }: Scorable,
  horizon: number,
  model: Uint8Array,
  logits?: Float32Array,
): Omit<TestResult, 'flatOffset' | 'parts'> {
  const part = split.parts.test;
  const classes = {
    actual: sampleClasses(labels.actual, part),
    model,
    momentum: sampleClasses(labels.momentum, part),
    majority: new Uint8Array(model.length).fill(majority),
  };
  const { slicing, slices } = sliceTest({ spans: part.spans, horizon, isFixedTest }, classes, logits);
  const total = (who: 'model' | 'momentum' | 'majority'): number[][] =>
    sumConfusions(slices.map((slice) => slice[who]));
  const baselines = { momentum: total('momentum'), majority: total('majority') };
  const loss = logits && { logLossBits: slices.reduce((sum, { lossBits }) => sum + lossBits!, 0) / model.length };
  return { tradingSeconds, splitBy: split.by, test: total('model'), ...loss, baselines, slicing, slices };
}

/** Of a split that has all three parts. */
export function summariseSplit({ split: { parts }, labels }: Scorable): PriceRunResult['parts'] {
  return mapParts((part) => summarisePart(labels, parts[part]));
}

/** A model that is applied to other days has only a test part. */
export function summariseParts(samples: Scorable): TestResult['parts'] {
  const { train, test } = samples.split.parts;
  return train.spans.length > 0 ? summariseSplit(samples) : { test: summarisePart(samples.labels, test) };
}
