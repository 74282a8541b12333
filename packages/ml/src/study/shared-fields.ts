import { z } from 'zod';

export function distinct<Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> {
  return z
    .array(item)
    .min(1, 'List at least one.')
    .max(most, `List at most ${most}.`)
    .refine((items) => new Set(items).size === items.length, 'List each entry only once.');
}

export const stockFields = {
  // As many as a launch may have runs, since its stored spec names every stock of its sectors.
  stocks: distinct(z.string().trim().min(1).max(64), 5000).optional().meta({
    title: 'Stocks',
    description: 'Symbols of imported stocks. Give stocks, sectors or both.',
  }),
  sectors: distinct(z.string().trim().min(1).max(200), 100).optional().meta({
    title: 'Sectors',
    description: 'Adds every stock of these sectors.',
  }),
};

export const MAX_SEED = 2_147_483_647;
export const MAX_SEEDS = 100;

export const seedsField = distinct(z.int().min(0).max(MAX_SEED), MAX_SEEDS).default([1]).meta({
  title: 'Seeds',
  description:
    'Each seed trains from another random start, in a run of its own. Several show how much of a score is chance.',
});

export const maxSecondsField = z.number().min(0.1).max(604_800).optional().meta({
  title: 'Time limit (seconds)',
  description:
    "Bounds each run's training, with any grid search or pretraining. A run that is cut short is scored from its best checkpoint, and marked.",
});
