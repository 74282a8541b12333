import { EVENTS_PER_TICK } from '@lobscope/market/formats/fi-2010/benchmark';
import { PRESET_DEFAULTS } from './defaults.js';
import { priceModelEntry } from './models/registry.js';
import { WINDOW_TICKS, type PriceRunSettings } from './settings.js';

const PAPER_HORIZONS = [20, 50, 100];
const PAPER_LEVELS = 10;
const PAPER_EMBEDDING_WIDTH = 32;

function departuresFromFi2010({ horizon }: PriceRunSettings): string[] {
  return [
    `The labels are FI-2010's own, and k = ${horizon} counts events, ${EVENTS_PER_TICK} to a tick; the paper computes its labels, and counts ticks.`,
    "FI-2010's labels cannot be recomputed from its books. In extracts they follow the move into a tick more than the move after it, so only a gain over the momentum rule can show foresight.",
    'Each stock has a model of its own; published FI-2010 scores come from one model for all five, scored on all their samples together.',
    'Unless dates are given, each stock validates on the last fifth of its days 1 to 7; the usual FI-2010 code takes the last fifth of the file, which is all Wärtsilä.',
    `A sample's window of ${WINDOW_TICKS} ticks stays within its stock and day, and a day's last ${horizon} ticks are left out; the usual FI-2010 code lets windows run across both, so it has more samples.`,
    "The books are restored to euros and shares and then scaled here; published FI-2010 scores use the files' own scaling, and some their 104 derived features.",
    'FI-2010 has no times. Its ticks are put a second apart, so any time of day or duration shown for it is made up.',
  ];
}

/** Plain sentences on where a run departs from the paper: first by its settings, then in ways that no setting changes. */
export function departuresFromPaper(settings: PriceRunSettings): string[] {
  const { model, horizon, levels, brokerSlots, embeddingWidth, queueLagMs, epochs, maxSeconds } = settings;
  const { title, reads, paperEpochs } = priceModelEntry(model);
  const [readsBooks, readsQueues] = [reads.includes('books'), reads.includes('queues')];
  const isFusion = readsBooks && readsQueues;
  const isBrokerId = readsQueues && !isFusion;
  const paperSlots = PRESET_DEFAULTS.brokerSlots.paper;
  const isShipped = settings.label === 'shipped';
  const sentences = [
    ...(isShipped ? departuresFromFi2010(settings) : []),
    model === 'broker-placebo' && 'The paper has no placebo.',
    isFusion && "Fusion and its placebo are not the paper's, whose own model of both streams lost accuracy.",
    settings.label === 'forward' &&
      'The label compares the coming mean mid-price with the present one; the paper compares it with the past mean.',
    !isShipped && !PAPER_HORIZONS.includes(horizon) && `The horizon is ${horizon} ticks; the paper has 20, 50 and 100.`,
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
    isBrokerId &&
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
    readsBooks &&
      settings.learnOutlook &&
      "Training also teaches the mid-price's change at several horizons; the paper teaches only the class.",
    settings.tuneOffset &&
      'The flat class gets an offset tuned on validation data; the paper takes the likeliest class.',
    settings.learningRates.length * settings.batchSizes.length === 1
      ? 'One learning rate and batch size are tried; the paper searches a grid, which it does not state.'
      : "The grid of learning rates and batch sizes is this experiment's own, since the paper does not state its grid.",
    !settings.dates &&
      'Data is split in time order, with the test part last; the paper trains on five months, and tests on the ten days before its validation days.',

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
    isBrokerId &&
      'Brokers are masked at random in training, and their weights decay; the paper mentions no regularisation.',
    settings.needsQueues &&
      "All models use only the samples whose window has both queues; the paper's two models have slightly different samples.",
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
