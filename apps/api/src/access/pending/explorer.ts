import type { FIELD_RULES } from '../field-rules.js';
import { people } from '../rules.js';

export const RULES: typeof FIELD_RULES = { Query: [[people, 'bookDay']] };
export const UNSHARED: string[] =
  'AlertSpan BookColumns BookDay DayTick OverlayRun OverlayScan PredictedSpan PredictionColumns'.split(' ');
