import { isFi2010Stock } from '@lobscope/market/formats/fi-2010/benchmark';
import { publishedTables } from '@lobscope/ml/comparison/published';
import { list } from '@lobscope/ml/comparison/wording';
import { scoreConfusion } from '@lobscope/ml/metrics/classification';
import type { SampleSettings } from '@lobscope/ml/price/data/selection';
import { PRICE_MODELS } from '@lobscope/ml/price/models/registry';
import { noShippedLabels, priceRunSettings, priceSpecSchema, type PriceSpec } from '@lobscope/ml/price/settings';
import type { AppliedResult, PriceRunResult, TestResult } from '@lobscope/ml/price/types';
import { Refusal } from '../../errors.js';
import type { Run } from '../../runs/run-types.js';
import { planSteps } from '../../transparency/plan-steps.js';
import { findPlannedSteps } from '../../transparency/planned-steps.js';
import { previewPrice } from './price-preview.js';
import type { StudyDefinition } from './study.js';

/** Scores are derived as they are read, so the confusion matrices are the one record of a result. */
function viewResult(result: TestResult): Partial<Run> {
  const { train, validation, test } = result.parts;
  return {
    ...result,
    split: train && validation && { by: result.splitBy, train, validation, test },
    validation: result.validation && scoreConfusion(result.validation),
    test: scoreConfusion(result.test),
    baselines: {
      momentum: scoreConfusion(result.baselines.momentum),
      majority: scoreConfusion(result.baselines.majority),
    },
  };
}

export const priceStudy: StudyDefinition<PriceSpec, SampleSettings, PriceRunResult | AppliedResult> = {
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
  plans: (spec, stocks, prisma) => (spec.transparency ? planSteps(spec, stocks, prisma) : undefined),
  stored: (spec) => (spec.transparency ? { ...spec, models: undefined } : spec),

  check({ stockSets, jobs: [[{ label, needsQueues }]] }) {
    // The spec checks the stocks that it names, but not those of its sectors.
    const unlabelled = stockSets.flat().flatMap(({ symbol }) => (isFi2010Stock(symbol) ? [] : symbol));
    if (label === 'shipped' && unlabelled.length > 0) {
      throw new Refusal('BAD_USER_INPUT', `label: ${noShippedLabels(unlabelled)}`);
    }
    const lacking = stockSets.flat().flatMap(({ symbol, queues }) => (needsQueues && queues === 0 ? symbol : []));
    if (lacking.length === 0) return;
    throw new Refusal(
      'BAD_USER_INPUT',
      `models: The broker models need broker queues, and none are stored for ${list(lacking, 20)}. ` +
        'Import them with --queues, or leave those stocks or models out.',
    );
  },

  describe: ({ transparency, horizons, label }) =>
    `${transparency ? 'transparency curve, ' : ''}k = ${horizons.join(', ')}, ${label} label`,
  preview: previewPrice,
  streams: ({ needsQueues }) => (needsQueues ? ['books', 'labels', 'queues'] : ['books', 'labels']),

  async train(trainer, { settings: [settings], stocks, backend, signal, onProgress, checkpoints, weightsOf }) {
    if (!settings.application) {
      const task = { name: 'price', input: settings, backend } as const;
      return [await trainer.perform(task, stocks, signal, onProgress, checkpoints)];
    }
    const weights = await weightsOf(settings.application.runId);
    if (!weights) throw new Refusal('CONFLICT', 'The run that this applies has been deleted.');
    return [await trainer.perform({ name: 'applyModel', input: { settings, weights }, backend }, stocks, signal)];
  },

  // Guests see a run's settings, and must learn of no broker.
  view: ({ application, brokerGrouping: _name, brokerGroups: _numbers, ...settings }, result) => ({
    model: settings.model,
    horizon: settings.horizon,
    settings,
    application,
    ...(result && viewResult(result)),
  }),

  async report(analyst, { spec, stocks, runs, plannedRuns }, { prisma, experimentId }) {
    const input = { stocks, runs: runs.map(({ stocks: [stock], ...run }) => ({ stock, ...run })) };
    if (!spec.transparency) return analyst.run('buildReport', { ...input, plannedRuns });
    const planned = await findPlannedSteps(prisma, experimentId);
    return analyst.run('buildTransparencyReport', { ...input, spec, planned });
  },
  publishedTables,
};
