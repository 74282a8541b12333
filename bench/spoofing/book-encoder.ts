import { average } from '@lobscope/market/arithmetic';
import { Resampler } from '@lobscope/ml/comparison/bootstrap';
import { difference, toEstimate, type Estimate } from '@lobscope/ml/comparison/sampled';
import { formatGain, formatScore } from '@lobscope/ml/comparison/wording';
import { buildDataset } from '@lobscope/ml/spoofing/data/dataset';
import { detectorEntry } from '@lobscope/ml/spoofing/detectors/registry';
import { AnswerKey } from '@lobscope/ml/spoofing/evaluation/answer-key';
import { sampleAucPr } from '@lobscope/ml/spoofing/report/outcome';
import { Representation } from '@lobscope/ml/spoofing/representation';
import { runSpoofingStudy } from '@lobscope/ml/spoofing/run';
import { Scorer } from '@lobscope/ml/spoofing/scorer';
import { loadDetector } from '@lobscope/ml/spoofing/stored-detector';
import type { Evaluation, SpoofingRunResult } from '@lobscope/ml/spoofing/types';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { cpuSeconds } from '../support/cpu.js';
import { HOOKS, proposedRun, useOneThread } from '../support/in-process.js';
import { amznFiles, readStock } from '../support/real-books.js';

const SEEDS = [901, 902, 903];

interface Trial extends SpoofingRunResult {
  readonly onValidation: Evaluation;
  readonly cpuSeconds: number;
}

/** A run keeps no bootstrap draws of its validation part, so its stored detector scores that part again. */
async function evaluateOnValidation(stock: StockData, run: SpoofingRunResult): Promise<Evaluation> {
  const { settings, networks, weights, state } = await loadDetector(run.weights);
  const [{ validation }] = (await buildDataset([stock], { ...settings, trainingEpisodes: 1 }, HOOKS.signal)).stocks;
  const { detector } = await detectorEntry(settings.detector).load();
  using representation = new Representation(networks, weights);
  const scorer = new Scorer(representation, [(latents) => detector.score(state, latents)], HOOKS.signal);
  const scores: Float32Array[] = [];
  for (const copy of validation) scores.push(...(await scorer.scoreCopy(copy)));
  return new AnswerKey(validation).evaluate(scores, run.threshold);
}

async function trialsOf(stock: StockData, bookEncoder: string): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const seed of SEEDS) {
    const startSeconds = cpuSeconds();
    const settings = proposedRun({ bookEncoders: [bookEncoder], injection: 'interleaved', seeds: [seed] });
    const [run] = await runSpoofingStudy([stock], [settings], 'cpu', HOOKS);
    const usedSeconds = cpuSeconds() - startSeconds;
    trials.push({ ...run, cpuSeconds: usedSeconds, onValidation: await evaluateOnValidation(stock, run) });
  }
  return trials;
}

/** The ladder beside the paper's Transformer as the cascade's book encoder, on the same episodes in AMZN. */
export async function benchBookEncoder(): Promise<void> {
  const paths = amznFiles();
  if (paths.length === 0) return;
  await useOneThread();
  const stock = await readStock(paths);
  const both = [await trialsOf(stock, 'jfds'), await trialsOf(stock, 'ladder')];
  const resampler = new Resampler([]);
  const compare = (title: string, evaluationOf: (trial: Trial) => Evaluation): Estimate => {
    const evaluations = both.map((trials) => trials.map(evaluationOf));
    const [transformer, ladder] = evaluations.map((seeds) => sampleAucPr([seeds], resampler));
    const gain = toEstimate(difference(ladder, transformer));
    const cells = evaluations.map((seeds) => {
      const aucPrs = seeds.map(({ aucPr }) => aucPr);
      return `${formatScore(average(aucPrs))} (${aucPrs.map(formatScore).join(', ')})`;
    });
    const [value, low, high] = [gain.value, gain.low, gain.high].map((each) => formatGain(each ?? NaN));
    console.log(`| ${title} | ${cells.join(' | ')} | ${value} (${low} to ${high}) |`);
    return gain;
  };

  console.log('| AUC-PR (by seed) | Transformer | Ladder | Paired gain (95% interval) |\n| --- | ---: | ---: | ---: |');
  const wins = (compare('Validation', (trial) => trial.onValidation).low ?? 0) > 0;
  compare("Test, the paper's settings", (trial) => trial.test.model);
  compare('Test, unseen settings', (trial) => trial.unseen!.model);
  const means = (valueOf: (trial: Trial) => number, digits: number): string =>
    both.map((trials) => average(trials.map(valueOf)).toFixed(digits)).join(' | ');
  console.log(`| Test, false alarms an hour | ${means((trial) => trial.test.model.falseAlarmsPerHour, 0)} | |`);
  console.log(
    `| The quick-cancel rule, unseen settings | ${means(({ unseen }) => unseen!.rules.quickCancels.aucPr, 3)} | |`,
  );
  console.log(`| Parameters, with the main encoder | ${means((trial) => trial.parameters, 0)} | |`);
  console.log(`| CPU seconds a run | ${means((trial) => trial.cpuSeconds, 1)} | |`);
  console.log(
    `\nThe ladder ${wins ? 'wins' : 'does not win'}: only a validation interval above zero makes it the default.`,
  );
}
