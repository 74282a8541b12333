import type { RunPredictions } from '@lobscope/ml/price/apply';
import type { SampleSettings } from '@lobscope/ml/price/data/selection';
import type { AppliedResult } from '@lobscope/ml/price/types';
import { TrainingDevice } from '../jobs/training-device.js';
import type { StoredStock } from '../stocks/stored-stock.js';

const RUNS_AT_ONCE = 2;

interface PredictedRun {
  readonly settings: SampleSettings;
  readonly weights: Uint8Array;
  readonly backend: AppliedResult['backend'];
  readonly withValidation: boolean;
}

/** Predicts from stored weights, in a process of its own that lives while exports need it and never trains. */
export class Repredictor {
  private readonly device = new TrainingDevice(RUNS_AT_ONCE);
  private holders = 0;

  /** Keeps the process from one run of an export to the next. */
  hold(): AsyncDisposable {
    this.holders++;
    return { [Symbol.asyncDispose]: async () => (--this.holders === 0 ? this.device.reset() : undefined) };
  }

  predict(
    stock: StoredStock,
    { backend: trainedOn, ...input }: PredictedRun,
    signal: AbortSignal,
  ): Promise<RunPredictions> {
    // The same backend rounds the same way. An NVIDIA GPU's memory may be full of training, though.
    const backend = trainedOn === 'cpu' || trainedOn === 'wasm' ? trainedOn : 'auto';
    return this.device.trainerFor(backend).perform({ name: 'predictAgain', input, backend }, [stock], signal);
  }
}
