import type { Scores } from '../metrics/classification.js';
import { CLASS_NAMES } from '../price/data/samples.js';
import type { TestResult } from '../price/types.js';
import { toNotes, type Finding, type Note } from './note.js';
import { BASELINES } from './results.js';
import {
  FEW_SAMPLES,
  NEGLECT_COST,
  neglectedClasses,
  OVERLAP,
  quoteClasses,
  samplesForInterval,
  type Neglect,
} from './weaknesses.js';
import { count, formatScore } from './wording.js';

export interface ScoredRun {
  readonly horizon: number;
  readonly slicing: TestResult['slicing'];
  readonly test: Scores;
  readonly baselines: Record<(typeof BASELINES)[number], Scores>;
}

/** What limits the reading of one price run's scores. */
export function priceRunWarnings({ horizon, slicing, test, baselines }: ScoredRun): Note[] {
  const rule = BASELINES.reduce((best, each) => (baselines[each].f1 > baselines[best].f1 ? each : best));
  const missing = CLASS_NAMES.filter((_, index) => test.confusion[index].every((samples) => samples === 0));
  const neglect = (degree: Neglect): Finding => {
    const names = neglectedClasses(test.confusion, degree);
    return names.length > 0 && `This model ${degree} predicts ${quoteClasses(names)}. ${NEGLECT_COST}`;
  };
  return toNotes({
    'Tiny test set':
      test.samples < (slicing === 'days' ? FEW_SAMPLES : samplesForInterval(horizon)) &&
      `The test data holds only ${count(test.samples, 'sample')}. ${OVERLAP}`,
    'No better than a rule':
      test.f1 <= baselines[rule].f1 &&
      `The ${rule} rule, which learns nothing, has an F1 of ${formatScore(baselines[rule].f1)}, against this model's ${formatScore(test.f1)}.`,
    'A class is never predicted': neglect('never'),
    'A class is hardly predicted': neglect('hardly ever'),
    'A class is missing':
      missing.length > 0 && `No test sample is ${quoteClasses(missing)}, which counts as 0 in macro averages.`,
  });
}
