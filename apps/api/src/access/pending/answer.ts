import type { FIELD_RULES } from '../field-rules.js';
import { everyone, sharedExperiment } from '../rules.js';

export const RULES: typeof FIELD_RULES = {
  Subscription: [[sharedExperiment, 'experimentUpdated']],
  Experiment: [[everyone, 'launchedStocks progress']],
  LaunchedStock: [[everyone, 'sector simulated symbol']],
  Run: [[everyone, 'warnings']],
  Report: [[everyone, 'cutShort']],
  Note: [[everyone, 'title']],
  ScoreEstimates: [[everyone, 'cutShort seeds simulated']],
  MeanDetection: [[everyone, 'chosen cutShort seeds simulated']],
};
export const UNSHARED: string[] = [];
