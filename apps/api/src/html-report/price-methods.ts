import type { Table } from '@lobscope/ml/comparison/table';
import { count, list } from '@lobscope/ml/comparison/wording';
import { priceModelEntry } from '@lobscope/ml/price/models/registry';
import { WINDOW_TICKS, type LabelKind, type PriceRunSettings } from '@lobscope/ml/price/settings';
import type { Dossier } from './dossier.js';
import { sentences, settingsTable, withSeeds } from './method-parts.js';
import type { Method } from './study-content.js';

const THRESHOLD = 'A change of more than a quarter tick is up or down, and any other is flat.';
const LABELS: Record<LabelKind, string> = {
  smoothed: `The smoothed label compares the mean mid-price of the next k ticks with that of the last k. ${THRESHOLD}`,
  forward: `The forward label compares the mean mid-price of the next k ticks with the present one. ${THRESHOLD}`,
  shipped: "The labels are those in FI-2010's files, where k counts events.",
};

function inputs(all: readonly PriceRunSettings[]): string {
  const [{ inputs, brokerSlots, embeddingWidth, queueLagMs, queueMoves }] = all;
  const levels = Math.max(...all.map((each) => each.levels));
  const needsQueues = all.some((each) => each.needsQueues);
  const scaling =
    inputs === 'relative'
      ? "as distances from the mid and log sizes, with order flow and the mid's recent moves"
      : 'as z-scores of prices and sizes by the previous day';
  const entries = all.map(({ model }) => priceModelEntry(model));
  return sentences(
    entries.some(({ reads }) => reads.includes('books')) &&
      `Book models read up to ${count(levels, 'level')} a side, ${scaling}.`,
    needsQueues && `Broker models read the first ${count(brokerSlots, 'broker')} of each queue.`,
    entries.some(({ reads, usesTrackRecords }) => reads.includes('queues') && !usesTrackRecords) &&
      `BrokerID's embeddings have a width of ${embeddingWidth}.`,
    entries.some(({ usesTrackRecords }) => usesTrackRecords) &&
      "Fusion has two numbers for a broker. They start from how the price moved after it joined or left a queue in the training part, shrunk towards a typical broker's by empirical Bayes.",
    needsQueues && queueMoves && 'Broker models are also told how the front of each queue moves.',
    needsQueues &&
      `A queue counts from the last instant that its stamp may stand for${queueLagMs > 0 ? `, plus ${queueLagMs} ms` : ''}.`,
    'Apart from what is fitted on the training part, no input depends on a later tick.',
  );
}

function training(all: readonly PriceRunSettings[], { seeds, trainedOn }: Dossier): string {
  const [{ regime, stretchLength, stepTicks, mirror, learnOutlook, patience, maxSeconds }] = all;
  return sentences(
    trainedOn === undefined
      ? `Each model is trained apart for each stock and horizon, ${withSeeds(seeds)}.`
      : `Nothing is trained here. The model was trained on ${trainedOn}, as follows, and is applied unchanged.`,
    regime === 'stretch'
      ? `It learns from every tick of stretches of up to ${stretchLength}, and is updated every ${count(stepTicks, 'tick')}.`
      : `Each label is learnt from its own window of ${WINDOW_TICKS} ticks.`,
    'The loss is cross-entropy, and the optimizer Adam, at a rate that rises to its peak and then falls along a cosine.',
    learnOutlook === true &&
      all.some(({ model }) => priceModelEntry(model).reads.includes('books')) &&
      "Book models also learn the mid-price's change at several points up to the horizon, by its squared error.",
    mirror && 'In a random half of the data, bids are swapped with asks and up with down.',
    patience > 0 && `Training winds down after ${count(patience, 'validation')} in a row without a gain.`,
    maxSeconds !== null && `A run may train for ${count(maxSeconds, 'second')}.`,
  );
}

/** Only the model, its schedule and the horizon differ between the runs of an experiment. */
export function priceMethods(all: readonly PriceRunSettings[], dossier: Dossier): Method[] {
  const [{ label, needsQueues, tuneOffset, mirror }] = all;
  const horizons = all.map(({ horizon }) => String(horizon));
  const samples = sentences(
    `The task is to say whether the mid-price goes down, stays flat or goes up, for k = ${list(horizons, Infinity)}.`,
    LABELS[label],
    'Only ticks whose best bid is below their best ask are used and, in Hong Kong, only those in continuous trading.',
    `A sample has max(${WINDOW_TICKS}, k) ticks up to and including it and k after it, within one day and with no gap over 30 minutes.`,
    needsQueues && 'Every model uses only the samples whose window has both broker queues.',
  );
  const scoring = sentences(
    `The weights${tuneOffset ? ", an offset for the flat class's log-probability" : ''} and any choice of learning rate or batch size come from validation data, and the test samples are scored once.`,
    mirror && 'A prediction averages the data and its mirror image.',
    "Precision, recall and F1 are macro averages. A stock's come from its seeds' summed confusion matrices, and a group's are the mean of its stocks'.",
    'Log loss is the mean of −log₂ of the probability given to the actual class, before any offset.',
  );
  const baselines = sentences(
    label === 'shipped'
      ? "The momentum rule predicts from the mid-price's latest move."
      : 'The momentum rule predicts from the distance between the mid-price and its mean over the last k ticks, with the same threshold.',
    'The majority rule always predicts the commonest class of the training samples. Neither has weights to learn.',
  );
  const models = [...new Set(all.map(({ model }) => model))].map(priceModelEntry);
  return [
    ['Samples and labels', samples],
    ['Inputs', inputs(all)],
    ...models.map(({ title, description }): Method => [title, description]),
    ['Training', training(all, dossier)],
    ['Scoring', scoring],
    ['Baselines', baselines],
  ];
}

export function priceModelTable(all: readonly PriceRunSettings[]): Table {
  const { minSteps } = all[0];
  return settingsTable(
    minSteps > 0 ? `On small data, epochs are added until there are ${minSteps} steps.` : '',
    all.map((settings) => ({
      Model: priceModelEntry(settings.model).title,
      Epochs: settings.epochs,
      'Peak learning rate': settings.learningRates.join(', '),
      'Batch size': settings.batchSizes.join(', '),
    })),
  );
}
