import type { Table } from '@lobscope/ml/comparison/table';
import { count, list } from '@lobscope/ml/comparison/wording';
import { detectorEntry } from '@lobscope/ml/spoofing/detectors/registry';
import { BOOK_ENCODERS, ENCODERS } from '@lobscope/ml/spoofing/encoders/registry';
import { formatShare } from '@lobscope/ml/spoofing/report/cells';
import { BOOK_INPUT_TITLES, fullName, levelsTitle } from '@lobscope/ml/spoofing/report/variants';
import { WINDOW_EVENTS, type SpoofingRunSettings } from '@lobscope/ml/spoofing/settings';
import type { Dossier } from './dossier.js';
import { sentences, settingsTable, withSeeds } from './method-parts.js';
import type { Method } from './study-content.js';

function injection(settings: SpoofingRunSettings): string {
  const { manipulations, prevalence, testEpisodes, trainingPrevalence, trainingProfile, lookAlikes } = settings;
  return sentences(
    `Episodes of ${list(manipulations)} are injected into each part, and the market never reacts to them.`,
    settings.injection === 'interleaved'
      ? "The book's own events go on during an episode."
      : 'Each is spliced in as an unbroken block, which delays all that follows.',
    `The validation and test parts each aim at ${formatShare(prevalence)} prevalence and ${count(testEpisodes, 'episode')} or more, with the paper's injector settings.`,
    `The training part aims at ${formatShare(trainingPrevalence)}, with ${trainingProfile === 'paper' ? 'the same' : 'randomised'} settings.`,
    'A short part is copied, with independent episodes in each copy. The test part is injected again with settings outside any that training saw.',
    lookAlikes > 0 &&
      `For each manipulation, benign look-alikes are added at a rate of ${lookAlikes}, and count as normal.`,
    'Compared variants share their episodes.',
  );
}

function training(all: readonly SpoofingRunSettings[], seeds: readonly number[]): string {
  const [{ size, steps, batchSize, learningRate, tau, mirror, maxSeconds }] = all;
  const used = ENCODERS.filter(({ name }) => all.some(({ encoder }) => encoder === name));
  const cascades = BOOK_ENCODERS.filter(({ name }) => all.some(({ bookEncoder }) => bookEncoder === name));
  return sentences(
    ...[...new Set([...used, ...cascades])].map(({ title, description }) => `${title}: ${description}`),
    cascades.length > 0 && `The cascade's book encoder is ${cascades.map(({ title }) => title).join(' or ')}.`,
    all.some(({ encoder }) => encoder !== 'none') &&
      sentences(
        `An autoencoder of the ${size} size is trained for ${count(steps, 'step')} of ${count(batchSize, 'window')}, with Adam at a rate that peaks at ${learningRate}.`,
        `Its loss is (1 − alpha) × mean squared error + alpha × a supervised contrastive loss at temperature ${tau}.`,
        mirror && 'Bids and asks are swapped in half of each batch.',
        'The weights with the least validation loss are kept.',
      ),
    maxSeconds !== null && `A run may train for ${count(maxSeconds, 'second')}.`,
    `Each variant is run ${withSeeds(seeds)}.`,
  );
}

/** The runs of an experiment differ only in the settings of `spoofingVariantTable`. */
export function spoofingMethods(all: readonly SpoofingRunSettings[], { seeds, spec }: Dossier): Method[] {
  const [{ levels, detectorWindows, nu }] = all;
  const detectors = [...new Set(all.map(({ detector }) => detector))];
  const data = sentences(
    (spec as { pool?: boolean }).pool ? 'Each run reads all the stocks together.' : 'Each stock has runs of its own.',
    `They read up to ${count(levels, 'level')} a side of the usable ticks, which are split 70/15/15 in time before anything is injected.`,
    `A window is ${WINDOW_EVENTS} events, and is positive if any of them is injected. Scaling is fitted on the training part alone.`,
  );
  const detection = sentences(
    `A detector is fitted on up to ${count(detectorWindows, 'normal training window')}.`,
    ...detectors.map(detectorEntry).map(({ title, description }) => `${title}: ${description}`),
    detectors.some((name) => name.startsWith('oc-svm')) && `Nu is ${nu}.`,
  );
  const scoring = sentences(
    `An event's score is the mean over the windows that hold it, so it looks back from up to ${WINDOW_EVENTS - 1} events later.`,
    'AUC-PR is average precision. The threshold is the one with the best F4 on validation data.',
    'Scores are means over seeds, and then over stocks.',
  );
  const rules = sentences(
    'The short-gap rule counts short gaps between events. The quick-cancel rule counts orders that are deleted soon after they are added or, on snapshots, the size that comes and goes.',
    'Each is tuned on validation episodes, and again for the unseen settings, where the model keeps its threshold.',
  );
  return [
    ['Data', data],
    ['Injection', injection(all[0])],
    ['Encoders', training(all, seeds)],
    ['Detectors', detection],
    ['Scoring', scoring],
    ['Baselines', rules],
  ];
}

export function spoofingVariantTable(all: readonly SpoofingRunSettings[]): Table {
  return settingsTable(
    "Alpha is the contrastive loss's weight, and beta the share of each batch that is manipulated. The cascade is a book autoencoder, pretrained on normal windows and frozen.",
    all.map((settings) => ({
      Variant: fullName(settings),
      'Book input': BOOK_INPUT_TITLES[settings.bookInput],
      Alpha: settings.alpha,
      Beta: settings.beta,
      'Injected at': levelsTitle(settings),
    })),
  );
}
