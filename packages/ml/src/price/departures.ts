import { PRESET_DEFAULTS } from './defaults.js';
import { priceModelEntry } from './models/registry.js';
import type { PriceRunSettings } from './settings.js';

const PAPER_HORIZONS = [20, 50, 100];
const PAPER_LEVELS = 10;
const PAPER_EMBEDDING_WIDTH = 32;

/** Plain sentences on where a run departs from the paper: first by its settings, then in ways that no setting changes. */
export function departuresFromPaper(settings: PriceRunSettings): string[] {
  const { model, horizon, levels, brokerSlots, embeddingWidth, queueLagMs, epochs, maxSeconds } = settings;
  const { title, reads, paperEpochs } = priceModelEntry(model);
  const [readsBooks, readsQueues] = [reads.includes('books'), reads.includes('queues')];
  const paperSlots = PRESET_DEFAULTS.brokerSlots.paper;
  const sentences = [
    model === 'broker-placebo' && 'The paper has no placebo.',
    settings.label === 'forward' &&
      'The label compares the coming mean mid-price with the present one; the paper compares it with the past mean.',
    !PAPER_HORIZONS.includes(horizon) && `The horizon is ${horizon} ticks; the paper has 20, 50 and 100.`,
    readsBooks &&
      settings.inputs === 'relative' &&
      'Prices are distances from the mid, with order flow and recent moves added; the paper has z-scores of raw prices and sizes.',
    readsQueues &&
      settings.queueMoves &&
      "The broker models are also told how each queue's front moves; the paper's has only the identities.",
    readsBooks && levels !== PAPER_LEVELS && `Books are read to level ${levels}; the paper reads ${PAPER_LEVELS}.`,
    readsQueues &&
      brokerSlots !== paperSlots &&
      `The model reads ${2 * brokerSlots} broker slots in all; the paper reads ${2 * paperSlots}.`,
    readsQueues &&
      embeddingWidth !== PAPER_EMBEDDING_WIDTH &&
      `The embedding is ${embeddingWidth} wide; the paper's is ${PAPER_EMBEDDING_WIDTH}.`,
    settings.needsQueues && queueLagMs > 0 && `Queues are delayed by ${queueLagMs} ms; the paper mentions no lag.`,
    settings.regime === 'stretch' &&
      'Labels come from long stretches of ticks; the paper reads exactly 100 ticks for each.',
    epochs !== paperEpochs &&
      `${title} is scheduled for ${epochs === 1 ? 'one epoch' : `${epochs} epochs`}` +
        `${settings.minSteps > 0 ? ', or more on small data' : ''}; the paper's schedule has ${paperEpochs}.`,
    settings.patience > 0 && 'Training ends early once validation stops improving; the paper trains to the end.',
    maxSeconds !== null && `Training stops after ${maxSeconds} seconds; the paper has no time limit.`,
    settings.mirror &&
      'Bids and asks are swapped in half of the training data, and predictions average both views; the paper mirrors nothing.',
    settings.tuneOffset &&
      'The flat class gets an offset tuned on validation data; the paper takes the likeliest class.',
    settings.learningRates.length * settings.batchSizes.length === 1
      ? 'One learning rate and batch size are tried; the paper searches a grid, which it does not state.'
      : "The grid of learning rates and batch sizes is this experiment's own, since the paper does not state its grid.",
    !settings.dates &&
      'Data is split 70/15/15 in time order; the paper trains on five months, and tests on the ten days before its validation days.',

    'The weights are chosen on validation data and the test data is scored once; the paper reports its best scores on test data.',
    'The learning rate rises and then falls, and gradients are clipped; the paper mentions neither.',
    'Convolutions and pooling look only backwards; the paper does not give its padding.',
    "The inception module's width and the LSTM's size are DeepLOB's, since the paper gives neither.",
    model !== 'deeplob' &&
      "The third convolution is inferred from the paper's count of 3,888 parameters; its text names two.",
    readsBooks &&
      settings.inputs === 'previous-day' &&
      'All prices share one z-score scale, and so do all sizes; the paper leaves open whether each column has its own.',
    readsQueues &&
      "Only brokers seen in training have embeddings, and the others share one; the paper's table has 10,000 rows.",
    readsQueues &&
      'Brokers are masked at random in training, and their weights decay; the paper mentions no regularisation.',
    settings.needsQueues &&
      "All models use only the samples whose window has both queues; the paper's two models have slightly different samples.",
  ];
  return sentences.filter((sentence) => sentence !== false);
}
