import { sum } from '@lobscope/market/arithmetic';
import { isExternal } from '../price/external/naming.js';
import { PARTS } from '../study/parts.js';
import { titleOf } from './contrasts.js';
import { applicationsOf, hasInterval, hasLogLoss, type FinishedRun, type Match } from './matching.js';
import type { Finding } from './note.js';
import { count, list } from './wording.js';

function applicationRemark(runs: readonly FinishedRun[]): string | undefined {
  const applications = applicationsOf(runs);
  if (applications.length === 0) return undefined;
  const { trainedOn, simulated } = applications[0];
  const leftOut = applications.flatMap(({ leftOutDays }) => leftOutDays).length;
  return (
    `The model was trained on ${trainedOn}${simulated ? ' (simulated)' : ''}, and is applied here with nothing fitted again.` +
    (leftOut > 0 ? ` This leaves out ${count(leftOut, 'day')} of ${trainedOn} on which it trained or validated.` : '')
  );
}

function logLossRemarks(runs: readonly FinishedRun[]): Finding[] {
  const lacking = runs.filter((run) => !hasLogLoss(run)).map(({ settings }) => settings.model);
  const remark = (models: string[], reason: string): Finding =>
    models.length > 0 &&
    `Log loss, and so any gain in bits, is missing for ${list(models.map(titleOf))}, whose ${reason}.`;
  return [
    remark(
      lacking.filter((model) => !isExternal(model)),
      'runs finished before it was recorded',
    ),
    remark(lacking.filter(isExternal), 'predictions need uploading again, with probabilities'),
  ];
}

/** How the price study's figures were made. */
export function writeRemarks(matches: readonly Match[]): Finding[] {
  const runs = matches.flatMap((match) => match.runs);
  const units = matches
    .filter(hasInterval)
    .map((match) => (match.runs[0].result.slicing === 'days' ? 'test days' : 'blocks of test ticks'));
  const dropped = sum(
    matches.flatMap((match) => PARTS.map((part) => match.runs[0].result.parts[part]?.droppedSamples ?? 0)),
  );
  return [
    applicationRemark(runs),
    units.length > 0 &&
      `Intervals are 95%, from a paired bootstrap over seeds and ${list(units)}. They are not adjusted for the number of comparisons.`,
    ...logLossRemarks(runs),
    dropped > 0 &&
      `${count(dropped, 'sample')} without both broker queues ${dropped === 1 ? 'was' : 'were'} dropped, for every model alike.`,
    runs[0]?.settings.label === 'smoothed' &&
      'The smoothed label is partly known in advance, so only a gain over the momentum rule shows foresight.',
  ];
}
