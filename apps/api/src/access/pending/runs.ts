import type { FIELD_RULES } from '../field-rules.js';
import { everyone, people, sharedParentExperiment } from '../rules.js';
import { sharedFilter } from '../shared-filter.js';

export const RULES: typeof FIELD_RULES = {
  Query: [
    [sharedFilter, 'searchRuns'],
    [sharedParentExperiment, 'runChoices'],
    [people, 'searchExperiments'],
  ],
  Run: [[everyone, 'experiment scores']],
  RunSearch: [[everyone, 'ids runs studies total unfinished']],
  RunChoices: [
    [everyone, 'scores sectors settings settingValues stocks'],
    [people, 'authors tags'],
  ],
  RunSettingName: [[everyone, 'kind name studies title']],
  RunScoreName: [[everyone, 'beside name scorerTitle studies title']],
};
export const UNSHARED: string[] = ['ExperimentSearch'];
