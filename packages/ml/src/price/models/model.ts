import type { Tensor3D } from '@tensorflow/tfjs-core';
import type { Layer, ParameterLayout } from '../../engine/parameters.js';

/** What a model may know of its data before it sees any. */
export interface InputShape {
  readonly columns: number;
}

/** Maps [ticks, stretches, columns] to logits [ticks, stretches, 3]. No logit may depend on a later tick. */
export type PriceNetwork = Layer<Tensor3D>;

/** Declares its parameters in `layout`, and returns the function that uses them. */
export type PriceModel = (layout: ParameterLayout, shape: InputShape) => PriceNetwork;
