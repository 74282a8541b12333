import { titleOf } from '@lobscope/ml/comparison/contrasts';
import { formatGain } from '@lobscope/ml/comparison/wording';
import type { MeanDetection } from '../../reports/detection-types.js';
import type { Estimate } from '../../reports/estimate-type.js';
import type { Contrast, ScoreEstimates } from '../../reports/report-types.js';
import type { TableOptions } from '../terminal/table-layout.js';
import { formatScore, type Row } from '../terminal/table.js';

export interface GroupFigures {
  readonly scores: readonly ScoreEstimates[];
  readonly contrasts: readonly Contrast[];
  readonly detections: readonly MeanDetection[];
}

/** How `lobscope show` asks a report for one study's scores by group, and prints them. */
interface GroupScores {
  readonly fields: (by: 'sector' | 'stock' | 'all') => string;
  readonly toRows: (
    figures: GroupFigures,
    title: string,
    nameOf: (group: string | null, simulated: boolean) => string,
  ) => Row[];
  readonly layout: TableOptions;
  readonly footnote: (figures: GroupFigures) => string;
}

const ESTIMATE = '{ value low high }';

const signed = (gain: number | null | undefined): string => (gain == null ? '' : formatGain(gain));

function leadCells(lead: Estimate | null | undefined): Row {
  return { Lead: signed(lead?.value), Low: signed(lead?.low), High: signed(lead?.high) };
}

const keyOf = ({ horizon, group }: ScoreEstimates | Contrast): string => JSON.stringify([horizon, group]);

const price: GroupScores = {
  fields: (by) => `
    scores(by: ${by}) { group stocks simulated horizon predictor test { precision ${ESTIMATE} recall ${ESTIMATE} f1 ${ESTIMATE} } }
    contrasts(by: ${by}) { group horizon model reference difference { f1 ${ESTIMATE} } bitsGained ${ESTIMATE} }`,
  toRows({ scores, contrasts }, title, nameOf) {
    const contrastsByGroup = Map.groupBy(contrasts, keyOf);
    return [...Map.groupBy(scores, keyOf)].map(([key, some]) => ({
      [title]: nameOf(some[0].group, some[0].simulated),
      k: String(some[0].horizon),
      ...Object.fromEntries(some.map(({ predictor, test }) => [titleOf(predictor), formatScore(test.f1.value)])),
      ...leadCells(contrastsByGroup.get(key)?.[0].difference.f1),
    }));
  },
  layout: { labels: 2, optional: ['Majority'] },
  footnote: ({ contrasts: [{ model, reference }] }) =>
    `Macro F1 on the test data. Lead is ${titleOf(model)} less ${titleOf(reference)}, and Low and High are its 95% interval.`,
};

const OUTCOME = `{ model { aucPr ${ESTIMATE} } betterRule rules { shortGaps { aucPr { value } } quickCancels { aucPr { value } } } gain ${ESTIMATE} }`;

const spoofing: GroupScores = {
  fields: (by) => `detections(by: ${by}) { group stocks simulated label test ${OUTCOME} unseen ${OUTCOME} }`,
  toRows: ({ detections }, title, nameOf) =>
    detections.map(({ group, simulated, label, test, unseen }) => ({
      [title]: nameOf(group, simulated),
      Variant: label,
      'AUC-PR': formatScore(test.model.aucPr.value),
      Rule: formatScore(test.rules?.[test.betterRule as 'shortGaps' | 'quickCancels'].aucPr.value),
      ...leadCells(test.gain),
      Unseen: formatScore(unseen?.model.aucPr.value),
      'Unseen lead': signed(unseen?.gain?.value),
    })),
  layout: { labels: 2, optional: ['Unseen', 'Rule'] },
  footnote: () =>
    'Rule is the AUC-PR of the better rule that learns nothing. Lead is the gain over it, and Low and High are its 95% interval. Unseen is on injector settings that training never saw.',
};

export const GROUP_SCORES: Record<string, GroupScores> = { price, spoofing };
