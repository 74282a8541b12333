import { flattenParameters, nameParameters } from '../engine/safetensors.js';
import { openWeights, storeWeights } from '../study/stored-weights.js';
import type { InputFit } from './data/dataset.js';
import { buildNetwork } from './models/network.js';
import type { PriceRunSettings } from './settings.js';
import type { Predictor } from './training/predict.js';

/** A change to a model's layers needs a new format, and one to the inputs' columns a new edition of them. */
const FORMAT = 'lobscope-price-model/1';

/** All that is needed to predict again. */
export interface TrainedModel {
  readonly predictor: Predictor;
  readonly settings: PriceRunSettings;
  readonly fit: InputFit;
  readonly flatOffset: number;
}

export function storeModel({ predictor, ...description }: TrainedModel): Uint8Array<ArrayBuffer> {
  return storeWeights(FORMAT, description, nameParameters(predictor.network.layout, predictor.weights));
}

export async function loadModel(bytes: Uint8Array): Promise<TrainedModel> {
  const { description, arrays } = openWeights(FORMAT, bytes);
  const { settings, fit, flatOffset } = description as Omit<TrainedModel, 'predictor'>;
  const network = await buildNetwork(settings, fit);
  const predictor = { network, weights: flattenParameters(network.layout, arrays), settings };
  return { predictor, settings, fit, flatOffset };
}
