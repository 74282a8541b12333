import { formatCount } from '@lobscope/market/wording';
import { count, list } from '../../comparison/wording.js';
import { PAPER_LEVELS } from '../presets.js';
import { formatShare } from './cells.js';
import { countTrainingEpisodes, type FinishedSpoofingRun } from './matching.js';
import { levelsTitle } from './variants.js';

const PAPER_PREVALENCE = 0.05;
const PAPER_MANIPULATIONS = ['spoofing', 'layering'];

function trainingEpisodes(runs: readonly FinishedSpoofingRun[]): string | false {
  const amounts = runs
    .filter(({ settings }) => settings.alpha > 0 || settings.beta > 0)
    .map(countTrainingEpisodes)
    .sort((a, b) => a - b);
  if (amounts.length === 0) return false;
  const [least, most] = [amounts[0], amounts[amounts.length - 1]];
  return (
    `Where training sees manipulation, it sees ${least < most ? `${formatCount(least)} to ` : ''}` +
    `${count(most, 'episode')}; the paper had about 14, which were 0.03% of its training events.`
  );
}

/** Plain sentences on where the runs depart from the paper: first by their settings, then in ways that none changes. */
export function departuresFromPaper(runs: readonly FinishedSpoofingRun[]): string[] {
  if (runs.length === 0) return [];
  // All but a variant's own settings are the same throughout an experiment.
  const [{ settings, stocks }] = runs;
  const { size, steps, batchSize, learningRate, maxSeconds, manipulations, prevalence } = settings;
  const isTrained = runs.some(({ settings }) => settings.encoder !== 'none' || settings.bookInput === 'cascade');
  const depths = runs.map(({ result }) => result.levels).filter((levels) => levels !== PAPER_LEVELS);
  const otherKinds = manipulations.filter((kind) => !PAPER_MANIPULATIONS.includes(kind));
  const sentences = [
    `The data is ${list(runs.flatMap((run) => run.stocks))}${stocks.length > 1 ? ', pooled' : ''}; ` +
      'the paper pools CSCO, TSLA and INTC from 2015.',
    runs.some(({ result }) => result.feed === 'snapshots') &&
      'Episodes are seen only through periodic snapshots; the paper has every order event.',
    depths.length > 0 && `Books are read to level ${list(depths.map(String))}; the paper reads ${PAPER_LEVELS}.`,
    settings.injectedLevels !== null &&
      settings.injectedLevels.join() !== '1,2,3,4,5' &&
      `Fake orders are confined to ${levelsTitle(settings).toLowerCase()}; the paper's main results spread them over five.`,
    settings.injection === 'interleaved' &&
      runs.some(({ result }) => result.feed === 'events') &&
      'Real events go on during an episode; the paper splices each one in as an unbroken block.',
    otherKinds.length > 0 && `The episodes include ${list(otherKinds)}, which the paper does not inject.`,
    settings.lookAlikes > 0 && 'Benign look-alikes are injected as normal data; the paper has none.',
    prevalence !== PAPER_PREVALENCE &&
      `The test prevalence asked for is ${formatShare(prevalence)}; the paper's is 5%.`,
    settings.trainingProfile === 'randomised' &&
      'The pace and size of training episodes are randomised; the paper trains on the settings that it tests.',
    trainingEpisodes(runs),
    runs.some(({ settings }) => settings.bookEncoder === 'ladder') &&
      'The ladder cascade reads each level as a distance in ticks, with the depth and flow up to it, and both sides alike; the paper has no such book encoder.',
    settings.mirror && 'Half of the training data has bids and asks swapped; the paper has no such augmentation.',
    isTrained &&
      size === 'small' &&
      'The encoders are small enough for a CPU; the paper keeps the sizes of their designs.',
    isTrained &&
      `The schedule is ${count(steps, 'step')} of ${batchSize} windows, with a learning rate that peaks at ${learningRate}; it is not taken from the paper.`,
    isTrained && maxSeconds !== null && `Training stops after ${maxSeconds} seconds; the paper has no time limit.`,

    isTrained && 'Squared error is averaged over columns; the JFDS method, which the paper builds on, sums it.',
    'Features are put on a log scale, and prices are distances from the mid; the JFDS method has z-scores of raw values.',
    'Data is split 70/15/15 in time order before injection; the JFDS method tests on the stretches around its episodes.',
    'The threshold is the one with the best F4 on validation data; the JFDS method chooses it on test data, and the paper does not say.',
    'AUC-PR is average precision; the JFDS method takes a trapezoid over 100 thresholds.',
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
