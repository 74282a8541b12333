import type { Feed } from '@lobscope/market/manipulation/tape';
import { takeTurn } from '../../engine/turn.js';
import { tickScores, windowSums } from '../data/windows.js';
import type { Contest, Evaluation, Rule } from '../types.js';
import type { AnswerKey } from './answer-key.js';
import { ruleForms, type RuleForm } from './rules.js';

/** A rule in the form that did best on validation data, at the threshold that did. */
async function tuneRule(
  rule: Rule,
  feed: Feed,
  validation: AnswerKey,
  signal: AbortSignal,
): Promise<(key: AnswerKey) => Evaluation> {
  const scoresOf = (form: RuleForm, { copies }: AnswerKey): Float32Array[] =>
    copies.map(({ signals }) => form(signals[rule]));
  const forms = ruleForms(rule, feed);
  const aucPrs: number[] = [];
  for (const form of forms) {
    await takeTurn(signal);
    aucPrs.push(validation.aucPr(scoresOf(form, validation)));
  }
  const best = forms[aucPrs.indexOf(Math.max(...aucPrs))];
  const { threshold } = validation.tune(scoresOf(best, validation));
  return (key) => key.evaluate(scoresOf(best, key), threshold);
}

/** The side of a contest that is the same for every model. `validation` has the same injector settings as `test`. */
export async function rivalsOn(
  test: AnswerKey,
  validation: AnswerKey,
  feed: Feed,
  signal: AbortSignal,
): Promise<Omit<Contest, 'model'>> {
  const shortGaps = await tuneRule('shortGaps', feed, validation, signal);
  const quickCancels = await tuneRule('quickCancels', feed, validation, signal);
  return {
    rules: { shortGaps: shortGaps(test), quickCancels: quickCancels(test) },
    oracleAucPr: test.aucPr(test.copies.map(({ labels }) => tickScores(windowSums(labels)))),
    episodes: test.episodes,
    hiddenEpisodes: test.hiddenEpisodes,
  };
}
