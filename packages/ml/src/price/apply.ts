import type { BackendRequest } from '../engine/backend-names.js';
import { useBackend } from '../engine/backend.js';
import type { RunHooks } from '../study/run-hooks.js';
import type { StockData } from '../study/stock-data.js';
import { buildDataset, type Dataset } from './data/dataset.js';
import type { SampleSettings } from './data/selection.js';
import { decide, toProbabilities } from './decisions.js';
import { scoreTest, summariseParts } from './scoring.js';
import { loadModel, type TrainedModel } from './stored-model.js';
import { predictLogits } from './training/predict.js';
import type { AppliedResult, Predictions } from './types.js';

export interface StoredRun {
  readonly settings: SampleSettings;
  readonly weights: Uint8Array;
}

/** A run's predictions for its test samples, and where asked for and possible those for its validation samples. */
export interface RunPredictions extends Predictions {
  readonly validation?: Predictions;
}

/** It uses the stored scaling, vocabulary and offset, and fits nothing. */
async function predict(
  stock: StockData,
  { settings, weights }: StoredRun,
  signal: AbortSignal,
): Promise<Pick<TrainedModel, 'predictor' | 'flatOffset'> & { dataset: Dataset; logits: Float32Array }> {
  const { predictor, fit, flatOffset } = await loadModel(weights);
  const dataset = await buildDataset(stock, settings, signal, fit);
  const logits = await predictLogits(predictor, dataset, dataset.split.parts.test, signal);
  return { dataset, logits, flatOffset, predictor };
}

/** A finished run's predictions, made again from its weights. */
export async function predictAgain(
  stock: StockData,
  run: StoredRun & { readonly withValidation?: boolean },
  backend: BackendRequest,
  { signal }: RunHooks,
): Promise<RunPredictions> {
  await useBackend(backend);
  const { dataset, logits, flatOffset, predictor } = await predict(stock, run, signal);
  const from = (scored: Float32Array): Predictions => ({
    classes: decide(scored, flatOffset),
    probabilities: toProbabilities(scored),
  });
  const { validation } = dataset.split.parts;
  if (!run.withValidation || validation.spans.length === 0) return from(logits);
  return { ...from(logits), validation: from(await predictLogits(predictor, dataset, validation, signal)) };
}

/** Scores a trained model on the days that the settings' application names. */
export async function applyModel(
  stock: StockData,
  run: StoredRun,
  backend: BackendRequest,
  { signal }: RunHooks,
): Promise<AppliedResult> {
  const { name, description } = await useBackend(backend);
  const { dataset, logits, flatOffset, predictor } = await predict(stock, run, signal);
  return {
    ...scoreTest(dataset, run.settings.horizon, decide(logits, flatOffset), logits),
    backend: name,
    device: description,
    parameters: predictor.network.layout.size,
    levels: dataset.fit.levels,
    flatOffset,
    parts: summariseParts(dataset),
    weights: run.weights,
  };
}
