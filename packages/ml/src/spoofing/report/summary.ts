import type { Question } from '../../comparison/summary.js';
import { describeBasis, describeDifference, describeStocks, verdictOf } from '../../comparison/verdict.js';
import { formatScore } from '../../comparison/wording.js';
import { RULE_TITLES } from '../types.js';
import { formatShare } from './cells.js';
import type { Outcome } from './outcome.js';
import type { SpoofingReport } from './report.js';
import { fullName } from './variants.js';

function againstRule({ gain, betterRule, rules }: Outcome): string {
  if (!gain || !betterRule || !rules) return ', and the rules are measured only on the whole pool';
  const rule = `the ${RULE_TITLES[betterRule].toLowerCase()}`;
  return verdictOf(gain) === 'untested'
    ? `, against ${formatScore(rules[betterRule].aucPr.value!)} for ${rule}`
    : ` and ${describeDifference(gain, rule)}`;
}

/** How the variant that was chosen on validation data compares with the better rule. Null where nothing has finished. */
export function summariseDetections(
  report: Pick<SpoofingReport, 'detections' | 'usedRuns' | 'plannedRuns'>,
  { by = 'all', group }: Pick<Question, 'by' | 'group'> = {},
): string | null {
  const rivals = report.detections.filter((each) => each.by === by && (by === 'all' || each.group === (group ?? null)));
  const detection = rivals.find(({ chosen }) => chosen);
  if (!detection) return null;
  const { settings, test, unseen } = detection;
  const place = `${describeStocks(detection)} at ${formatShare(test.model.prevalence)} prevalence`;
  const name = `${rivals.length > 1 ? 'the best variant on validation data' : 'the model'} (${fullName(settings)})`;
  const isUntested = [test, unseen].some((outcome) => outcome?.gain && verdictOf(outcome.gain) === 'untested');
  return [
    `${describeBasis(place, report, detection)}, ${name} scores AUC-PR ${formatScore(test.model.aucPr.value!)}${againstRule(test)}`,
    unseen &&
      `on injector settings that training never saw, it scores ${formatScore(unseen.model.aucPr.value!)}${againstRule(unseen)}`,
    isUntested && 'there is too little test data to say which is better',
  ]
    .filter(Boolean)
    .join('; ')
    .concat('.');
}
