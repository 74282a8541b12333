import { publishedTables } from '@lobscope/ml/comparison/published';
import { scoreConfusion } from '@lobscope/ml/metrics/classification';
import { PRICE_MODELS } from '@lobscope/ml/price/models/registry';
import { priceRunSettings, priceSpecSchema, type PriceRunSettings, type PriceSpec } from '@lobscope/ml/price/settings';
import type { PriceRunResult } from '@lobscope/ml/price/types';
import { Refusal } from '../../errors.js';
import { previewPrice } from './price-preview.js';
import type { StudyDefinition } from './study.js';

export const priceStudy: StudyDefinition<PriceSpec, PriceRunSettings, PriceRunResult> = {
  about: {
    name: 'price',
    title: 'Price',
    description: 'Predicts the next move of the mid-price, with a run for each stock, model, horizon and seed.',
    models: PRICE_MODELS,
    encoders: [],
    detectors: [],
    presets: [],
  },
  specSchema: priceSpecSchema,
  stockSets: (_spec, stocks) => stocks.map((stock) => [stock]),
  jobs: (spec) => priceRunSettings(spec).map((settings) => [settings]),

  check({ stockSets, jobs: [[{ needsQueues }]] }) {
    const lacking = stockSets.flat().filter((stock) => needsQueues && stock.queues === 0);
    if (lacking.length === 0) return;
    throw new Refusal(
      'BAD_USER_INPUT',
      `The broker models need broker queues, and none are stored for ${lacking.map(({ symbol }) => symbol).join(', ')}. ` +
        'Import them with --queues, or leave those stocks or models out.',
    );
  },

  describe: ({ horizons, label }) => `k = ${horizons.join(', ')}, ${label} label`,
  preview: previewPrice,
  streams: ({ needsQueues }) => (needsQueues ? ['books', 'labels', 'queues'] : ['books', 'labels']),

  train: async (trainer, { settings: [input], stocks, backend, signal, onProgress }) => [
    await trainer.perform({ name: 'price', input, backend }, stocks, signal, onProgress),
  ],

  // Scores are derived as they are read, so the confusion matrices are the one record of a result.
  view: ({ model, horizon }, result) => ({
    model,
    horizon,
    ...(result && {
      ...result,
      split: { by: result.splitBy, ...result.parts },
      validation: scoreConfusion(result.validation),
      test: scoreConfusion(result.test),
      baselines: {
        momentum: scoreConfusion(result.baselines.momentum),
        majority: scoreConfusion(result.baselines.majority),
      },
    }),
  }),

  report: (analyst, { stocks, runs, plannedRuns }) =>
    analyst.run('buildReport', {
      stocks,
      runs: runs.map(({ stocks: [stock], ...run }) => ({ stock, ...run })),
      plannedRuns,
    }),
  publishedTables,
};
