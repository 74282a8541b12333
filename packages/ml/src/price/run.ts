import type { BackendRequest } from '../engine/backend-names.js';
import { useBackend } from '../engine/backend.js';
import { sumConfusions } from '../metrics/classification.js';
import { buildDataset } from './data/dataset.js';
import { predictBaselines, sampleClasses, summarisePart } from './data/samples.js';
import { mapParts } from '../study/parts.js';
import { decide } from './decisions.js';
import { buildNetwork } from './models/network.js';
import type { PriceRunSettings } from './settings.js';
import { sliceTest } from './slices.js';
import { storeModel } from './stored-model.js';
import { searchGrid } from './training/grid-search.js';
import { predictLogits } from './training/predict.js';
import type { RunHooks } from '../study/run-hooks.js';
import type { StockData } from '../study/stock-data.js';
import type { PriceRunResult } from './types.js';

/** Trains one model on one stock, picks its trial, weights and offset on validation data, and scores the test data once. */
export async function runPriceStudy(
  stock: StockData,
  settings: PriceRunSettings,
  backend: BackendRequest,
  hooks: RunHooks,
): Promise<PriceRunResult> {
  const { name, description } = await useBackend(backend);
  const dataset = await buildDataset(stock, settings, hooks.signal);
  const { split, labels, fit } = dataset;
  const network = await buildNetwork(settings, fit);
  const { best, labelledTicks, ...search } = await searchGrid(network, dataset, settings, hooks);

  const { flatOffset } = best;
  const predictor = { network, weights: best.weights, settings };
  const { slicing, slices } = sliceTest(split.parts.test.spans, settings.horizon, {
    actual: sampleClasses(labels.actual, split.parts.test),
    model: decide(await predictLogits(predictor, dataset, split.parts.test, hooks.signal), flatOffset),
    ...predictBaselines(labels, split),
  });
  const [test, momentum, majority] = (['model', 'momentum', 'majority'] as const).map((who) =>
    sumConfusions(slices.map((slice) => slice[who])),
  );
  return {
    ...search,
    backend: name,
    device: description,
    parameters: network.layout.size,
    levels: fit.levels,
    labelledTicksPerSecond: labelledTicks / search.trainSeconds,
    flatOffset,
    tradingSeconds: dataset.tradingSeconds,
    splitBy: split.by,
    parts: mapParts((part) => summarisePart(labels, split.parts[part])),
    validation: best.confusion,
    test,
    baselines: { momentum, majority },
    slicing,
    slices,
    weights: storeModel({ predictor, settings, fit, flatOffset }),
  };
}
