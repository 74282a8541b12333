import { RULE_TITLES } from '@lobscope/ml/spoofing/types';
import { finderOf, refuse, type Named } from './names.js';

/** The numeric columns of "RunScore" that users may name. */
const MEASURE_TITLES = {
  f1: 'F1',
  precision: 'precision',
  recall: 'recall',
  accuracy: 'accuracy',
  mcc: 'MCC',
  aucPr: 'AUC-PR',
  auroc: 'AUROC',
  f4: 'F4',
  episodeRecall: 'episode recall',
  falseAlarmsPerHour: 'false alarms an hour',
  prevalence: 'prevalence',
  samples: 'samples',
};

/** The model's own scores, by the data that they are on. */
const PART_TITLES = { test: 'Test', validation: 'Validation', unseen: 'Unseen' };
/** These are on the test data. */
const BASELINE_TITLES = { momentum: 'Momentum', majority: 'Majority', ...RULE_TITLES, gain: 'Gain' };
const SCORER_TITLES = { ...PART_TITLES, ...BASELINE_TITLES };

export type Measure = keyof typeof MEASURE_TITLES;
export type Scorer = keyof typeof SCORER_TITLES;

const CLASSIFYING: Measure[] = ['f1', 'precision', 'recall', 'accuracy', 'mcc'];
const DETECTING: Measure[] = ['aucPr', 'auroc', 'f4', 'precision', 'recall'];
const ALERTING: Measure[] = [...DETECTING, 'episodeRecall', 'falseAlarmsPerHour'];

/** What the database's store_run_scores fills in. */
const MEASURES_BY_STUDY: Record<string, Partial<Record<Scorer, Measure[]>>> = {
  price: {
    test: [...CLASSIFYING, 'samples'],
    validation: CLASSIFYING,
    momentum: CLASSIFYING,
    majority: CLASSIFYING,
    gain: CLASSIFYING,
  },
  spoofing: {
    test: [...ALERTING, 'prevalence', 'samples'],
    validation: DETECTING,
    unseen: ALERTING,
    shortGaps: ALERTING,
    quickCancels: ALERTING,
    gain: DETECTING,
  },
};

export interface KnownScore extends Named {
  readonly scorer: Scorer;
  readonly measure: Measure;
  readonly title: string;
  readonly scorerTitle: string;
  readonly beside: string | null;
  readonly studies: string[];
}

export const RUN_SCORES: readonly KnownScore[] = (Object.keys(SCORER_TITLES) as Scorer[]).flatMap((scorer) =>
  (Object.keys(MEASURE_TITLES) as Measure[]).flatMap((measure) => {
    const studies = Object.keys(MEASURES_BY_STUDY).filter((name) => MEASURES_BY_STUDY[name][scorer]?.includes(measure));
    if (studies.length === 0) return [];
    const scorerTitle = SCORER_TITLES[scorer];
    const title = `${scorerTitle} ${scorer === 'gain' ? 'in ' : ''}${MEASURE_TITLES[measure]}`;
    return {
      name: `${scorer}.${measure}`,
      scorer,
      measure,
      title,
      scorerTitle,
      studies,
      aliases: scorer === 'test' ? [title, measure] : [title],
      beside: scorer in BASELINE_TITLES ? `test.${measure}` : null,
    };
  }),
);

export const SCORE_CHOICES = [...Map.groupBy(RUN_SCORES, ({ scorer }) => scorer)]
  .map(([scorer, scores]) => `${scorer}.{${scores.map(({ measure }) => measure).join(', ')}}`)
  .join('; ');

const findScore = finderOf(RUN_SCORES);

export function scoreNamed(typed: string): KnownScore {
  return findScore(typed) ?? refuse(`There is no score "${typed}". The scores are: ${SCORE_CHOICES}.`);
}
