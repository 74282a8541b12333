import { InputError } from '@lobscope/market/errors';
import type { PriceModel } from './model.js';

export interface PriceModelEntry {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Lazy, so that listing the models loads no TensorFlow. */
  load(): Promise<{ readonly model: PriceModel }>;
}

export const PRICE_MODELS = [
  {
    name: 'anonymous-lob',
    title: 'AnonymousLOB',
    description: 'Reads prices and sizes alone, through convolutions, an inception module and an LSTM.',
    load: () => import('./anonymous-lob.js'),
  },
] as const satisfies readonly PriceModelEntry[];

export type PriceModelName = (typeof PRICE_MODELS)[number]['name'];

export async function loadPriceModel(name: PriceModelName): Promise<PriceModel> {
  const entry = PRICE_MODELS.find((each) => each.name === name);
  if (!entry) throw new InputError(`This release has no model named "${name}".`);
  return (await entry.load()).model;
}
