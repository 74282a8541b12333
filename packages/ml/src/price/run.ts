import type { BackendRequest } from '../engine/backend-names.js';
import { useBackend } from '../engine/backend.js';
import { buildDataset } from './data/dataset.js';
import { sampleClasses, scoreBaselines, summarisePart } from './data/samples.js';
import { mapParts } from './data/split.js';
import { scoreOffset } from './decisions.js';
import { buildNetwork } from './models/network.js';
import type { PriceRunSettings } from './settings.js';
import { storeModel } from './stored-model.js';
import { predictLogits } from './training/predict.js';
import { train } from './training/train.js';
import type { PriceRunResult, RunHooks, StockData } from './types.js';

/** Trains one model on one stock, picks its weights and offset on validation data, and scores the test data once. */
export async function runPriceStudy(
  stock: StockData,
  settings: PriceRunSettings,
  backend: BackendRequest,
  hooks: RunHooks,
): Promise<PriceRunResult> {
  const { name } = await useBackend(backend);
  const dataset = await buildDataset(stock, settings, hooks.signal);
  const { split, labels, fit } = dataset;
  const network = await buildNetwork(settings.model, { columns: dataset.columns.length });
  const { best, steps, stopReason, trainSeconds, labelledTicks } = await train(network, dataset, settings, hooks);

  const { flatOffset } = best;
  const predictor = { network, weights: best.weights, stretchLength: settings.stretchLength };
  const testLogits = await predictLogits(predictor, dataset, split.parts.test, hooks.signal);
  return {
    backend: name,
    parameters: network.layout.size,
    levels: fit.levels,
    steps,
    bestStep: best.step,
    stopReason,
    trainSeconds,
    labelledTicksPerSecond: labelledTicks / trainSeconds,
    flatOffset,
    splitBy: split.by,
    parts: mapParts((part) => summarisePart(labels, split.parts[part])),
    validation: best.confusion,
    test: scoreOffset(testLogits, sampleClasses(labels.actual, split.parts.test), flatOffset).confusion,
    baselines: scoreBaselines(labels, split),
    weights: storeModel({ predictor, settings, fit, flatOffset }),
  };
}
