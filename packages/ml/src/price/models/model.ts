import type { Layer } from '../../engine/layers.js';
import type { ParameterLayout } from '../../engine/parameters.js';

/** What a model may know of its data before it sees any. */
export interface InputShape {
  readonly columns: number;
}

/** Declares its parameters in `layout`, and returns the layer that gives each tick a logit for down, flat and up. */
export type PriceModel = (layout: ParameterLayout, shape: InputShape) => Layer;
