import { flattenParameters, nameParameters, readSafetensors, writeSafetensors } from '../engine/safetensors.js';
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
  const metadata = { format: FORMAT, description: JSON.stringify(description) };
  return writeSafetensors(nameParameters(predictor.network.layout, predictor.weights), metadata);
}

export async function loadModel(bytes: Uint8Array): Promise<TrainedModel> {
  const file = readSafetensors(bytes);
  const { format, description } = file.metadata;
  if (format !== FORMAT) throw new Error(`Stored weights have the format ${format}; this release reads ${FORMAT}.`);
  const { settings, fit, flatOffset } = JSON.parse(description) as Omit<TrainedModel, 'predictor'>;
  const network = await buildNetwork(settings, fit);
  const predictor = { network, weights: flattenParameters(network.layout, file.arrays), settings };
  return { predictor, settings, fit, flatOffset };
}
