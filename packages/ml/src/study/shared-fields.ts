import { z } from 'zod';

export function distinct<Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> {
  return z
    .array(item)
    .min(1)
    .max(most)
    .refine((items) => new Set(items).size === items.length, 'List each entry only once.');
}

export const stockFields = {
  stocks: distinct(z.string().trim().min(1).max(64), 500).optional().meta({
    title: 'Stocks',
    description: 'Symbols of imported stocks. Give stocks, sectors or both.',
  }),
  sectors: distinct(z.string().trim().min(1).max(200), 100).optional().meta({
    title: 'Sectors',
    description: 'Adds every stock of these sectors.',
  }),
};

export const seedsField = distinct(z.int().min(0).max(2_147_483_647), 100)
  .default([1])
  .meta({ title: 'Seeds', description: 'One run for each seed. Several show how much of a score is chance.' });

export const maxSecondsField = z.number().min(0.1).max(604_800).optional().meta({
  title: 'Time limit (seconds)',
  description:
    "Bounds each run's training, with any grid search or pretraining. A run that is cut short is scored from its best checkpoint, and marked.",
});
