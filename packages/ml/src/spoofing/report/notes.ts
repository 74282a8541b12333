import { MIN_SLICES } from '../../comparison/bootstrap.js';
import { cutShortWarning, ONE_SEED_WARNING, simulatedWarning, toNotes, type Note } from '../../comparison/notes.js';
import type { StockSummary } from '../../comparison/tables.js';
import { count, list } from '../../comparison/wording.js';
import { formatScore, formatShare } from './cells.js';
import type { Detection } from './detections.js';
import type { FinishedSpoofingRun, MatchedVariant } from './matching.js';
import { fullName } from './variants.js';

/** With fewer, one episode moves episode recall by over three points. */
const FEW_EPISODES = 30;
/** How many times higher or lower than asked for. */
const PREVALENCE_TOLERANCE = 1.5;
/** Of the score on the paper's settings. */
const COLLAPSED_SHARE = 2 / 3;

type Runs = readonly FinishedSpoofingRun[];

const dataName = ({ stocks }: FinishedSpoofingRun): string => (stocks.length > 1 ? 'the pool' : stocks[0]);
// A label may hold commas, which would blur a list.
const quoted = ({ label }: Detection): string => `“${label}”`;

function notBeatingRules(detections: readonly Detection[], part: 'test' | 'unseen'): (string | false)[] {
  const settings = part === 'test' ? "the paper's injector settings" : 'unseen injector settings';
  const gains = detections.flatMap((each) => (each[part]?.gain ? [{ name: quoted(each), ...each[part].gain }] : []));
  const behind = gains.filter(({ value }) => value !== null && value <= 0);
  const unclear = gains.filter((gain) => !behind.includes(gain) && gain.low !== null && gain.low <= 0);
  const names = (some: typeof gains): string => list(some.map(({ name }) => name));
  return [
    behind.length > 0 && `On ${settings}, a rule that learns nothing does as well as or better than ${names(behind)}.`,
    unclear.length > 0 &&
      `On ${settings}, the interval of the gain over the better rule includes zero for ${names(unclear)}.`,
  ];
}

function collapsed(detections: readonly Detection[]): (string | false)[] {
  const falls = (scoreOf: (outcome: Detection['test']) => number): string[] =>
    detections.flatMap((detection) => {
      if (!detection.unseen) return [];
      const [seen, unseen] = [scoreOf(detection.test), scoreOf(detection.unseen)];
      const fall = `${quoted(detection)} (${formatScore(seen)} to ${formatScore(unseen)})`;
      return unseen < COLLAPSED_SHARE * seen ? [fall] : [];
    });
  const [aucPr, f4] = [falls(({ model }) => model.aucPr.value!), falls(({ model }) => model.f4)];
  return [
    aucPr.length > 0 &&
      `AUC-PR collapses on unseen injector settings for ${list(aucPr, 3)}, which suggests that the injector was learnt.`,
    f4.length > 0 &&
      `F4 collapses on unseen injector settings for ${list(f4, 3)}, so such episodes are poorly served by the threshold.`,
  ];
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
  const episodesOf = ({ result }: Runs[number]): number =>
    result.stocks.reduce((sum, { parts }) => sum + parts.train.episodes, 0);
  const scarce = runs.filter(
    (run) => run.settings.alpha > 0 && episodesOf(run) < (run.settings.trainingEpisodes ?? FEW_EPISODES),
  );
  return (
    scarce.length > 0 &&
    `The training data of ${list(scarce.map(dataName))} had room for as few as ${count(Math.min(...scarce.map(episodesOf)), 'episode')}.`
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

  const warnings = [
    simulatedWarning(stocks),
    ...notBeatingRules(detections, 'test'),
    ...notBeatingRules(detections, 'unseen'),
    ...collapsed(detections),
    runs.some(({ settings, result }) => settings.injection === 'spliced' && result.feed === 'events') &&
      "A spliced episode is an unbroken block with gaps of its own, so these scores may mostly reflect the injector's timing. Interleaved injection is the harder test.",
    runs.length < plannedRuns &&
      `These figures use ${runs.length} of ${count(plannedRuns, 'run')}.` +
        (unmatched > 0
          ? ` Variants are compared only on the stocks, seeds and data that they all have, which leaves out ${count(unmatched, 'finished run')}.`
          : ''),
    cutShortWarning(cutShort.map((run) => `“${fullName(run.settings)}” on ${dataName(run)}`)),
    fewEpisodes(runs),
    scarceTraining(runs),
    strayPrevalence(runs),
    shallow.length > 0 &&
      `Only ${count(shallow[0].result.levels, 'level')} of the ${shallow[0].settings.levels} asked for could be read from ${list(shallow.map(dataName))}: a run reads no deeper than its shallowest day.`,
    snapshotFeeds(runs),
    undrawn.length > 0 &&
      `The test data of ${list(undrawn.map(dataName))} is too short for the ${MIN_SLICES} blocks of time that an interval needs, so there is none there or for a mean that includes it.`,
    matched[0]?.runsByStock.some((seeds) => seeds.length === 1 && seeds[0].result.test.model.aucPrDraws !== null) &&
      ONE_SEED_WARNING,
    detections.length > 0 &&
      `Precision and AUC-PR at ${formatShare(detections[0].test.model.prevalence)} prevalence do not carry over to a real day, where manipulation may be far rarer. Episode recall and false alarms an hour are the better guide, unless precision is so low that most events are flagged.`,
  ];
  const remarks = [
    hasIntervals &&
      'Intervals are 95%, from a paired bootstrap over seeds and blocks of test time. They are not adjusted for the number of comparisons.',
    copied.length > 0 &&
      `The test part of ${list(copied.map(({ symbol }) => symbol))} was copied to hold enough episodes. The copies reuse the same real events, so they add no evidence about false alarms.`,
  ];
  return toNotes(warnings, remarks);
}
