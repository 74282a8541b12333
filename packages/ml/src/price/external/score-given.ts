import { countConfusion } from '../../metrics/classification.js';
import { CLASS_COUNT } from '../data/labels.js';
import { sampleClasses } from '../data/samples.js';
import { bestOffset, decide } from '../decisions.js';
import { scoreTest, summariseParts } from '../scoring.js';
import type { Predictions, TestResult } from '../types.js';
import type { GivenRun } from './prediction-sheet.js';

/** Stands for 0, so that every offset is finite. */
const LEAST_PROBABILITY = 1e-12;

export interface ScoredRun {
  readonly symbol: string;
  readonly horizon: number;
  readonly seed: number;
  readonly result: TestResult;
  readonly predictions: Predictions;
  /** Where they have probabilities, from which a backtest chooses its threshold. */
  readonly validation?: Predictions;
}

function logitsOf({ probabilities }: Predictions): Float32Array {
  return probabilities!.map((probability) => Math.log(Math.max(probability, LEAST_PROBABILITY)));
}

/** Given classes stand. Probabilities get a flat offset as a built-in model's do: from validation rows, or none. */
export function scoreGiven({ set, seed, givesClasses, validation, test }: GivenRun, tuneOffset: boolean): ScoredRun {
  const { symbol, horizon, samples } = set;
  const actual = sampleClasses(samples.labels.actual, samples.split.parts.validation);
  const flatOffset =
    validation && tuneOffset && !givesClasses ? bestOffset(logitsOf(validation), actual).flatOffset : 0;
  const classesOf = (given: Predictions): Uint8Array =>
    givesClasses ? given.classes : decide(logitsOf(given), flatOffset);
  const classes = classesOf(test);
  const result = {
    ...scoreTest(samples, horizon, classes, test.probabilities && logitsOf(test)),
    flatOffset,
    parts: summariseParts(samples),
    validation: validation && countConfusion(actual, classesOf(validation), CLASS_COUNT),
  };
  const predictions = { classes, probabilities: test.probabilities };
  const kept = validation?.probabilities && { ...validation, classes: classesOf(validation) };
  return { symbol, horizon, seed, result, predictions, validation: kept };
}
