import { RULE_TITLES } from '../types.js';
import { formatGain, formatScore, formatShare } from './cells.js';
import type { Detection } from './detections.js';
import type { Outcome } from './outcome.js';
import { fullName, levelsTitle } from './variants.js';

/** Chosen on validation data. Fewer injected levels make another task, so only the widest injection competes. */
function bestDetection(detections: readonly Detection[]): Detection {
  return detections
    .filter(({ settings }) => levelsTitle(settings) === levelsTitle(detections[0].settings))
    .reduce((best, each) => (each.validationAucPr! > best.validationAucPr! ? each : best));
}

function againstRule({ gain, betterRule }: Outcome): string {
  const { value, low, high } = gain!;
  const interval =
    low === null || high === null ? 'no interval' : `95% interval ${formatGain(low)} to ${formatGain(high)}`;
  return `${formatGain(value!)} against the ${RULE_TITLES[betterRule!].toLowerCase()} (${interval})`;
}

/** The experiment's answer, from its variants' figures on all the stocks. */
export function writeSummary(
  detections: readonly Detection[],
  { simulated, isCutShort }: { simulated: boolean; isCutShort: boolean },
): string | null {
  if (detections.length === 0) return null;
  const { settings, test, unseen } = bestDetection(detections);
  const name = `${detections.length > 1 ? 'The best variant on validation data' : 'The model'} (${fullName(settings)})`;
  return (
    `${name} scores AUC-PR ${formatScore(test.model.aucPr.value!)} on ${simulated ? 'simulated ' : ''}test data ` +
    `at ${formatShare(test.model.prevalence)} prevalence, which is ${againstRule(test)}` +
    `${isCutShort ? ', in an experiment with runs cut short' : ''}. ` +
    (unseen
      ? `On injector settings that training never saw it scores ${formatScore(unseen.model.aucPr.value!)}, ` +
        `which is ${againstRule(unseen)}.`
      : 'The feed showed no episode with unseen injector settings, so there is no score for those.')
  );
}
