import { specFields } from '@lobscope/ml/price/spec-fields';
import { z } from 'zod';

const { label, horizons } = specFields.shape;

/** The limits and defaults are the price study's. */
export const labellingSchema = z.object({
  label,
  horizon: horizons.unwrap().element.default(horizons.parse(undefined)[0]),
});

export type Labelling = z.output<typeof labellingSchema>;
