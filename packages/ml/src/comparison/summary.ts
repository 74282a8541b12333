import { IDENTITY_PAIR, isPair, QUEUE_PAIR, titleOf, type Grouping } from './contrasts.js';
import type { Report } from './report.js';
import { isBaseline, type Metric } from './results.js';
import {
  describeBasis,
  describeBitsGained,
  describeDifference,
  describeStocks,
  verdictOf,
  type Verdict,
} from './verdict.js';
import { formatScore, list } from './wording.js';

type Figures = Pick<Report, 'scores' | 'contrasts' | 'usedRuns' | 'plannedRuns'>;

export interface Question {
  /** Without it, each in turn. */
  readonly horizon?: number | null;
  readonly metric?: Metric;
  readonly by?: Grouping;
  /** The symbol or sector. */
  readonly group?: string | null;
}

const MOMENTUM = 'the momentum rule';
const MEASURES: Record<Metric, string> = { precision: 'precision', recall: 'recall', f1: 'F1' };

/** For one subject, and for several. */
const VERBS: Partial<Record<Verdict, [string, string]>> = {
  ahead: ['beats', 'beat'],
  unclear: ['cannot be told apart from', 'cannot be told apart from'],
  behind: ['trails', 'trail'],
};

function againstMomentum(gains: Figures['contrasts'], metric: Metric): string {
  const byVerdict = Map.groupBy(gains, ({ difference }) => verdictOf(difference[metric]));
  const clauses = Object.entries(VERBS).flatMap(([verdict, verbs]) => {
    const names = byVerdict.get(verdict as Verdict)?.map(({ model }) => titleOf(model));
    if (!names) return [];
    const everyone = names.length === 2 ? 'both' : `all ${names.length} models`;
    return `${names.length === gains.length ? everyone : list(names)} ${verbs[Number(names.length > 1)]}`;
  });
  return clauses
    .map((clause, at) =>
      at === 0 ? `${clause} ${MOMENTUM}` : `${at === clauses.length - 1 ? 'and ' : ''}${clause} it`,
    )
    .join(', ');
}

/** A gain over the placebo is called the value of identities only where the intervals show one. */
function describeIdentities(verdicts: readonly Verdict[]): string {
  if (!verdicts.includes('ahead')) return 'So these data show no value in identities';
  return verdicts.includes('behind')
    ? 'So the two measures disagree on the value of identities'
    : 'That difference is the value of identities';
}

/** Fusion's gains over its placebo and over the book, which are given in bits too. */
function describeFusion(contrasts: Figures['contrasts'], metric: Metric): string {
  const sentences = [IDENTITY_PAIR, QUEUE_PAIR].flatMap((pair) => {
    const contrast = contrasts.find((each) => isPair(each, pair));
    if (!contrast) return [];
    const { model, reference, difference, bitsGained } = contrast;
    const verdicts = [difference[metric], ...(bitsGained ? [bitsGained] : [])].map(verdictOf);
    const inScore = describeDifference(difference[metric], titleOf(reference), MEASURES[metric]);
    const link = verdicts[0] === verdicts[1] ? 'and' : 'but';
    const inBits = bitsGained ? `, ${link} ${describeBitsGained(bitsGained, 'it')}` : '';
    return [`${titleOf(model)} ${inScore}${inBits}`, ...(pair === IDENTITY_PAIR ? [describeIdentities(verdicts)] : [])];
  });
  return sentences.join('. ');
}

/** It leads with the first contrast, which is fixed in advance: the widest gap on test data would flatter. */
function writeSentence(figures: Figures, metric: Metric): string {
  const { scores, contrasts } = figures;
  const [{ model, reference, difference }] = contrasts;
  const models = scores.filter(({ predictor }) => !isBaseline(predictor));
  const opening = describeBasis(`${describeStocks(scores[0])} at k = ${scores[0].horizon}`, figures, {
    seeds: Math.min(...models.map(({ seeds }) => seeds)),
    cutShort: models.some(({ cutShort }) => cutShort),
  });
  const measure = MEASURES[metric];

  if (verdictOf(difference[metric]) === 'untested') {
    const scoreOf = (name: string): string =>
      formatScore(scores.find(({ predictor }) => predictor === name)![metric].value!);
    const all = list(models.map(({ predictor }) => `${scoreOf(predictor)} for ${titleOf(predictor)}`));
    return `${opening}, there is too little test data to say which is better: ${measure} is ${all}, against ${scoreOf('momentum')} for ${MOMENTUM}.`;
  }
  const rival = reference === 'momentum' ? MOMENTUM : titleOf(reference);
  const first = `${titleOf(model)} ${describeDifference(difference[metric], rival, measure)}`;
  const lead = `${opening}, ${describeFusion(contrasts, metric) || first}`;
  const gains = contrasts.filter((each) => each.reference === 'momentum');
  return gains.length > 1 ? `${lead}; ${againstMomentum(gains, metric)}.` : `${lead}.`;
}

/** How the models compare, in a sentence for each horizon. Null where nothing can be compared. */
export function summarise(
  report: Figures,
  { horizon, metric = 'f1', by = 'all', group }: Question = {},
): string | null {
  const isAsked = (each: Figures['scores' | 'contrasts'][number]): boolean =>
    each.by === by && (by === 'all' || each.group === (group ?? null)) && each.horizon === (horizon ?? each.horizon);
  const contrasts = Map.groupBy(report.contrasts.filter(isAsked), (each) => each.horizon);
  const sentences = [...Map.groupBy(report.scores.filter(isAsked), (each) => each.horizon)].map(([horizon, scores]) =>
    writeSentence({ ...report, scores, contrasts: contrasts.get(horizon)! }, metric),
  );
  return sentences.join(' ') || null;
}
