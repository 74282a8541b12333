import { CLASS_NAMES } from '../price/data/samples.js';
import { isExternal } from '../price/external/naming.js';
import { PARTS } from '../study/parts.js';
import { MIN_SLICES } from './bootstrap.js';
import { IDENTITY_PAIR, meanDifferences, meanScores, titleOf } from './contrasts.js';
import { applicationsOf, builtInSettings, hasInterval, type FinishedRun, type Match } from './matching.js';
import { cutShortWarning, ONE_SEED_WARNING, simulatedWarning, toNotes, type Finding, type Note } from './note.js';
import { writeRemarks } from './remarks.js';
import type { Results } from './results.js';
import { toEstimate } from './sampled.js';
import type { StockSummary } from './tables.js';
import {
  FEW_SAMPLES,
  NEGLECT_COST,
  neglectedClasses,
  OVERLAP,
  quoteClasses,
  samplesForInterval,
  type Neglect,
} from './weaknesses.js';
import { count, list } from './wording.js';

const nameOf = ({ stock, settings }: FinishedRun): string => `${titleOf(settings.model)} on ${stock}`;

function describeTrading(seconds: number): string {
  return seconds < 3600
    ? `under one hour of trading (${count(Math.round(seconds / 60), 'minute')})`
    : `${count(Math.round(seconds / 360) / 10, 'hour')} of trading`;
}

function tooLittle(matches: readonly Match[]): string | undefined {
  const small = matches.filter((match) => !hasInterval(match));
  if (small.length === 0) return undefined;
  const { tradingSeconds, parts } = small[0].runs[0].result;
  const needed = samplesForInterval(small[0].horizon);
  const others = small.slice(1).map(({ stock, horizon }) => `${stock} at k = ${horizon}`);
  return (
    `${small[0].stock} has ${describeTrading(tradingSeconds)} and ${count(parts.test.samples, 'test sample')} at ` +
    `k = ${small[0].horizon}, which is too little to conclude from. An interval needs ${MIN_SLICES} test days, or ` +
    `${count(needed, 'test sample')} for ${MIN_SLICES} blocks, so there is none here or for a mean that includes it.` +
    (others.length > 0 ? ` The same holds for ${list(others, 3)}.` : '')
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

function tinyTests(matches: readonly Match[]): Finding {
  const tiny = matches.filter(hasInterval).filter(({ runs }) => runs[0].result.parts.test.samples < FEW_SAMPLES);
  const least = Math.min(...tiny.map(({ runs }) => runs[0].result.parts.test.samples));
  return (
    tiny.length > 0 &&
    `The test data of ${list(tiny.map(({ stock }) => stock))} holds as few as ${count(least, 'sample')}. ${OVERLAP}`
  );
}

function neglectWarning(runs: readonly FinishedRun[], degree: Neglect): Finding {
  const found = runs.flatMap((run) =>
    neglectedClasses(run.result.test, degree).map((name) => ({ run, name, model: titleOf(run.settings.model) })),
  );
  const cases = [...Map.groupBy(found, ({ model }) => model)].map(([model, some]) => {
    const names = CLASS_NAMES.filter((name) => some.some((each) => each.name === name));
    const runCount = new Set(some.map(({ run }) => run)).size;
    const stocks = list(
      some.map(({ run }) => run.stock),
      3,
    );
    return `${model} ${degree} predicts ${quoteClasses(names)} in ${count(runCount, 'run')}, on ${stocks}.`;
  });
  return cases.length > 0 && `${cases.join(' ')} ${NEGLECT_COST}`;
}

/** By the mean F1 over the stocks, against the better of the two rules. */
function noBetterThanRules({ models, baselines, horizons }: Results): Record<string, Finding> {
  const standings = horizons.flatMap(({ horizon, stocks }) => {
    const f1Of = (predictor: string): number => meanScores(stocks, predictor).f1.value;
    const reference = baselines.reduce((best, each) => (f1Of(each) > f1Of(best) ? each : best));
    return models.map((model) => ({
      model,
      horizon,
      reference,
      ...toEstimate(meanDifferences(stocks, { model, reference }).f1),
    }));
  });
  const names = (some: typeof standings): string =>
    list(
      [...Map.groupBy(some, ({ model }) => model)].map(([model, ofModel]) =>
        ofModel.length < horizons.length
          ? `${titleOf(model)} (k = ${ofModel.map(({ horizon }) => horizon).join(', ')})`
          : titleOf(model),
      ),
    );
  const behind = standings.filter(({ value }) => value! <= 0);
  const unclear = standings.filter(({ value, low }) => value! > 0 && low !== null && low <= 0);
  const rules = (some: typeof standings): string => [...new Set(some.map(({ reference }) => reference))].join(' or ');
  return {
    'No better than a rule':
      behind.length > 0 &&
      `The ${rules(behind)} rule, which learns nothing, has an F1 as high as or higher than ${names(behind)}.`,
    'Not clearly better than a rule':
      unclear.length > 0 &&
      `The interval of the gain in F1 over the ${rules(unclear)} rule, which learns nothing, includes zero for ${names(unclear)}.`,
  };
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

/** The price study's warnings, the most important first, and then its remarks. */
export function writeNotes(
  matches: readonly Match[],
  results: Results,
  stocks: readonly StockSummary[],
  plannedRuns: number,
): Note[] {
  const runs = matches.flatMap((match) => match.runs);
  const cutShort = runs.filter(({ result }) => result.stopReason === 'max-seconds');

  const warnings = {
    'Simulated data': simulatedWarning(stocks),
    'Too little test data': tooLittle(matches),
    'Tiny test set': tinyTests(matches),
    ...noBetterThanRules(results),
    'A class is never predicted': neglectWarning(runs, 'never'),
    'A class is hardly predicted': neglectWarning(runs, 'hardly ever'),
    'A class is missing': missingClasses(matches),
    'Uploaded predictions': externalWarning(runs),
    'Not every run':
      runs.length < plannedRuns &&
      `These figures use ${runs.length} of ${count(plannedRuns, 'run')}: those that finished, with the same stock, horizon and seed for every model.`,
    'Runs cut short': cutShortWarning(cutShort.map(nameOf)),
    'Training cut short': applicationsOf(runs)[0]?.cutShort && "maxSeconds cut the applied model's training short.",
    'One seed': oneSeed(matches.filter(hasInterval)),
    'Queue moves are not controlled':
      builtInSettings(runs).some(({ model, queueMoves }) => model === 'broker-placebo' && !queueMoves) &&
      "BrokerID's lead over the placebo is what it owes to identities. All of it may also show in how the queues move, which these models hardly learn: launch with queueMoves for the stricter test.",
    'Fusion has no placebo':
      results.models.includes(IDENTITY_PAIR.model) &&
      applicationsOf(runs).length === 0 &&
      !results.models.includes(IDENTITY_PAIR.reference) &&
      "Fusion's gain over the book may be had from queues with no identities. Launch fusion-placebo too, to measure the value of identities.",
  };
  return toNotes(warnings, writeRemarks(matches));
}
