import { MIN_SLICES } from '../../comparison/bootstrap.js';
import {
  cutShortWarning,
  ONE_SEED_WARNING,
  simulatedWarning,
  toNotes,
  type Finding,
  type Note,
} from '../../comparison/note.js';
import type { StockSummary } from '../../comparison/tables.js';
import { count, formatScore, list } from '../../comparison/wording.js';
import { RULE_TITLES, RULES } from '../types.js';
import { formatShare } from './cells.js';
import type { Detection } from './detections.js';
import { countTrainingEpisodes, type FinishedSpoofingRun, type MatchedVariant } from './matching.js';
import { fullName } from './variants.js';

/** With fewer, one episode moves episode recall by over three points. */
const FEW_EPISODES = 30;
/** How many times higher or lower than asked for. */
const PREVALENCE_TOLERANCE = 1.5;
/** Of the score on the paper's settings. */
const COLLAPSED_SHARE = 2 / 3;
/** Of the test events. */
const NEARLY_ALL = 0.9;

const CONTESTS = {
  test: { settings: "the paper's injector settings", suffix: '' },
  unseen: { settings: 'unseen injector settings', suffix: ' on unseen settings' },
};

type Runs = readonly FinishedSpoofingRun[];

const dataName = ({ stocks }: FinishedSpoofingRun): string => (stocks.length > 1 ? 'the pool' : stocks[0]);
const runName = (run: FinishedSpoofingRun): string => `“${fullName(run.settings)}” on ${dataName(run)}`;
// A label may hold commas, which would blur a list.
const quoted = ({ label }: Detection): string => `“${label}”`;

function notBeatingRules(detections: readonly Detection[], part: 'test' | 'unseen'): Record<string, Finding> {
  const { settings, suffix } = CONTESTS[part];
  const gains = detections.flatMap((each) => (each[part]?.gain ? [{ name: quoted(each), ...each[part].gain }] : []));
  const behind = gains.filter(({ value }) => value !== null && value <= 0);
  const unclear = gains.filter((gain) => !behind.includes(gain) && gain.low !== null && gain.low <= 0);
  const names = (some: typeof gains): string => list(some.map(({ name }) => name));
  return {
    [`No better than a rule${suffix}`]:
      behind.length > 0 &&
      `On ${settings}, a rule that learns nothing does as well as or better than ${names(behind)}.`,
    [`Not clearly better than a rule${suffix}`]:
      unclear.length > 0 &&
      `On ${settings}, the interval of the gain over the better rule includes zero for ${names(unclear)}.`,
  };
}

function collapsed(detections: readonly Detection[]): Record<string, Finding> {
  const falls = (scoreOf: (outcome: Detection['test']) => number): string[] =>
    detections.flatMap((detection) => {
      if (!detection.unseen) return [];
      const [seen, unseen] = [scoreOf(detection.test), scoreOf(detection.unseen)];
      const fall = `${quoted(detection)} (${formatScore(seen)} to ${formatScore(unseen)})`;
      return unseen < COLLAPSED_SHARE * seen ? [fall] : [];
    });
  const [aucPr, f4] = [falls(({ model }) => model.aucPr.value!), falls(({ model }) => model.f4)];
  return {
    'AUC-PR collapses':
      aucPr.length > 0 &&
      `AUC-PR collapses on unseen injector settings for ${list(aucPr, 3)}, which suggests that the injector was learnt.`,
    'F4 collapses':
      f4.length > 0 &&
      `F4 collapses on unseen injector settings for ${list(f4, 3)}, so such episodes are poorly served by the threshold.`,
  };
}

/** The two ways in which a detector predicts only one class. */
function oneSidedThresholds(runs: Runs): Record<string, Finding> {
  const names = (some: Runs): string => list(some.map(runName), 3);
  const blind = runs.filter(({ result }) => result.test.model.recall === 0);
  const indiscriminate = runs.filter(({ result }) => {
    const { precision, recall, prevalence } = result.test.model;
    return recall * prevalence > NEARLY_ALL * precision;
  });
  return {
    'Manipulation is never flagged': blind.length > 0 && `No manipulated test event is flagged by ${names(blind)}.`,
    'Nearly everything is flagged':
      indiscriminate.length > 0 &&
      `Over ${formatShare(NEARLY_ALL)} of all test events are flagged by ${names(indiscriminate)}, so a high recall means nothing there.`,
  };
}

function fewEpisodes(runs: Runs): string | false {
  const short = runs.filter(
    ({ settings, result }) => result.test.episodes < Math.max(FEW_EPISODES, settings.testEpisodes),
  );
  if (short.length === 0) return false;
  const { settings, result } = short.reduce((a, b) => (b.result.test.episodes < a.result.test.episodes ? b : a));
  const { episodes } = result.test;
  return (
    `The test data of ${list(short.map(dataName))} holds as few as ${count(episodes, 'episode')}` +
    `${episodes < settings.testEpisodes ? ` of the ${settings.testEpisodes} asked for` : ''}, so the scores are rough.`
  );
}

function strayPrevalence(runs: Runs): string | false {
  const stray = runs.filter(({ settings, result }) => {
    const ratio = result.test.model.prevalence / settings.prevalence;
    return Math.max(ratio, 1 / ratio) > PREVALENCE_TOLERANCE;
  });
  if (stray.length === 0) return false;
  const found = [...Map.groupBy(stray, dataName)].map(
    ([name, [{ result }]]) => `${formatShare(result.test.model.prevalence)} for ${name}`,
  );
  return (
    `Test prevalence is far from the ${formatShare(stray[0].settings.prevalence)} asked for: ${list(found)}. ` +
    'AUC-PR and precision rise with prevalence, so compare them only with scores at the same one.'
  );
}

function scarceTraining(runs: Runs): string | false {
  const scarce = runs.filter(
    (run) => run.settings.alpha > 0 && countTrainingEpisodes(run) < (run.settings.trainingEpisodes ?? FEW_EPISODES),
  );
  return (
    scarce.length > 0 &&
    `The training data of ${list(scarce.map(dataName))} had room for as few as ${count(Math.min(...scarce.map(countTrainingEpisodes)), 'episode')}.`
  );
}

function snapshotFeeds(runs: Runs): string | false {
  const sampled = runs.filter(({ result }) => result.feed === 'snapshots');
  if (sampled.length === 0) return false;
  const missing = sampled.flatMap(({ result }) => result.missingFeatures);
  const hidden = sampled.reduce((sum, { result }) => sum + result.test.hiddenEpisodes, 0);
  const shown = sampled.reduce((sum, { result }) => sum + result.test.episodes, 0);
  return [
    `The feed of ${list(sampled.map(dataName))} has snapshots and no order events, so the injection style makes no difference there.`,
    missing.length > 0 && `These features are missing: ${list(missing, Infinity)}.`,
    hidden > 0 &&
      `Of the test episodes, ${formatShare(hidden / (hidden + shown))} fell between two snapshots: nothing can find those, and the scores leave them out.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function writeNotes(
  matched: readonly MatchedVariant[],
  detections: readonly Detection[],
  stocks: readonly StockSummary[],
  { plannedRuns, finishedRuns }: { plannedRuns: number; finishedRuns: number },
): Note[] {
  const runs = matched.flatMap(({ runsByStock }) => runsByStock.flat());
  const cutShort = runs.filter(({ result }) => result.stopReason === 'max-seconds');
  const shallow = runs.filter(({ settings, result }) => result.levels < settings.levels);
  const undrawn = runs.filter(({ result }) => result.test.model.aucPrDraws === null);
  const hasIntervals = undrawn.length < runs.length;
  const copied = runs.flatMap(({ result }) => result.stocks.filter(({ parts }) => parts.test.copies > 1));
  const unmatched = finishedRuns - runs.length;

  const warnings = {
    'Simulated data': simulatedWarning(stocks),
    ...notBeatingRules(detections, 'test'),
    ...notBeatingRules(detections, 'unseen'),
    ...oneSidedThresholds(runs),
    'Tiny test set': fewEpisodes(runs),
    ...collapsed(detections),
    'Spliced episodes':
      runs.some(({ settings, result }) => settings.injection === 'spliced' && result.feed === 'events') &&
      "A spliced episode is an unbroken block with gaps of its own, so these scores may mostly reflect the injector's timing. Interleaved injection is the harder test.",
    'Not every run':
      runs.length < plannedRuns &&
      `These figures use ${runs.length} of ${count(plannedRuns, 'run')}.` +
        (unmatched > 0
          ? ` Variants are compared only on the stocks, seeds and data that they all have, which leaves out ${count(unmatched, 'finished run')}.`
          : ''),
    'Runs cut short': cutShortWarning(cutShort.map(runName)),
    'Few training episodes': scarceTraining(runs),
    'Another prevalence': strayPrevalence(runs),
    'Fewer levels':
      shallow.length > 0 &&
      `Only ${count(shallow[0].result.levels, 'level')} of the ${shallow[0].settings.levels} asked for could be read from ${list(shallow.map(dataName))}: a run reads no deeper than its shallowest day.`,
    'A feed of snapshots': snapshotFeeds(runs),
    'Too little test data':
      undrawn.length > 0 &&
      `The test data of ${list(undrawn.map(dataName))} is too short for the ${MIN_SLICES} blocks of time that an interval needs, so there is none there or for a mean that includes it.`,
    'One seed':
      matched[0]?.runsByStock.some((seeds) => seeds.length === 1 && seeds[0].result.test.model.aucPrDraws !== null) &&
      ONE_SEED_WARNING,
    'Real days differ':
      detections.length > 0 &&
      `Precision and AUC-PR at ${formatShare(detections[0].test.model.prevalence)} prevalence do not carry over to a real day, where manipulation may be far rarer. Episode recall and false alarms an hour are the better guide, unless precision is so low that most events are flagged.`,
  };
  const remarks = [
    hasIntervals &&
      'Intervals are 95%, from a paired bootstrap over seeds and blocks of test time. They are not adjusted for the number of comparisons.',
    copied.length > 0 &&
      `The test part of ${list(copied.map(({ symbol }) => symbol))} was copied to hold enough episodes. The copies reuse the same real events, so they add no evidence about false alarms.`,
  ];
  return toNotes(warnings, remarks);
}

/** What limits the reading of one spoofing run's scores. */
export function spoofingRunWarnings(run: FinishedSpoofingRun): Note[] {
  const beaten = (part: keyof typeof CONTESTS): Record<string, Finding> => {
    const contest = run.result[part];
    if (!contest) return {};
    const { model, rules } = contest;
    const rule = RULES.reduce((best, each) => (rules[each].aucPr > rules[best].aucPr ? each : best));
    return {
      [`No better than a rule${CONTESTS[part].suffix}`]:
        model.aucPr <= rules[rule].aucPr &&
        `On ${CONTESTS[part].settings}, the ${RULE_TITLES[rule].toLowerCase()}, which learns nothing, has an AUC-PR of ` +
          `${formatScore(rules[rule].aucPr)}, against this model's ${formatScore(model.aucPr)}.`,
    };
  };
  return toNotes({
    ...beaten('test'),
    ...beaten('unseen'),
    ...oneSidedThresholds([run]),
    'Tiny test set': fewEpisodes([run]),
    'Another prevalence': strayPrevalence([run]),
    'No unseen settings':
      !run.result.unseen &&
      'There is no score on unseen injector settings, since the feed showed none of those episodes.',
  });
}
