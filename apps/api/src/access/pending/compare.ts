import type { FIELD_RULES } from '../field-rules.js';
import { people } from '../rules.js';

export const RULES: typeof FIELD_RULES = { Query: [[people, 'scores countRuns comparison meanCurves']] };
export const UNSHARED: string[] = [
  ...['ScorePage', 'ScoreRow', 'Metrics', 'MeanCurve', 'RunCurve'],
  ...['Comparison', 'Series', 'SeriesScores', 'SeedScores', 'Coverage', 'SampleDifference'],
];
