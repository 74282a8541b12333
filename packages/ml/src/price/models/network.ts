import type { Layer } from '../../engine/layers.js';
import { ParameterLayout } from '../../engine/parameters.js';
import type { InputShape } from './model.js';
import { loadPriceModel, type PriceModelName } from './registry.js';

/** A model built for one shape of input. It holds no tensors: weights come with each pass. */
export interface Network {
  readonly layout: ParameterLayout;
  readonly logits: Layer;
}

export async function buildNetwork(name: PriceModelName, shape: InputShape): Promise<Network> {
  const model = await loadPriceModel(name);
  const layout = new ParameterLayout();
  return { layout, logits: model(layout, shape) };
}
