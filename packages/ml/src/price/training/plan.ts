import { Random } from '@lobscope/market/random';
import type { TickRange } from '../data/series.js';
import type { PriceRunSettings } from '../settings.js';
import { cutPieces, laneOf, trainingStretches, WARM_UP, type Lane, type Piece } from './stretches.js';

/** One update of the weights, from one piece of a batch of stretches. */
export interface TrainingStep {
  readonly lanes: readonly Lane[];
  readonly piece: Piece;
  /** Otherwise the step goes on from the state that the previous one left. */
  readonly startsBatch: boolean;
}

interface TrainingPlan {
  readonly epochs: number;
  readonly stepsPerEpoch: number;
  /** Without the first `taken`. */
  steps(taken?: number): Generator<TrainingStep>;
}

export type TrialSettings = PriceRunSettings & { readonly learningRate: number; readonly batchSize: number };

/** Every combination of the grid search. */
export function trialsOf(settings: PriceRunSettings): TrialSettings[] {
  return settings.learningRates.flatMap((learningRate) =>
    settings.batchSizes.map((batchSize) => ({ ...settings, learningRate, batchSize })),
  );
}

export function sizeSchedule(
  stretchCount: number,
  longestStretch: number,
  settings: TrialSettings,
): { batches: number; pieces: Piece[]; epochs: number } {
  const batches = Math.ceil(stretchCount / settings.batchSize);
  const pieces =
    settings.regime === 'window'
      ? [{ start: WARM_UP.start, end: 1 }]
      : cutPieces({ start: 0, end: longestStretch }, settings.stepTicks);
  return {
    batches,
    pieces,
    epochs: Math.max(settings.epochs, Math.ceil(settings.minSteps / (batches * pieces.length))),
  };
}

/** Every epoch trains on every sample once, in an order that follows from the seed and the epoch alone. */
export function planTraining(spans: readonly TickRange[], settings: TrialSettings): TrainingPlan {
  const stretches = trainingStretches(spans, settings.stretchLength);
  const count = stretches.lengths.length;
  const { batches, pieces, epochs } = sizeSchedule(count, stretches.longest, settings);
  const stepsPerEpoch = batches * pieces.length;

  function* steps(taken = 0): Generator<TrainingStep> {
    let toSkip = taken % stepsPerEpoch;
    for (let epoch = Math.floor(taken / stepsPerEpoch); epoch < epochs; epoch++) {
      const random = new Random(settings.seed, 'epoch', epoch);
      const order = random.shuffle(new Int32Array(count).map((_, index) => index));
      for (let batch = 0; batch < batches; batch++) {
        const chosen = order.subarray(
          Math.floor((batch * count) / batches),
          Math.floor(((batch + 1) * count) / batches),
        );
        const lanes = Array.from(chosen, (index) =>
          laneOf(stretches, index, epoch, settings.mirror && random.below(2) === 1),
        );
        for (const piece of pieces) if (toSkip-- <= 0) yield { lanes, piece, startsBatch: piece === pieces[0] };
      }
    }
  }
  return { epochs, stepsPerEpoch, steps };
}
