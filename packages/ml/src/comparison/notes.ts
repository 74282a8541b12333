import { CLASS_NAMES } from '../price/data/samples.js';
import { isExternal } from '../price/external/naming.js';
import { PARTS } from '../study/parts.js';
import { MIN_SLICES } from './bootstrap.js';
import { titleOf } from './contrasts.js';
import { applicationsOf, builtInSettings, type FinishedRun, type Match } from './matching.js';
import type { StockSummary } from './tables.js';
import { count, list } from './wording.js';

/** A warning limits what may be concluded. A remark says how the figures were made. */
export interface Note {
  readonly isWarning: boolean;
  readonly text: string;
}

/** Of how often the class occurs. */
const NEGLECTED_SHARE = 0.1;

const nameOf = ({ stock, settings }: FinishedRun): string => `${titleOf(settings.model)} on ${stock}`;

export const ONE_SEED_WARNING = 'With one seed, the intervals leave out the noise of training.';

export function simulatedWarning(stocks: readonly StockSummary[]): string | false {
  const symbols = stocks.filter((stock) => stock.simulated).map(({ symbol }) => symbol);
  return symbols.length > 0 && `Simulated data: ${list(symbols)}. Results on it say nothing about a real market.`;
}

export function cutShortWarning(runNames: readonly string[]): string | false {
  return runNames.length > 0 && `maxSeconds cut ${count(runNames.length, 'run')} short: ${list(runNames)}.`;
}

/** Skips the texts that do not apply. */
export function toNotes(warnings: (string | false | undefined)[], remarks: (string | false | undefined)[]): Note[] {
  return [warnings, remarks].flatMap((texts) =>
    texts.flatMap((text) => (text ? [{ isWarning: texts === warnings, text }] : [])),
  );
}

function duration(seconds: number): string {
  return seconds < 3600
    ? `under one hour of trading (${count(Math.round(seconds / 60), 'minute')})`
    : `${count(Math.round(seconds / 360) / 10, 'hour')} of trading`;
}

function tooLittle(matches: readonly Match[]): string | undefined {
  const small = matches.filter(({ runs }) => runs[0].result.slices.length < MIN_SLICES);
  if (small.length === 0) return undefined;
  const { tradingSeconds, parts } = small[0].runs[0].result;
  const needed = MIN_SLICES * 10 * (100 + small[0].horizon);
  const others = small.slice(1).map(({ stock, horizon }) => `${stock} at k = ${horizon}`);
  return (
    `${small[0].stock} has ${duration(tradingSeconds)} and ${count(parts.test.samples, 'test sample')} at ` +
    `k = ${small[0].horizon}, which is too little to conclude from. An interval needs ${MIN_SLICES} test days, or ` +
    `${count(needed, 'test sample')} for ${MIN_SLICES} blocks, so there is none here or for a mean that includes it.` +
    (others.length > 0 ? ` The same holds for ${list(others)}.` : '')
  );
}

function missingClasses(matches: readonly Match[]): string | undefined {
  const gaps = matches.flatMap(({ stock, horizon, runs }) =>
    PARTS.flatMap((part) =>
      CLASS_NAMES.filter((_, index) => runs[0].result.parts[part]?.classCounts[index] === 0).map(
        (name) => `"${name}" from the ${part} data of ${stock} at k = ${horizon}`,
      ),
    ),
  );
  return gaps.length > 0 ? `A class is missing, and counts as 0 in macro averages: ${list(gaps, 3)}.` : undefined;
}

/** Guesses spread over the classes score a third, and one constant guess far less, with no more skill in either. */
export function neglectsClass({ result: { test, parts } }: FinishedRun): boolean {
  return parts.test.classCounts.some(
    (actual, index) => test.reduce((sum, row) => sum + row[index], 0) < NEGLECTED_SHARE * actual,
  );
}

function neglectedClasses(runs: readonly FinishedRun[]): string | undefined {
  const neglecting = runs.filter(neglectsClass);
  if (neglecting.length === 0) return undefined;
  return (
    `A class is hardly ever predicted by ${list(neglecting.map(nameOf))}. ` +
    'That alone lowers macro F1, so a lead over such a run need not be skill.'
  );
}

function externalWarning(runs: readonly FinishedRun[]): string | undefined {
  const models = runs.map(({ settings }) => settings.model).filter(isExternal);
  if (models.length === 0) return undefined;
  return (
    `The predictions of ${list(models)} were uploaded. They are scored here, but nothing shows whether they were ` +
    'made without test labels or later ticks.'
  );
}

function oneSeed(matches: readonly Match[]): string | undefined {
  const models = matches.flatMap(({ runsByModel }) => [...runsByModel]);
  const single = models.flatMap(([model, seeds]) => (seeds.length === 1 ? titleOf(model) : []));
  if (single.length === 0) return undefined;
  return single.length === models.length ? ONE_SEED_WARNING : `${ONE_SEED_WARNING} That holds for ${list(single)}.`;
}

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

export function writeNotes(matches: readonly Match[], stocks: readonly StockSummary[], plannedRuns: number): Note[] {
  const runs = matches.flatMap((match) => match.runs);
  const cutShort = runs.filter(({ result }) => result.stopReason === 'max-seconds');
  const dropped = matches.reduce(
    (sum, match) => sum + PARTS.reduce((all, part) => all + (match.runs[0].result.parts[part]?.droppedSamples ?? 0), 0),
    0,
  );
  const resampled = matches.filter((match) => match.runs[0].result.slices.length >= MIN_SLICES);
  const units = resampled.map((match) =>
    match.runs[0].result.slicing === 'days' ? 'test days' : 'blocks of test ticks',
  );

  const warnings = [
    simulatedWarning(stocks),
    tooLittle(matches),
    missingClasses(matches),
    neglectedClasses(runs),
    externalWarning(runs),
    builtInSettings(runs).some(({ model, queueMoves }) => model === 'broker-placebo' && !queueMoves) &&
      "BrokerID's lead over the placebo is what it owes to identities. All of it may also show in how the queues move, which these models hardly learn: launch with queueMoves for the stricter test.",
    runs.length < plannedRuns &&
      `These figures use ${runs.length} of ${count(plannedRuns, 'run')}: those that finished, with the same stock, horizon and seed for every model.`,
    cutShortWarning(cutShort.map(nameOf)),
    applicationsOf(runs)[0]?.cutShort && "maxSeconds cut the applied model's training short.",
    oneSeed(resampled),
  ];
  const remarks = [
    applicationRemark(runs),
    resampled.length > 0 &&
      `Intervals are 95%, from a paired bootstrap over seeds and ${list(units)}. They are not adjusted for the number of comparisons.`,
    dropped > 0 &&
      `${count(dropped, 'sample')} without both broker queues ${dropped === 1 ? 'was' : 'were'} dropped, for every model alike.`,
    runs[0]?.settings.label === 'smoothed' &&
      'The smoothed label is partly known in advance, so only a gain over the momentum rule shows foresight.',
  ];
  return toNotes(warnings, remarks);
}
