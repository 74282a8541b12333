import type { BackendRequest } from '../engine/backend-names.js';
import { useBackend } from '../engine/backend.js';
import { buildDataset } from './data/dataset.js';
import { decide } from './decisions.js';
import { buildNetwork } from './models/network.js';
import { scoreTest, summariseSplit } from './scoring.js';
import type { PriceRunSettings } from './settings.js';
import { storeModel } from './stored-model.js';
import { searchGrid } from './training/grid-search.js';
import { predictLogits } from './training/predict.js';
import { Checkpointer } from '../study/checkpointer.js';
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
  const { split, fit } = dataset;
  const network = await buildNetwork(settings, fit);
  const parameters = network.layout.size;
  const checkpointer = new Checkpointer(hooks.checkpoints, { backend: name, parameters });
  const { best, labelledTicks, ...search } = await searchGrid(network, dataset, settings, hooks, checkpointer);

  const { flatOffset } = best;
  const predictor = { network, weights: best.weights, settings };
  const logits = await predictLogits(predictor, dataset, split.parts.test, hooks.signal);
  return {
    ...search,
    ...scoreTest(dataset, settings.horizon, decide(logits, flatOffset), logits),
    backend: name,
    device: description,
    parameters,
    levels: fit.levels,
    labelledTicksPerSecond: labelledTicks / search.trainSeconds,
    flatOffset,
    parts: summariseSplit(dataset),
    validation: best.confusion,
    weights: storeModel({ predictor, settings, fit, flatOffset }),
  };
}
